// Controls the nodes of a sandbox that was started with SANDBOX_NODES=3.
import { join } from "node:path";
import { run } from "./command";
import { eventually } from "./eventually";
import { repository } from "./project";
import { host } from "./sandbox";

if (process.env.SANDBOX_NODES !== "3") {
    throw new Error("These tests need a sandbox with three nodes: stop any other, and set SANDBOX_NODES=3");
}

const control = (command: string, node: string) =>
    run([join(repository, "tests/sandbox/workers/node.sh"), command, node]);

export async function nodeNames(): Promise<string[]> {
    return (await host.list("nodes")).map(({ metadata }) => metadata.name);
}

export async function isReady(node: string): Promise<boolean> {
    const { status } = await host.get("node", node);
    return status.conditions.some(({ type, status }: any) => type === "Ready" && status === "True");
}

/** Evicts a node's pods as the manual says to. The node stays cordoned. */
export async function drainNode(node: string): Promise<void> {
    await host.kubectl("drain", node, "--ignore-daemonsets", "--delete-emptydir-data", "--timeout=240s");
}

/** Disconnects a node and kills all its processes, without notice to the other nodes. Its disk is kept. */
export async function killNode(node: string): Promise<void> {
    await control("kill", node);
}

/** Starts a killed node on its old disk. It does nothing to a node that is running. */
export async function startNode(node: string): Promise<void> {
    await control("start", node);
    await eventually(() => isReady(node));
}

/** Kills a node and erases its disk. Its Node object stays until someone deletes it. */
export async function retireNode(node: string): Promise<void> {
    await control("retire", node);
}

/** Adds a node with an empty disk, and returns its name. Odd-numbered nodes are in `zone-a`, the others in `zone-b`. */
export async function addNode(): Promise<string> {
    const numbers = (await nodeNames()).map((name) => Number(name.replace("node", "")));
    const node = `node${Math.max(...numbers) + 1}`;
    await startNode(node);
    return node;
}
