// If an override fails, Karmada keeps the old version in the member, and says so only in an event of the binding.
import type { Binding } from "../client/bindings";
import type { ObjectApi } from "./object-api";

interface Event {
    involvedObject: { uid?: string };
    message: string;
    lastTimestamp: string;
}

/** Gives the function that tells, for the bindings of one poll, why Karmada could not prepare an object for its members. */
export function syncFailures(api: ObjectApi): (binding: Binding) => Promise<string | undefined> {
    const lists = new Map<string, Promise<Event[]>>();
    const latest = async (
        { metadata: { namespace = "default", uid } }: Binding,
        reason: string,
    ): Promise<Event | undefined> => {
        const key = `${namespace} ${reason}`;
        if (!lists.has(key))
            lists.set(
                key,
                api.list({ apiVersion: "v1", kind: "Event" }, namespace, { fieldSelector: `reason=${reason}` }),
            );
        const events = (await lists.get(key))?.filter(({ involvedObject }) => involvedObject.uid === uid);
        return events?.sort((a, b) => a.lastTimestamp.localeCompare(b.lastTimestamp)).at(-1);
    };
    return async (binding) => {
        const failure = await latest(binding, "SyncWorkFailed");
        const success = failure && (await latest(binding, "SyncWorkSucceed"));
        return failure && failure.lastTimestamp > (success?.lastTimestamp ?? "") ? failure.message : undefined;
    };
}
