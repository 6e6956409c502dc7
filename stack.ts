// `pulumi up` runs this program in a clone of the repository. It deploys one control plane with the arguments in the
// stack's configuration, and exports all of its outputs.
import * as pulumi from "@pulumi/pulumi";
import { KarmadaControlPlane } from "./index";
import { readStackConfig } from "./stack-config";

export const {
    endpoint,
    internalEndpoint,
    kubeconfig,
    internalKubeconfig,
    connection,
    caCertificate,
    caCertificateHash,
    apiServerService,
    ports,
    namespace,
    version,
    images,
    clusterIdentifier,
    certificatesExpireAt,
    encryptionKey,
    bootstrapToken,
    rotation,
    standbyReport,
    restoreReport,
} = new KarmadaControlPlane("karmada", readStackConfig(new pulumi.Config()));
