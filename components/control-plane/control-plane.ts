import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import type { KarmadaConnection } from "../arguments/connection";
import type { KarmadaControlPlaneArgs } from "../arguments/control-plane";
import { RotationInfo } from "../arguments/rotation";
import type { RestoreReport } from "../arguments/snapshots";
import { StandbyReport } from "../arguments/take-over";
import { whenMocked } from "../inputs/mocks";
import { warnIfNewer } from "../karmada/newer";
import type { PortInfo } from "../network/listener";
import type { ServiceInfo } from "../network/service-info";
import { createEncryptionRing } from "../pki/encryption";
import { readSuppliedAuthority } from "../pki/supplied-authority";
import { FixedNames } from "../provider/fixed-names";
import { ComponentRun } from "../resources/component-run";
import { childName } from "../resources/names";
import { ensureNamespace } from "../resources/namespace";
import { after, optionsOf, protectionOf, Scope } from "../resources/scope";
import { createPlaneAlerts } from "./alerts";
import { desiredStatus } from "./desired-status";
import { Exposure } from "./exposure/exposure";
import { guardChange, guardComponent, guardHost, guardPods, guardState } from "./guards";
import { protectPlane, protectsData } from "./lifecycle/protection";
import { Stages } from "./lifecycle/stages";
import { readFirstValues, StatusStore } from "./lifecycle/store";
import { createNetworkPolicies } from "./network-policies";
import { originOf } from "./origin";
import type { PlaneOutputs } from "./output-types";
import { publishOutputs } from "./outputs";
import { ownHostsOf } from "./parts/own-hosts";
import { createPki } from "./pki";
import { rollOut } from "./rollout";
import { resolvePlane } from "./settings";

/** A Karmada control plane, run as pods in the cluster of its Kubernetes provider. */
export class KarmadaControlPlane extends pulumi.ComponentResource implements PlaneOutputs {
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
    /** The CA that clients trust, as PEM. During a rotation it holds both CAs. */
    declare readonly caCertificate: pulumi.Output<string>;
    /** The `sha256:` pin of the CA that signs, which `karmadactl register` takes. */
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
    /** Stays the same for the plane's life, and through a restore. Give it to a `k8s.Provider`, so that a new endpoint replaces nothing. */
    declare readonly clusterIdentifier: pulumi.Output<string>;
    /** When the first certificate expires that only `pulumi up` renews, in RFC 3339. */
    declare readonly certificatesExpireAt: pulumi.Output<string>;
    /** The key that encrypts the objects in etcd, in base64. Secret. With encryption off, older snapshots still need it. */
    declare readonly encryptionKey: pulumi.Output<string | undefined>;
    /** The generation and phase of rotation that the plane last completed. */
    declare readonly rotation: pulumi.Output<RotationInfo>;
    /** The token that `karmadactl register` takes. Secret. Absent unless `bootstrapToken` is given. */
    declare readonly bootstrapToken: pulumi.Output<string | undefined>;
    /** What the rehearsal of a takeover found. Absent unless both `takeOver` and `standby` are given. */
    declare readonly standbyReport: pulumi.Output<StandbyReport | undefined>;
    /** What the plane has restored, and what going live would change in each member. Absent unless the plane is paused. */
    declare readonly restoreReport: pulumi.Output<RestoreReport | undefined>;

    constructor(name: string, args: KarmadaControlPlaneArgs = {}, opts?: pulumi.ComponentResourceOptions) {
        const plane = resolvePlane(name, args);
        const run = new ComponentRun();
        // The arguments stay out of the state, where a key given as plain text would be readable.
        super(
            "karmada:index:KarmadaControlPlane",
            name,
            {},
            run.options(guardComponent(plane, run, () => fixedNames, opts)),
        );
        warnIfNewer(plane, this);
        const base = { ...run.scopeOf(plane), protectsData: protectsData(plane), ownHosts: ownHostsOf(plane) };
        const inState = guardState(base, plane, opts);
        const installationId = createIdentifier(inState);
        const fixedNames: FixedNames = new FixedNames(base, installationId);
        const root = { ...inState, fixedNames };

        // The status: what the arguments ask for, what the plane has reached, and whether it may go from one to the other.
        const supplied = plane.certificates.supplied.map((ca) => readSuppliedAuthority(plane.subject, ca));
        const keys = createEncryptionRing(root, plane.subject, plane.args.encryption);
        const desired = desiredStatus(plane, supplied, keys);
        const first = readFirstValues(root, desired, keys);
        const inHost = guardHost(root, first, desired);
        const inNamespace = after(inHost, plane.args.createNamespace === false ? [] : ensureNamespace(inHost));
        const status = new StatusStore(inNamespace, first, desired);
        const { allowed, inspection } = guardChange(inNamespace, plane, status, desired);
        const origin = originOf(allowed, plane, inspection);

        // The Services come before the certificates, which name their addresses.
        const stages = new Stages(status.transition);
        const forServices = stages.scopeOf("services", allowed);
        const exposure = new Exposure(forServices, plane);
        createNetworkPolicies(forServices, plane);
        const encryption = { ...keys, encrypts: status.encrypts };
        const pki = createPki(allowed, plane, exposure, { supplied, encryption, imported: origin.keys });

        // The pods and Jobs, and the outputs that wait for them.
        const plan = { plane, status, stages, exposure, pki, origin, installationId };
        const forPods = guardPods(forServices, plan);
        const rollout = rollOut(forPods, allowed, plan);
        createPlaneAlerts(forPods, plane, rollout.finished, pki.expiresAt);
        const outputs = publishOutputs(forPods, plan, rollout);
        protectPlane(base, run.resources.slice(1));
        Object.assign(this, outputs);
        this.registerOutputs(run.finish(outputs));
    }
}

function createIdentifier(scope: Scope): pulumi.Output<string> {
    const options = optionsOf(scope, protectionOf(scope));
    const { hex } = new random.RandomId(childName(scope, "identifier"), { byteLength: 16 }, options);
    return pulumi.interpolate`karmada-${whenMocked(hex, scope.prefix)}`;
}
