import { releaseOf } from "../../karmada/releases";
import { selectorOf } from "../../resources/metadata";
import { childName } from "../../resources/names";
import { probePathFlags } from "../../workloads/common-rules";
import type { Flag } from "../../workloads/flags";
import { onePerNode } from "../../workloads/placement";
import { listenerFlags, resolveWorkload } from "../../workloads/workload";
import { PARTS } from "./catalog";
import { estimatorClientFlags } from "./estimators";
import { etcd, etcdClientFlags } from "./etcd";
import { AnyPartArgs, Part, PartDefinition, PartService, Plane, PlaneFacts, serviceHost } from "./part";

export function resolveParts(plane: PlaneFacts): Part[] {
    return PARTS.filter((definition) => definition.isEnabled?.(plane.args) ?? true).map((definition) =>
        resolvePart(plane, definition),
    );
}

function resolvePart(plane: PlaneFacts, definition: PartDefinition): Part {
    const args = (plane.args[definition.argument] ?? {}) as AnyPartArgs;
    const withDefaults = plane.args.highAvailability ? highlyAvailable(plane, definition, args) : args;
    const workload = resolveWorkload(definition, definition.image(plane), definition.argument, withDefaults, plane);
    const name = childName(plane, definition.serviceRole ?? definition.name);
    const [service] = workload.listeners.flatMap((listener): PartService[] => {
        const { defaultServicePort } = listener.spec;
        if (!defaultServicePort) return [];
        const port = args.service?.port ?? defaultServicePort;
        return [{ name, host: serviceHost(plane, name), port, listener, args: args.service ?? {} }];
    });
    const flagRules = definition.flagRulesIn?.(plane) ?? workload.flagRules;
    return {
        ...workload,
        flagRules,
        definition,
        args,
        service,
        access: releaseOf(plane.version).access[definition.name],
    };
}

/** etcd's anti-affinity is required because a volume can pin its pod: members that share a node would stay there. */
function highlyAvailable(plane: PlaneFacts, definition: PartDefinition, args: AnyPartArgs): AnyPartArgs {
    if (definition !== etcd) return { replicas: 2, ...args };
    const affinity = onePerNode(args.affinity ?? plane.defaults?.affinity, selectorOf(plane, etcd.name));
    return { replicas: 3, ...args, affinity };
}

export const partFlags = (plane: Plane, part: Part): Flag[] => [
    ...listenerFlags(part),
    ...part.definition.flags(plane, part),
    ...probePathFlags(part),
    ...(part.definition.usesEtcd ? etcdClientFlags(plane) : []),
    ...(part.definition.usesEstimators ? estimatorClientFlags(plane) : []),
];
