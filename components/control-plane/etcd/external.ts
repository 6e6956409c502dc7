import * as pulumi from "@pulumi/pulumi";
import type { ExternalEtcdArgs } from "../../arguments/etcd";
import type { Scope } from "../../resources/scope";
import { createSecret } from "../../workloads/mounts";
import type { PlaneRecord } from "../lifecycle/record";
import { EXTERNAL_ETCD_FOLDER } from "../parts/etcd";
import type { Plane } from "../parts/part";
import type { Store } from "./cluster";
import { checkExternalEtcd } from "./external-check";

export function useExternalEtcd(scope: Scope, plane: Plane, external: ExternalEtcdArgs, record: PlaneRecord): Store {
    const { caCertificate = "", clientCertificate = "", clientKey = "" } = external;
    const files = { "ca.crt": caCertificate, "tls.crt": clientCertificate, "tls.key": pulumi.secret(clientKey) };
    const secretName = external.secretName ?? createSecret(scope, "etcd", "external", files);
    const tls = { folder: EXTERNAL_ETCD_FOLDER, source: { secret: { secretName } } };
    return {
        canStart: [checkExternalEtcd(scope, plane, external, record, tls)],
        groundwork: [],
        servers: [],
        resources: [],
        clientMounts: [tls],
    };
}
