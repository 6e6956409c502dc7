import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./cleanup";
import { CommandOptions, run } from "./command";

/** A kubectl client for the API of the host cluster, a control plane or a member. */
export class Cluster {
    constructor(
        readonly kubeconfigFile: string,
        private readonly options: { namespace?: string; outside?: boolean } = {},
    ) {}

    static fromKubeconfig(kubeconfig: string): Cluster {
        const file = join(temporaryFolder(), "kubeconfig");
        writeFileSync(file, kubeconfig, { mode: 0o600 });
        return new Cluster(file);
    }

    in(namespace: string): Cluster {
        return new Cluster(this.kubeconfigFile, { ...this.options, namespace });
    }

    /** A client for the same API that connects from outside the host cluster. */
    get fromOutside(): Cluster {
        return new Cluster(this.kubeconfigFile, { ...this.options, outside: true });
    }

    kubectl(...args: string[]): Promise<string> {
        return this.call(args);
    }

    async get(kind: string, name: string): Promise<any> {
        return JSON.parse(await this.kubectl("get", kind, name, "--output=json"));
    }

    /** Lists objects, as in `list("pods,jobs", "--selector=app=web")`. */
    async list(kinds: string, ...flags: string[]): Promise<any[]> {
        return JSON.parse(await this.kubectl("get", kinds, ...flags, "--output=json")).items;
    }

    async apply(...items: object[]): Promise<void> {
        const input = JSON.stringify({ apiVersion: "v1", kind: "List", items });
        await this.call(["apply", "--server-side", "--force-conflicts", "--filename=-"], { input });
    }

    /** The logs of all containers of all pods. Each line is prefixed with the names of its pod and container. */
    async logs(): Promise<string> {
        const read = ({ metadata }: any) =>
            this.kubectl("logs", metadata.name, "--all-containers", "--prefix", "--ignore-errors");
        return (await Promise.all((await this.list("pods")).map(read))).join("");
    }

    private call(args: string[], options: CommandOptions = {}): Promise<string> {
        const { namespace, outside } = this.options;
        const scope = namespace ? [`--namespace=${namespace}`] : [];
        return run(["kubectl", `--kubeconfig=${this.kubeconfigFile}`, ...scope, ...args], { ...options, outside });
    }
}
