import * as pulumi from "@pulumi/pulumi";
import type { KarmadaConnection } from "../arguments/connection";
import type { KarmadaControlPlaneArgs } from "../arguments/control-plane";
import { warnIfNewer } from "../karmada/newer";
import type { PortInfo } from "../network/listener";
import type { ServiceInfo } from "../network/service-info";
import { requireSupportedPulumi } from "../validation/pulumi-version";
import { createPlaneAlerts } from "./alerts";
import { behindUpgradeCheck } from "./bootstrap/upgrade-check";
import { Exposure } from "./exposure/exposure";
import { layFoundation } from "./foundation";
import { createNetworkPolicies } from "./network-policies";
import { publishOutputs } from "./outputs";
import { rollOut } from "./rollout";
import { resolvePlane } from "./settings";

/** A Karmada control plane, run as pods in the cluster of its Kubernetes provider. */
export class KarmadaControlPlane extends pulumi.ComponentResource {
    /** The URL that clients use. */
    declare readonly endpoint: pulumi.Output<string>;
    /** The URL inside the host cluster. */
    declare readonly internalEndpoint: pulumi.Output<string>;
    /** Admin access through `endpoint`. Secret. It resolves only once Karmada serves. */
    declare readonly kubeconfig: pulumi.Output<string>;
    /** Admin access through `internalEndpoint`. Secret. It resolves only once Karmada serves. */
    declare readonly internalKubeconfig: pulumi.Output<string>;
    /** What a `KarmadaMember` or a `KarmadaSchedulerEstimator` takes as `controlPlane`. Secret. */
    declare readonly connection: pulumi.Output<KarmadaConnection>;
    /** The CA that clients trust, as PEM. */
    declare readonly caCertificate: pulumi.Output<string>;
    /** The `sha256:` pin of that CA, which `karmadactl register` takes. */
    declare readonly caCertificateHash: pulumi.Output<string>;
    /** The API server's Service, as the host has it. */
    declare readonly apiServerService: pulumi.Output<ServiceInfo>;
    /** Every listener, for a firewall request. */
    declare readonly ports: pulumi.Output<PortInfo[]>;
    /** The host namespace of the plane's pods. */
    declare readonly namespace: pulumi.Output<string>;
    /** The Karmada release. */
    declare readonly version: pulumi.Output<string>;
    /** Every image that a pod of this plane can pull. */
    declare readonly images: pulumi.Output<string[]>;
    /** Stays the same for the plane's life. Give it to a `k8s.Provider`, so that a new endpoint replaces nothing. */
    declare readonly clusterIdentifier: pulumi.Output<string>;
    /** When the first of its certificates expires, in RFC 3339. */
    declare readonly certificatesExpireAt: pulumi.Output<string>;
    /** The key that encrypts Secrets in etcd, in base64. Secret. With encryption off, older Secrets still need it. */
    declare readonly encryptionKey: pulumi.Output<string | undefined>;
    /** The token that `karmadactl register` takes. Secret. Absent unless `bootstrapToken` is given. */
    declare readonly bootstrapToken: pulumi.Output<string | undefined>;

    constructor(name: string, args: KarmadaControlPlaneArgs = {}, opts?: pulumi.ComponentResourceOptions) {
        const plane = resolvePlane(name, args);
        // The arguments stay out of the state, where a key given as plain text would be readable.
        super("karmada:index:KarmadaControlPlane", name, {}, opts);
        requireSupportedPulumi();

        warnIfNewer(plane, this);
        const foundation = behindUpgradeCheck(plane, layFoundation(this, plane, opts?.aliases));
        const exposure = new Exposure(foundation.scope, plane);
        createNetworkPolicies(foundation.scope, plane);
        const rollout = rollOut(plane, foundation, exposure);
        const outputs = publishOutputs(plane, foundation, exposure, rollout);
        createPlaneAlerts(foundation.scope, plane, rollout.finished, outputs.certificatesExpireAt);
        Object.assign(this, outputs);
        this.registerOutputs(outputs);
    }
}
