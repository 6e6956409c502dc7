import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../../inputs/inputs";
import { amountOf } from "../../validation/kubernetes";
import { Problem, problemIf } from "../../validation/problems";
import { DEFAULT_VOLUME_SIZE, etcd } from "../parts/etcd";
import { findPart, Plane } from "../parts/part";
import { endpointsDigest } from "./external-check";

export interface Storage {
    size: string;
    className?: pulumi.Input<string>;
    retainOnDelete: boolean;
}

/** Undefined where etcd has no claims. */
export function storageOf(plane: Plane): Storage | undefined {
    const { size = DEFAULT_VOLUME_SIZE, className, ephemeral, retainOnDelete = false } = plane.args.etcd?.storage ?? {};
    return findPart(plane, etcd) && !ephemeral ? { size, className, retainOnDelete } : undefined;
}

/** No class can have this name. */
const DEFAULT_CLASS = "(default)";
const NO_SNAPSHOT = "(none)";

/** What the plane's record keeps about etcd. */
export function etcdRequest(plane: Plane): Record<string, pulumi.Input<string>> {
    const part = findPart(plane, etcd);
    const storage = storageOf(plane);
    const external = plane.args.etcd?.external;
    return {
        ...(external && { etcdEndpoints: endpointsDigest(external) }),
        ...(part && { etcdReplicas: String(part.replicas) }),
        ...(storage && {
            etcdSnapshot: plane.args.etcd?.restore?.snapshot ?? NO_SNAPSHOT,
            etcdSize: storage.size,
            etcdClass: derive(storage.className, (name) => name ?? DEFAULT_CLASS),
        }),
    };
}

type Recorded = Partial<Record<string, string>>;

export function storageChangeProblems(reached: Recorded, wanted: Recorded): Problem[] {
    const setBack =
        reached.etcdClass === DEFAULT_CLASS ? "Leave it out, as before" : `Set it back to "${reached.etcdClass}"`;
    const { etcdSnapshot = NO_SNAPSHOT } = wanted;
    return [
        ...problemIf(etcdSnapshot !== NO_SNAPSHOT && etcdSnapshot !== (reached.etcdSnapshot ?? etcdSnapshot), {
            path: "etcd.restore.snapshot",
            value: etcdSnapshot,
            message:
                "is for a new plane, and this one has its data already. Remove etcd.restore, and restore under another name. If this plane never came up, destroy it and start again.",
        }),
        ...problemIf(amountOf(wanted.etcdSize ?? "") < amountOf(reached.etcdSize ?? ""), {
            path: "etcd.storage.size",
            value: wanted.etcdSize,
            message: `is less than the claims have, and a volume cannot shrink. Use ${reached.etcdSize} or more, or restore a backup into a new plane.`,
        }),
        ...problemIf(
            wanted.etcdClass !== undefined && reached.etcdClass !== undefined && wanted.etcdClass !== reached.etcdClass,
            {
                path: "etcd.storage.className",
                value: wanted.etcdClass,
                message: `would replace etcd's volumes. ${setBack}, or restore a backup into a new plane. If this plane never came up, destroy it and start again.`,
            },
        ),
    ];
}
