import { ClusterClient, describeObject, ObjectReference } from "./client";
import { deadlineIn, waitUntil } from "./wait-until";

/** Deletes an object that a killed `up` has left out of the state, and waits until it is gone. */
export async function deleteLeftover(
    { cluster, subject, timeoutSeconds }: { cluster: ClusterClient; subject: string; timeoutSeconds: number },
    reference: ObjectReference,
    uid: string,
    pods: "Orphan" | "Foreground",
): Promise<void> {
    await cluster.delete(reference, uid, pods);
    await waitUntil(subject, deadlineIn(timeoutSeconds), async () => {
        const lookup = await cluster.lookUp(reference);
        if (lookup.state === "absent") return { result: undefined };
        const message = `has passed, and ${describeObject(reference)}, which an interrupted run left behind, ${lookup.state === "found" ? "is still being deleted" : "may still exist"}. Run \`up\` again when it is gone.`;
        return { problem: { path: "timeoutSeconds", value: timeoutSeconds, message } };
    });
}
