// Chooses the user and groups that a pod runs as.
import type * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import type { PodArgs } from "../arguments/pod";
import { derive } from "../inputs/inputs";

type SecurityContext = pulumi.Unwrap<k8s.types.input.core.v1.PodSecurityContext>;

const NONROOT_ID = 65532;
const VOLUME_GROUP = { fsGroup: NONROOT_ID, fsGroupChangePolicy: "OnRootMismatch" };
const FIXED_IDS = { runAsUser: NONROOT_ID, runAsGroup: NONROOT_ID, ...VOLUME_GROUP };

/** Completes the given security context so that the pod can start, and can write to its claim if it has one. */
export function securityContextOf(pod: PodArgs, hasClaim: boolean): pulumi.Input<SecurityContext> {
    return derive(pod.podSecurityContext, (known) => {
        const given: SecurityContext = Object.fromEntries(
            Object.entries(known ?? {}).filter(([, value]) => value != null),
        );
        // An empty context leaves the IDs to the host. OpenShift assigns them, and refuses any others.
        const isLeftToHost = known && Object.keys(given).length === 0;
        return {
            runAsNonRoot: given.runAsUser !== 0,
            seccompProfile: { type: "RuntimeDefault" },
            ...(isLeftToHost ? {} : missingIds(given, hasClaim)),
            ...given,
        };
    });
}

function missingIds({ runAsUser, runAsNonRoot, fsGroup }: SecurityContext, hasClaim: boolean): SecurityContext {
    // The images set no user, so without runAsUser the kubelet would refuse to run them as root.
    if (runAsUser === undefined) return runAsNonRoot === false ? {} : FIXED_IDS;
    // A new volume is owned by root, and the kubelet makes it writable only for the pod's fsGroup.
    return hasClaim && runAsUser !== 0 && fsGroup === undefined ? VOLUME_GROUP : {};
}
