import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import type { KarmadaConnection } from "../arguments/connection";
import type { KarmadaControlPlaneArgs } from "../arguments/control-plane";
import { RotationInfo } from "../arguments/rotation";
import { StandbyReport } from "../arguments/take-over";
import { ComponentRun } from "../resources/component-run";
import { whenMocked } from "../inputs/mocks";
import { warnIfNewer } from "../karmada/newer";
import type { PortInfo } from "../network/listener";
import type { ServiceInfo } from "../network/service-info";
import { requireCertManager } from "../pki/cert-manager";
import { createEncryptionRing, describeKeys } from "../pki/encryption";
import { readSuppliedAuthority } from "../pki/supplied-authority";
import { FixedNames } from "../provider/fixed-names";
import { childName } from "../resources/names";
import { pausePromiseTraces } from "../resources/promise-traces";
import { after, protectionOf } from "../resources/scope";
import { requireSupportedPulumi } from "../validation/pulumi-version";
import { createPlaneAlerts } from "./alerts";
import { desiredStatus } from "./desired-status";
import { Exposure } from "./exposure/exposure";
import { checkMembers } from "./lifecycle/member-check";
import { protectPlane, protectsData } from "./lifecycle/protection";
import { withRenameChecks } from "./lifecycle/renames";
import { Stages } from "./lifecycle/stages";
import { StatusStore } from "./lifecycle/store";
import { storeImports } from "./lifecycle/stored-imports";
import { createNetworkPolicies } from "./network-policies";
import { publishOutputs } from "./outputs";
import { apiServer } from "./parts/api-server";
import { ownHostsOf } from "./parts/own-hosts";
import { adminKubeconfig, createPki } from "./pki";
import { rollOut } from "./rollout";
import { resolvePlane } from "./settings";
import { createStandbyReport } from "./takeover/report";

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
    /** Stays the same for the plane's life. Give it to a `k8s.Provider`, so that a new endpoint replaces nothing. */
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

    constructor(name: string, args: KarmadaControlPlaneArgs = {}, opts?: pulumi.ComponentResourceOptions) {
        const plane = resolvePlane(name, args, opts);
        const run = new ComponentRun();
        // The arguments stay out of the state, where a key given as plain text would be readable.
        super(
            "karmada:index:KarmadaControlPlane",
            name,
            {},
            run.options(withRenameChecks(plane, run, () => fixedNames, opts)),
        );
        requireSupportedPulumi();

        warnIfNewer(plane, this);
        const { subject, prefix, certificates } = plane;
        const base = { ...run.scopeOf(plane), protectsData: protectsData(plane), ownHosts: ownHostsOf(plane) };
        const identifier = { parent: this, ...protectionOf(base) };
        const { hex } = new random.RandomId(childName(plane, "identifier"), { byteLength: 16 }, identifier);
        const clusterIdentifier = pulumi.interpolate`karmada-${whenMocked(hex, prefix)}`;
        const fixedNames: FixedNames = new FixedNames(base, clusterIdentifier);
        const resumePromiseTraces = pausePromiseTraces();
        try {
            const hasDependencies = [opts?.dependsOn ?? []].flat().length > 0;
            const prerequisites = certificates.certManager ? [requireCertManager(base, hasDependencies)] : [];
            const root = { ...base, prerequisites, fixedNames };

            const supplied = certificates.supplied.map((ca) => readSuppliedAuthority(subject, ca));
            const encryption = createEncryptionRing(root, subject, plane.args.encryption);
            const desired = desiredStatus(plane, supplied, encryption);
            const status = new StatusStore(root, plane, desired, describeKeys([encryption.first]));
            const stages = new Stages(status.transition);

            const forServices = stages.scopeOf("services", status.afterGuards);
            const exposure = new Exposure(forServices, plane);
            createNetworkPolicies(forServices, plane);
            const imported = storeImports(status, plane);
            const pki = createPki(status, plane, exposure, { supplied, encryption, imported }, stages.afterFirstStages);
            const asAdmin = (server: pulumi.Input<string>): pulumi.Output<string> =>
                adminKubeconfig(plane, pki, server);
            const scope = after(
                forServices,
                checkMembers(
                    root,
                    plane,
                    status.transition,
                    { endpoint: exposure.of(apiServer).url, clusterIdentifier },
                    asAdmin,
                ),
            );
            const rollout = rollOut(scope, plane, status, stages, exposure, pki, clusterIdentifier, imported);
            createPlaneAlerts(scope, plane, rollout.finished, pki.expiresAt);
            const report =
                plane.args.standby && status.inspection && rollout.restoreJob
                    ? createStandbyReport(scope, status.inspection, rollout.restoreJob)
                    : undefined;
            const outputs = {
                ...publishOutputs(scope, plane, exposure, pki, rollout, clusterIdentifier),
                standbyReport: pulumi.output(report),
            };
            protectPlane(base, run.resources.slice(1));
            Object.assign(this, outputs);
            this.registerOutputs(run.finish(outputs));
        } finally {
            resumePromiseTraces();
        }
    }
}
