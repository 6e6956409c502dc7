// Karmada reports some failures only in events. If an override fails, for example, the member just keeps the old version.
import type { ObjectApi } from "./object-api";

interface Event {
    involvedObject: { uid?: string };
    message: string;
    lastTimestamp: string;
}

/** A step of Karmada, which is the start of its events' reasons. `ApplyPolicy` is about an object, and `SyncWork` about its binding. */
type Step = "ApplyPolicy" | "SyncWork";

/** Gives Karmada's message if its last try of a step has failed. */
export type LastFailure = (step: Step, about: { namespace?: string; uid?: string }) => Promise<string | undefined>;

/** The reads of one poll. The events of each reason are listed once in each namespace. */
export function failuresInEvents(api: ObjectApi): LastFailure {
    const lists = new Map<string, Promise<Event[]>>();
    const latest = async (reason: string, namespace: string, uid?: string): Promise<Event | undefined> => {
        const key = `${namespace} ${reason}`;
        if (!lists.has(key))
            lists.set(
                key,
                api.list({ apiVersion: "v1", kind: "Event" }, namespace, { fieldSelector: `reason=${reason}` }),
            );
        const events = (await lists.get(key))?.filter(({ involvedObject }) => involvedObject.uid === uid);
        return events?.sort((a, b) => a.lastTimestamp.localeCompare(b.lastTimestamp)).at(-1);
    };
    // The events of a cluster-scoped object are in the namespace `default`.
    return async (step, { namespace = "default", uid }) => {
        const failure = await latest(`${step}Failed`, namespace, uid);
        const success = failure && (await latest(`${step}Succeed`, namespace, uid));
        return failure && failure.lastTimestamp > (success?.lastTimestamp ?? "") ? failure.message : undefined;
    };
}
