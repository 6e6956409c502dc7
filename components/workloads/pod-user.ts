// Chooses the user and groups that a pod runs as.
import type * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { PodArgs } from "../arguments/pod";
import { derive, valueIfKnown } from "../inputs/inputs";
import { valueOrRefuse } from "../cluster/client";
import type { Scope } from "../resources/scope";

type SecurityContext = pulumi.Unwrap<k8s.types.input.core.v1.PodSecurityContext>;

const NONROOT_ID = 65532;
const VOLUME_GROUP = { fsGroup: NONROOT_ID, fsGroupChangePolicy: "OnRootMismatch" };
const FIXED_IDS = { runAsUser: NONROOT_ID, runAsGroup: NONROOT_ID, ...VOLUME_GROUP };

/** Completes the given security context so that the pod can start, and can write to its claim if it has one. */
export function securityContextOf(scope: Scope, pod: PodArgs, hasClaim: boolean): pulumi.Input<SecurityContext> {
    return derive(pod.podSecurityContext, (known) => {
        const given: SecurityContext = Object.fromEntries(
            Object.entries(known ?? {}).filter(([, value]) => value != null),
        );
        const withIds = (ids: SecurityContext): SecurityContext => ({
            runAsNonRoot: given.runAsUser !== 0,
            seccompProfile: { type: "RuntimeDefault" },
            ...ids,
            ...given,
        });
        if (!known) return withIds(FIXED_IDS);
        if (Object.keys(given).length === 0) {
            void warnIfNoIdsAreAssigned(scope);
            return withIds({});
        }
        const missing = missingIds(given, hasClaim);
        // OpenShift assigns the missing IDs itself, and refuses IDs outside the namespace's range.
        return missing ? assignsIds(scope).then((assigns) => withIds(assigns ? {} : missing)) : withIds({});
    }) as pulumi.Input<SecurityContext>;
}

function missingIds(given: SecurityContext, hasClaim: boolean): SecurityContext | undefined {
    const { runAsUser, runAsNonRoot, fsGroup } = given;
    // The images set no user, so without runAsUser the kubelet would refuse to run them as root.
    if (runAsUser === undefined) return runAsNonRoot === false ? undefined : FIXED_IDS;
    // A new volume is owned by root, and the kubelet makes it writable only for the pod's fsGroup.
    return hasClaim && runAsUser !== 0 && fsGroup === undefined ? VOLUME_GROUP : undefined;
}

const OPENSHIFT_ID_RANGE = "openshift.io/sa.scc.uid-range";

const answers = new WeakMap<pulumi.Resource, Promise<boolean | undefined>>();
const warned = new WeakSet<pulumi.Resource>();

/**
 * Whether the cluster assigns user IDs to pods, as OpenShift does. Undefined if the cluster does not exist yet. Throws if
 * it cannot be read, because a guess could change the user of every pod, and with it who may read etcd's volume.
 */
function assignsIds({ parent, subject, namespace, cluster }: Scope): Promise<boolean | undefined> {
    const ask = async (): Promise<boolean | undefined> => {
        const purpose = "to see whether the cluster assigns user IDs, unless runAsUser and fsGroup are both given";
        // The pod's namespace may not exist yet, so "default" comes next. OpenShift annotates every namespace.
        const names = [(await valueIfKnown(namespace)) ?? "default", "default"];
        const lookups = await Promise.all(
            names.map((name) => cluster.lookUp({ apiVersion: "v1", kind: "Namespace", metadata: { name } })),
        );
        const found = lookups.flatMap((lookup) => (lookup.state === "found" ? [lookup.value] : []));
        if (found.length > 0) return found.some(({ metadata }) => metadata?.annotations?.[OPENSHIFT_ID_RANGE]);
        for (const lookup of lookups) valueOrRefuse(subject, { path: "podSecurityContext", purpose }, lookup);
        return undefined;
    };
    const answer = answers.get(parent) ?? ask();
    answers.set(parent, answer);
    return answer;
}

async function warnIfNoIdsAreAssigned(scope: Scope): Promise<void> {
    if (warned.has(scope.parent)) return;
    warned.add(scope.parent);
    // This is only advice, so it is left out if the cluster cannot be read.
    if ((await assignsIds(scope).catch(() => undefined)) !== false) return;
    await pulumi.log.warn(
        "podSecurityContext is {}, which leaves the choice of a user to the host, and this host is not OpenShift. Unless something else in it assigns one, the kubelet refuses the pods as root. Leave podSecurityContext out to run as user 65532.",
        scope.parent,
    );
}
