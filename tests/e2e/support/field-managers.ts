import assert from "node:assert/strict";
import { Cluster } from "./cluster";

/**
 * Gives a namespace's workloads and Services the field manager that a Kubernetes provider from 4.29 on leaves after a
 * create. The next change then behaves as their first update, whichever provider version the test runs on.
 */
export async function markAsJustCreated(host: Cluster): Promise<void> {
    const objects = await host.list("deployments,statefulsets,services,cronjobs", "--show-managed-fields");
    assert.ok(objects.length > 0);
    for (const { kind, metadata } of objects) {
        const index = metadata.managedFields.findIndex(({ manager }: any) => manager.startsWith("pulumi-kubernetes"));
        const entry = metadata.managedFields[index];
        if (entry.operation === "Update") continue;
        const path = `/metadata/managedFields/${index}`;
        const patch = [
            { op: "test", path: `${path}/manager`, value: entry.manager },
            { op: "replace", path, value: { ...entry, manager: "pulumi-kubernetes", operation: "Update" } },
        ];
        await host.kubectl("patch", kind, metadata.name, "--type=json", `--patch=${JSON.stringify(patch)}`);
    }
}
