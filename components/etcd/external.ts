import * as pulumi from "@pulumi/pulumi";
import type { ExternalEtcdArgs } from "../arguments/etcd";
import { EXTERNAL_ETCD_FOLDER } from "../parts/etcd";
import { createSecret } from "../workloads/mounts";
import type { Scope } from "../workloads/scope";
import type { Store } from "./cluster";

export function useExternalEtcd(scope: Scope, external: ExternalEtcdArgs): Store {
    const { caCertificate = "", clientCertificate = "", clientKey = "" } = external;
    const files = { "ca.crt": caCertificate, "tls.crt": clientCertificate, "tls.key": pulumi.secret(clientKey) };
    const secretName = external.secretName ?? createSecret(scope, "etcd", "external", files);
    return {
        canStart: [],
        groundwork: [],
        servers: [],
        resources: [],
        clientMounts: [{ folder: EXTERNAL_ETCD_FOLDER, source: { secret: { secretName } } }],
    };
}
