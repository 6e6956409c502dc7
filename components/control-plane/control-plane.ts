import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import type { KarmadaConnection } from "../arguments/connection";
import type { KarmadaControlPlaneArgs } from "../arguments/control-plane";
import { whenMocked } from "../inputs/mocks";
import { warnIfNewer } from "../karmada/newer";
import type { PortInfo } from "../network/listener";
import type { ServiceInfo } from "../network/service-info";
import { createEncryptionRing, encryptionKeyName } from "../pki/encryption";
import { readSuppliedAuthority } from "../pki/supplied-authority";
import { FixedNames } from "../provider/fixed-names";
import { childName } from "../resources/names";
import { requireSupportedPulumi } from "../validation/pulumi-version";
import { createPlaneAlerts } from "./alerts";
import { desiredStatus } from "./desired-status";
import { Exposure } from "./exposure/exposure";
import { Stages } from "./lifecycle/stages";
import { StatusStore } from "./lifecycle/store";
import { createNetworkPolicies } from "./network-policies";
import { publishOutputs } from "./outputs";
import { ownHostsOf } from "./parts/own-hosts";
import { createPki } from "./pki";
import { rollOut } from "./rollout";
import { resolvePlane } from "./settings";

/** A Karmada control plane, run as pods in the cluster of its Kubernetes provider. */
export class KarmadaControlPlane extends pulumi.ComponentResource {
    /** The URL that clients use. */
    declare readonly endpoint: pulumi.Output<string>;
    /** The URL that pods in the host cluster use. */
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
    /** When the first of the plane's certificates expires, in RFC 3339. */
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
        const { prefix, namespace, timeoutSeconds, certificates } = plane;
        const { hex } = new random.RandomId(childName(plane, "identifier"), { byteLength: 16 }, { parent: this });
        const clusterIdentifier = pulumi.interpolate`karmada-${whenMocked(hex, prefix)}`;
        const root = {
            ...{ parent: this, prefix, namespace, timeoutSeconds, prerequisites: [] },
            fixedNames: new FixedNames(this, plane, clusterIdentifier),
            protectsData: plane.args.protectData,
            ownHosts: ownHostsOf(plane),
        };

        const supplied = certificates.ca && readSuppliedAuthority(plane.subject, certificates.ca);
        const encryption = createEncryptionRing(root, plane.args.encryption);
        const firstKey = encryption.active.apply(encryptionKeyName);
        const status = new StatusStore(root, plane, desiredStatus(plane, supplied), firstKey, opts?.aliases);
        const stages = new Stages(status.transition);

        const scope = stages.scopeOf("services", status.afterGuards);
        const exposure = new Exposure(scope, plane);
        createNetworkPolicies(scope, plane);
        // Keys need no cluster, so they are made while the record is read from the host.
        const pki = createPki(
            status.afterFixedFacts,
            plane,
            exposure,
            { supplied, encryption },
            stages.afterFirstStages,
        );
        const rollout = rollOut(scope, plane, status, stages, exposure, pki, clusterIdentifier);
        createPlaneAlerts(scope, plane, rollout.finished, pki.expiresAt);
        const outputs = publishOutputs(scope, plane, exposure, pki, rollout, clusterIdentifier);
        Object.assign(this, outputs);
        this.registerOutputs(outputs);
    }
}
