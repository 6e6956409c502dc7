// This interface has a file of its own, because every user's program type-checks all that the file imports.
import type * as pulumi from "@pulumi/pulumi";
import type { KarmadaConnection } from "../arguments/connection";
import type { RotationInfo } from "../arguments/rotation";
import type { RestoreReport } from "../arguments/snapshots";
import type { StandbyReport } from "../arguments/take-over";
import type { PortInfo } from "../network/listener";
import type { ServiceInfo } from "../network/service-info";

/** `KarmadaControlPlane` describes each of these. */
export interface PlaneOutputs {
    endpoint: pulumi.Output<string>;
    internalEndpoint: pulumi.Output<string>;
    kubeconfig: pulumi.Output<string>;
    internalKubeconfig: pulumi.Output<string>;
    connection: pulumi.Output<KarmadaConnection>;
    caCertificate: pulumi.Output<string>;
    caCertificateHash: pulumi.Output<string>;
    apiServerService: pulumi.Output<ServiceInfo>;
    ports: pulumi.Output<PortInfo[]>;
    namespace: pulumi.Output<string>;
    version: pulumi.Output<string>;
    images: pulumi.Output<string[]>;
    clusterIdentifier: pulumi.Output<string>;
    certificatesExpireAt: pulumi.Output<string>;
    encryptionKey: pulumi.Output<string | undefined>;
    rotation: pulumi.Output<RotationInfo>;
    bootstrapToken: pulumi.Output<string | undefined>;
    standbyReport: pulumi.Output<StandbyReport | undefined>;
    restoreReport: pulumi.Output<RestoreReport | undefined>;
}
