import type { Flag } from "../workloads/flags";
import { childName } from "../workloads/scope";
import { listenerFlags, resolveWorkload } from "../workloads/workload";
import { PARTS } from "./catalog";
import { estimatorClientFlags } from "./estimators";
import { etcdClientFlags } from "./etcd";
import { AnyPartArgs, Part, PartDefinition, PartService, Plane, serviceHost } from "./part";

type PlaneFacts = Omit<Plane, "parts">;

export function resolveParts(plane: PlaneFacts): Part[] {
    return PARTS.filter((definition) => definition.isEnabled?.(plane.args) ?? true).map((definition) =>
        resolvePart(plane, definition),
    );
}

function resolvePart(plane: PlaneFacts, definition: PartDefinition): Part {
    const args = (plane.args[definition.argument] ?? {}) as AnyPartArgs;
    const workload = resolveWorkload(definition, definition.image(plane), definition.argument, args, plane);
    const name = childName(plane, definition.serviceRole ?? definition.name);
    const [service] = workload.listeners.flatMap((listener): PartService[] => {
        const { defaultServicePort } = listener.spec;
        if (!defaultServicePort) return [];
        return [
            {
                name,
                host: serviceHost(plane, name),
                port: args.service?.port ?? defaultServicePort,
                listener,
                args: args.service ?? {},
            },
        ];
    });
    return { ...workload, definition, args, service };
}

export const flagsOf = (plane: Plane, part: Part): Flag[] => [
    ...listenerFlags(part),
    ...part.definition.flags(plane, part),
    ...(part.definition.usesEtcd ? etcdClientFlags(plane) : []),
    ...(part.definition.usesEstimators ? estimatorClientFlags(plane) : []),
];
