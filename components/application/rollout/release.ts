// Ends a hold, one wave at a time. Each step is stored in the policies, so that the next `up` can go on after a killed one.
import * as pulumi from "@pulumi/pulumi";
import type { Placement } from "../../client/bindings";
import { connect } from "../../delivery/delivery";
import type { ObjectApi } from "../../delivery/object-api";
import { namespacesOf } from "../../delivery/templates";
import { awaitAll, beginWait, Step } from "../../delivery/wait";
import { valueIfKnown } from "../../inputs/inputs";
import { ArgumentError } from "../../validation/problems";
import { Hold, HOLD_ALL, holdOnly, namedIn, patchPolicies, pinned, RESUMED, Target } from "./hold";
import { Application, readWaves } from "./state";
import { describeMembers } from "./waves";

/** `hold` is the one in force, and `resumed` the count to store with its end. */
export async function releaseInWaves(
    api: ObjectApi,
    application: Application,
    target: Target,
    hold: Hold,
    resumed: number,
): Promise<void> {
    const { subject, args, timeoutSeconds } = application;
    const { soakSeconds = 0 } = args.rollout ?? {};
    const placement = ((await valueIfKnown(args.placement)) ?? {}) as Placement;
    const report = (text: string): Promise<void> => pulumi.log.info(`${subject}: ${text}`);

    let subjects = await beginWait(api, application, target);
    const write = async (spec: object, annotations?: Record<string, string>): Promise<void> => {
        const policies = await patchPolicies(await connectFor(0), target, spec, annotations);
        subjects = subjects.map((each) => ({ ...each, policy: policies.get(each.template.namespace) ?? each.policy }));
    };
    // Each step has the whole time limit.
    const connectFor = async (moreSeconds: number): Promise<ObjectApi> =>
        (await connect({ ...application, timeoutSeconds: timeoutSeconds + moreSeconds })) ?? api;
    const wait = async (step: Step, moreSeconds = 0): Promise<void> =>
        awaitAll(await connectFor(moreSeconds), application, subjects, step);

    // The placement is pinned while all are held, so that the scheduler has finished before the first member is released.
    const present = (await api.clusters()).map(({ metadata }) => metadata.name);
    await write({ ...HOLD_ALL, ...pinned(placement, present) });
    await wait({ members: [] }).catch(explain("has stopped before its first wave", present));
    const waves = await readWaves(
        api,
        application,
        target.templates,
        await api.bindings(namespacesOf(target.templates)),
    );
    const holdable = [...new Set([...present, ...(namedIn(placement) ?? [])])];

    const stillHeld = hold.dispatchingOnClusters?.clusterNames ?? present;
    const firstHeld = waves.findIndex((members) => members.some((name) => stillHeld.includes(name)));
    const last = Math.max(waves.length - 1, 0);
    for (let index = firstHeld < 0 ? last : Math.max(firstHeld - 1, 0); index <= last; index++) {
        const released = waves.slice(0, index + 1).flat();
        const title = `wave ${index + 1} of ${last + 1} (${describeMembers(waves[index] ?? [])})`;
        const stop = explain(`has stopped at ${title}`, waves.slice(index + 1).flat());
        if (index < last) await write(holdOnly(holdable.filter((name) => !released.includes(name))));
        else await write({ suspension: null, ...pinned(placement, null) }, { [RESUMED]: String(resumed) });
        await report(`${title} gets the change.`);
        const members = index < last ? released : undefined;
        await wait({ members }).catch(stop);
        if (soakSeconds > 0) {
            await report(`${title} soaks for ${soakSeconds} s.`);
            await wait({ members, notBefore: Date.now() + soakSeconds * 1000 }, soakSeconds).catch(stop);
        }
        await report(`${title} is healthy.`);
    }
}

/** Gives the handler that adds the state of the rollout to the error of a wait. */
function explain(where: string, held: string[]): (error: unknown) => never {
    const hold =
        held.length > 0
            ? ` Karmada sends no change, scaling or failover to ${describeMembers(held)} until an \`up\` succeeds.`
            : "";
    return (error) => {
        if (!(error instanceof ArgumentError)) throw error;
        const message = `${where}.${hold} Correct the change or revert it, and run \`up\`.`;
        throw new ArgumentError(error.subject, [{ path: "rollout", message }, ...error.problems]);
    };
}
