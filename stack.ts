import * as pulumi from "@pulumi/pulumi";
import { readStackConfig } from "./components/control-plane/stack-config";
import { KarmadaControlPlane } from "./index";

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
} = new KarmadaControlPlane("karmada", readStackConfig(new pulumi.Config()));
