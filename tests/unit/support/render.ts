import assert from "node:assert/strict";
import { KarmadaControlPlane } from "../../../index";
import { MockOptions, Registered, Run, runOnMocks } from "./mocks";

export interface Pod {
    /** The name of its Deployment, StatefulSet, Job or CronJob. */
    owner: string;
    kind: string;
    component: string;
    labels: Record<string, string>;
    annotations: Record<string, string>;
    spec: any;
    /** All containers, including init containers. */
    containers: any[];
    /** The first container that is not an init container. */
    main: any;
}

/** The resources that a program registered under mocks, with helpers to query them. */
export class Rendered {
    readonly resources: Registered[];
    readonly outputs: any;
    readonly secretOutputs: string[];

    constructor({ resources, outputs, secretOutputs }: Run) {
        [this.resources, this.outputs, this.secretOutputs] = [resources, outputs, secretOutputs];
    }

    all(kind: string): Registered[] {
        return this.resources.filter((resource) => resource.kind === kind);
    }

    /** The inputs of one resource. */
    get(kind: string, name: string): any {
        const found = this.all(kind).find((resource) => resource.name === name);
        assert.ok(found, `There is no ${kind} ${name}`);
        return found.inputs;
    }

    get pods(): Pod[] {
        return this.resources.flatMap(({ kind, name, inputs }) => {
            const template = (inputs.spec?.jobTemplate ?? inputs).spec?.template;
            if (!template) return [];
            const { spec, metadata } = template;
            const { labels, annotations = {} } = metadata;
            const containers = [...(spec.initContainers ?? []), ...spec.containers];
            const component = labels["app.kubernetes.io/component"];
            return [{ owner: name, kind, component, labels, annotations, spec, containers, main: spec.containers[0] }];
        });
    }

    pod(component: string): Pod {
        const found = this.pods.find((pod) => pod.component === component);
        assert.ok(found, `There is no pod of ${component}`);
        return found;
    }

    /** The files that a container finds in its Secret and ConfigMap volumes, by path. */
    filesOf({ spec }: Pod, container: any): Record<string, string> {
        const entries = (container.volumeMounts ?? []).flatMap(({ name, mountPath }: any) => {
            const { secret, configMap } = spec.volumes?.find((volume: any) => volume.name === name) ?? {};
            const source = this.all(secret ? "Secret" : "ConfigMap").find(
                ({ state }) => state.metadata.name === (secret?.secretName ?? configMap?.name),
            );
            return Object.entries<string>({ ...source?.inputs.data, ...source?.inputs.binaryData }).map(
                ([file, content]) => [
                    `${mountPath}/${file}`,
                    secret ? Buffer.from(content, "base64").toString() : content,
                ],
            );
        });
        return Object.fromEntries(entries);
    }

    /** The objects that the Jobs apply inside Karmada. */
    get innerObjects(): any[] {
        return this.all("ConfigMap")
            .filter(({ name }) => name.endsWith("-manifests"))
            .flatMap(({ inputs }) => Object.values<string>(inputs.data).join("").split("\n").filter(Boolean))
            .map((line) => JSON.parse(line));
    }

    /** The `{ subject, hosts, issuer }` that was requested for a mocked certificate. */
    certificate(name: string): any {
        return JSON.parse(this.all("LocallySignedCert").find((resource) => resource.name === name)!.state.certPem);
    }
}

export async function renderProgram(program: () => object | void, options?: MockOptions): Promise<Rendered> {
    return new Rendered(await runOnMocks(program, options));
}

export function render(args: any = {}, options: MockOptions & { name?: string } = {}): Promise<Rendered> {
    return renderProgram(() => new KarmadaControlPlane(options.name ?? "karmada", args), options);
}

/** A container's `--name=value` flags. */
export function flagsOf(container: any): Record<string, string> {
    return Object.fromEntries((container.args ?? []).map((flag: string) => /^--([^=]+)=?(.*)$/s.exec(flag)!.slice(1)));
}

export function variablesOf(container: any): Record<string, string> {
    return Object.fromEntries((container.env ?? []).map(({ name, value }: any) => [name, value]));
}
