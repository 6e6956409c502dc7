import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { metadataOf } from "../../resources/metadata";
import { optionsOf, Scope } from "../../resources/scope";
import { Mount, mountPath } from "../../workloads/mounts";
import { etcd, formedName } from "../parts/etcd";

const FORMED = "formed";

/** This file appears in etcd's pods once a cluster on claims has held data. */
export const FORMED_FILE = mountPath(FORMED, FORMED);

export const formedMount = (scope: Scope): Mount => ({
    folder: FORMED,
    source: { configMap: { name: formedName(scope), optional: true } },
});

export function markFormed(scope: Scope): pulumi.Resource {
    const name = formedName(scope);
    const data = { [FORMED]: "While this exists, no member starts an empty cluster, and no snapshot is restored." };
    return new k8s.core.v1.ConfigMap(
        name,
        { metadata: metadataOf(scope, etcd.name, { name }), data },
        optionsOf(scope),
    );
}
