// The rules for `takeOver` and `standby` that need no look at the host.
import { Problem, problemIf } from "../../validation/problems";
import { Plane } from "../parts/part";
import { DEFAULT_NAME, oldPrefix } from "./installers";

export function takeOverProblems({ args, prefix, certificates }: Plane): Problem[] {
    const { takeOver, etcd } = args;
    if (!takeOver) return [];
    const hasRotated = certificates.rotation.generation > 1;
    return [
        ...problemIf(takeOver.installer === "Karmadactl" && (takeOver.name ?? DEFAULT_NAME) !== DEFAULT_NAME, {
            path: "takeOver.name",
            value: takeOver.name,
            message: "has no effect, because `karmadactl init` always uses the same names. Remove it.",
        }),
        ...problemIf(prefix === oldPrefix(takeOver), {
            path: "(name)",
            value: prefix,
            message: `would give the plane's Services and Deployments the names of the old installation's. Choose another name, or set namePrefix.`,
            restsOn: ["takeOver.name", "takeOver.installer", "namePrefix"],
        }),
        ...problemIf(args.certificates?.ca && !hasRotated, {
            path: "certificates.ca",
            message:
                "cannot be combined with takeOver, which imports the old installation's CA. Remove it. To move to another CA afterwards, start a `rotation` with certificates.nextCa.",
        }),
        ...problemIf(hasRotated, {
            path: "rotation.generation",
            value: certificates.rotation.generation,
            message: "cannot be combined with takeOver. Finish the takeover, remove takeOver, and then rotate.",
        }),
        ...problemIf(etcd?.restore, {
            path: "etcd.restore",
            message: "is a second source of data beside takeOver. Remove one of the two.",
        }),
        ...problemIf(etcd?.storage?.ephemeral, {
            path: "etcd.storage.ephemeral",
            value: true,
            message: "leaves no claim for the copy that takeOver makes. Remove it.",
        }),
    ];
}

const WRITES_LIVE_DATA = "would let a standby plane write to live data. Leave it out while standby is set.";

export function standbyProblems({ args: { standby, takeOver, etcd }, parts }: Plane): Problem[] {
    if (!standby) return [];
    return [
        ...problemIf(!takeOver && !etcd?.restore, {
            path: "standby",
            value: true,
            message: "has nothing to rehearse. Set takeOver or etcd.restore, or remove it.",
            restsOn: ["takeOver", "etcd.restore"],
        }),
        ...problemIf(etcd?.external, {
            path: "etcd.external",
            message: WRITES_LIVE_DATA,
        }),
        ...parts
            .flatMap(({ given }) => given.all.filter(({ name }) => name === "etcd-servers-overrides"))
            .map(({ path, text }) => ({ path, value: text, message: WRITES_LIVE_DATA })),
        ...problemIf(etcd?.backup, {
            path: "etcd.backup",
            message: "would mix snapshots of a rehearsal with real ones. Leave it out while standby is set.",
        }),
        ...problemIf(etcd?.storage?.retainOnDelete, {
            path: "etcd.storage.retainOnDelete",
            value: true,
            message: "would let a later plane go live on the outdated copy. Leave it out while standby is set.",
        }),
    ];
}
