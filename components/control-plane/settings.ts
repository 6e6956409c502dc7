import { controlPlaneSchema, KarmadaControlPlaneArgs } from "../arguments/control-plane";
import { SYSTEM_NAMESPACE } from "../karmada/api";
import { DEFAULT_VERSION, releaseOf } from "../karmada/releases";
import { resolveCertificates } from "../pki/settings";
import { autonamingProblems } from "../provider/autonaming";
import { namePrefix, nameProblems } from "../resources/names";
import { resolveArguments } from "../validation/parse";
import { resolveImages } from "../workloads/pod-settings";
import type { Plane } from "./parts/part";
import { resolveParts } from "./parts/resolve";
import { planeProblems } from "./rules";

/** Applies the defaults and checks everything, before any resource is registered. Throws all problems at once. */
export function resolvePlane(name: string, raw: unknown): Plane {
    const subject = `KarmadaControlPlane "${name}"`;
    const resolve = (args: KarmadaControlPlaneArgs): Plane =>
        withDefaults(subject, args.namePrefix ?? namePrefix(name), args);
    const resolved = resolveArguments(subject, controlPlaneSchema, raw, resolve, (plane) => [
        ...nameProblems(name, plane.prefix),
        ...autonamingProblems(),
        ...planeProblems(plane),
    ]);
    // A standby plane runs no controller and no scheduler. Their arguments are checked, as the real run will use them.
    return {
        ...resolved,
        parts: resolved.parts.filter(({ definition }) => !(resolved.args.standby && definition.lease)),
    };
}

function withDefaults(subject: string, prefix: string, args: KarmadaControlPlaneArgs): Plane {
    const {
        namespace = SYSTEM_NAMESPACE,
        version = DEFAULT_VERSION,
        kubernetesVersion = releaseOf(version).kubernetesVersion,
        timeoutSeconds = 600,
    } = args;
    const { clusterDomain = "cluster.local", nodePortRange = "30000-32767", ipFamily } = args.hostCluster ?? {};
    const facts = {
        subject,
        prefix,
        args,
        namespace,
        version,
        kubernetesVersion,
        timeoutSeconds,
        clusterDomain,
        nodePortRange,
        ipFamily,
        defaults: args.defaults,
        monitoring: args.monitoring,
        images: resolveImages(args.images, kubernetesVersion),
        certificates: resolveCertificates(args.certificates, args.rotation),
    };
    return { ...facts, parts: resolveParts(facts) };
}
