import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { onCleanup } from "./cleanup";
import type { Cluster } from "./cluster";

export interface Version {
    type: "ADDED" | "MODIFIED" | "DELETED";
    object: any;
    /** When the watch delivered it. */
    time: number;
}

/** Records every version of the objects in some collections, such as `/api/v1/namespaces/shop/secrets`, until the test ends. */
export class Watch {
    private readonly recorded: Version[] = [];
    private hasEnded = false;
    onVersion?: (version: Version) => void;

    constructor({ kubeconfigFile }: Cluster, collections: string[]) {
        for (const collection of collections) {
            const args = [
                `--kubeconfig=${kubeconfigFile}`,
                "get",
                "--raw",
                `${collection}?watch=true&timeoutSeconds=7200`,
            ];
            const child = spawn("kubectl", args, { stdio: ["ignore", "pipe", "inherit"] });
            child.on("exit", () => (this.hasEnded = true));
            onCleanup(() => child.kill());
            createInterface(child.stdout).on("line", (line) => {
                this.recorded.push({ ...JSON.parse(line), time: Date.now() });
                this.onVersion?.(this.recorded.at(-1)!);
            });
        }
    }

    get versions(): Version[] {
        assert.ok(!this.hasEnded, "A watch has ended early, so it may have missed a version");
        return this.recorded;
    }
}
