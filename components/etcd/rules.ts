import type { Plane } from "../parts/part";
import { amountOf } from "../validation/kubernetes";
import { Problem, problemIf } from "../validation/problems";

const MEMBER_COUNTS = [1, 3, 5, 7];
/** etcd sets aside two log files of 64 MB before it stores anything. */
const SMALLEST_VOLUME = "256Mi";

export function etcdProblems({ args }: Plane): Problem[] {
    const { replicas = 1, storage = {} } = args.etcd ?? {};
    const reason =
        replicas % 2 === 0
            ? "an even count survives no more failures than one member fewer"
            : "more members only slow down writes";
    return [
        ...problemIf(!MEMBER_COUNTS.includes(replicas), {
            path: "etcd.replicas",
            value: replicas,
            message: `is no size for etcd: ${reason}. Use one of: ${MEMBER_COUNTS.join(", ")}.`,
        }),
        ...problemIf(amountOf(storage.size ?? "") < amountOf(SMALLEST_VOLUME), {
            path: "etcd.storage.size",
            value: storage.size,
            message: `is too small for etcd's log. Use at least ${SMALLEST_VOLUME}, with a unit, such as "10Gi".`,
        }),
        ...(["size", "className", "retainOnDelete"] as const).flatMap((field) =>
            problemIf(storage.ephemeral && storage[field] !== undefined && storage[field] !== false, {
                path: `etcd.storage.${field}`,
                value: storage[field],
                message: "describes a claim, and ephemeral storage has none. Remove it, or etcd.storage.ephemeral.",
            }),
        ),
        ...(storage.retainOnDelete ? ownKeyProblems(args, "etcd.storage.retainOnDelete", true) : []),
    ];
}

/** For what outlives the stack, and with it a generated key. */
export function ownKeyProblems({ encryption = {} }: Plane["args"], path: string, value: unknown): Problem[] {
    return problemIf(encryption.enabled !== false && encryption.key === undefined, {
        path,
        value,
        message:
            "keeps data that only this stack's generated key can read. Set encryption.key (on a running plane, to its encryptionKey output), or turn encryption off.",
        restsOn: ["encryption.key", "encryption.enabled"],
    });
}
