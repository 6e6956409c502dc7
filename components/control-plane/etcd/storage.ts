import type * as pulumi from "@pulumi/pulumi";
import { DEFAULT_VOLUME_SIZE, etcd } from "../parts/etcd";
import { findPart, Plane } from "../parts/part";

export interface Storage {
    size: string;
    className?: pulumi.Input<string>;
    retainOnDelete: boolean;
}

/** The settings of etcd's claims. Undefined for an external or ephemeral etcd, which has none. */
export function storageOf(plane: Plane): Storage | undefined {
    const { size = DEFAULT_VOLUME_SIZE, className, ephemeral, retainOnDelete = false } = plane.args.etcd?.storage ?? {};
    return findPart(plane, etcd) && !ephemeral ? { size, className, retainOnDelete } : undefined;
}
