import type * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { FAILOVER_TAINT } from "../../client/failover";
import { digestOf, sha256 } from "../../inputs/digest";
import { derive, sortedSet } from "../../inputs/inputs";
import { CLUSTERS_PATH, SYSTEM_NAMESPACE } from "../../karmada/api";
import { releaseOf } from "../../karmada/releases";
import type { Scope } from "../../resources/scope";
import { isOn } from "../../validation/switches";
import { configMount, Files, mountPath, secretMount, WORK } from "../../workloads/mounts";
import { readScript } from "../../workloads/scripts";
import { isServed, Plane, ServedPart, serviceAddress } from "../parts/part";
import { accessObjects } from "./access";
import { createAdminJob, JobAccess } from "./admin-job";
import { crdUrl, localArchive } from "./crd-source";
import { extensionObjects } from "./extension-apis";
import { FAILOVER_FEATURE, outdatedPolicySelector, PlaneIdentity } from "./failover";
import { FEATURE_LABEL, featuresOf, KarmadaObject, manifest } from "./objects";
import { RETENTION_OBJECTS } from "./retention";
import { webhookObjects } from "./webhooks";

const [REVOKE, APPLY, DOWNLOAD, ACTIVATE] = ["earlier-credentials", "bootstrap", "download", "activate"].map((name) =>
    readScript(__dirname, `${name}.sh`),
);

const ADOPT = readScript(__dirname, "foreign-webhooks.sh");

const ARCHIVE_FILE = "crds.tar.gz";
const SECRET_FILE = "objects.json";

export const BOOTSTRAP = "bootstrap";

/** What the bootstrap Job applies. */
export interface BootstrapPlan {
    manifests: Files;
    /** The URL of the CRDs' archive, or the SHA-256 of a local one. */
    origin: pulumi.Input<string>;
    /** Credentials in Karmada that are older than this time are revoked. */
    createdAt: pulumi.Input<string>;
    /** The values of `FEATURE_LABEL` in the manifests. */
    features: string[];
    /** Selects a policy for failover that was applied for another plane, other keys or another endpoint. */
    outdatedPolicy?: pulumi.Input<string>;
}

const extensionServers = ({ parts }: Plane): ServedPart[] =>
    parts.filter(isServed).filter(({ definition }) => definition.apis);

export function planBootstrap(
    plane: Plane,
    webhookUrl: pulumi.Input<string>,
    createdAt: pulumi.Input<string>,
    identity: PlaneIdentity,
): BootstrapPlan {
    const archive = localArchive(plane);
    const objects = {
        access: accessObjects(plane),
        webhooks: webhookObjects(releaseOf(plane.version), webhookUrl),
        ...Object.fromEntries(extensionServers(plane).map((part) => [part.name, extensionObjects(part)])),
    };
    return {
        manifests: Object.fromEntries(Object.entries(objects).map(([name, each]) => [`${name}.json`, manifest(each)])),
        origin: archive ? sha256(archive) : crdUrl(plane),
        createdAt,
        features: featuresOf(Object.values(objects).flat()),
        outdatedPolicy: outdatedPolicySelector(plane, identity),
    };
}

/** Applies the objects inside Karmada from within the host, so that Pulumi itself never needs to reach the plane. */
export function createBootstrapJob(
    scope: Scope,
    plane: Plane,
    access: JobAccess,
    plan: BootstrapPlan,
): k8s.batch.v1.Job {
    const { manifests, origin, createdAt } = plan;
    const { sha256: expected, env } = plane.args.crds ?? {};
    const archive = localArchive(plane)?.toString("base64");
    const local = archive && configMount(scope, BOOTSTRAP, "crds", { binaryData: { [ARCHIVE_FILE]: archive } });
    const servers = extensionServers(plane);
    const { takeOver } = plane.args;
    const apply = {
        name: "apply",
        script: [REVOKE, ...(takeOver ? [ADOPT] : []), APPLY].join("\n"),
        mounts: local ? [local] : [],
        values: {
            SOURCE: derive(
                origin,
                (known) => `source${sha256(JSON.stringify([plane.version, known, expected])).slice(0, 16)}`,
            ),
            ARCHIVE: local && mountPath(local.folder, ARCHIVE_FILE),
            SHA256: expected,
            // A takeover keeps every object, so the old bootstrap tokens are deleted only once `takeOver` is removed.
            CREATED: takeOver ? undefined : createdAt,
            TAKES_OVER: takeOver && "true",
            OUTDATED_POLICY: plan.outdatedPolicy,
            NAMESPACE: SYSTEM_NAMESPACE,
            SERVERS: derive(
                servers.map(({ service }) => serviceAddress(service)),
                (addresses) => addresses.map((address, index) => `${servers[index].name}=${address}`).join(" "),
            ),
        },
    };
    const download = {
        name: "download",
        image: plane.images.rclone,
        script: DOWNLOAD,
        env,
        mounts: [WORK],
        values: { WORK: mountPath(WORK.folder), URL: origin },
    };
    return createAdminJob(scope, plane, access, {
        component: BOOTSTRAP,
        manifests,
        script: apply,
        beside: local ? [] : [download],
        // On a busy node, this Job must get more processor time than the pods that poll for its results.
        cpu: "150m",
    });
}

const TRIAL_POLICY = {
    apiVersion: "policy.karmada.io/v1alpha1",
    kind: "PropagationPolicy",
    metadata: { name: "karmada-pulumi-trial", namespace: "default" },
    spec: { resourceSelectors: [{ apiVersion: "v1", kind: "ConfigMap", name: "karmada-pulumi-trial" }], placement: {} },
};

const REMOVABLE_KINDS = [
    "apiservices",
    "services",
    "clusterrolebindings",
    "clusterroles",
    "rolebindings",
    "roles",
    "secrets",
    "configmaps",
    "clustertaintpolicies.policy.karmada.io",
];

export const ACTIVATION = "activate";

/**
 * A Job that removes the objects of disabled features, applies the bootstrap token, and waits until Karmada works.
 * It is separate from the bootstrap Job because it needs the parts, which in an upgrade roll out after that Job.
 */
export function createActivationJob(
    scope: Scope,
    plane: Plane,
    access: JobAccess,
    bootstrap: BootstrapPlan,
    secretObjects: KarmadaObject[],
): pulumi.Resource {
    const servers = extensionServers(plane);
    const failsOver = isOn(plane.args.failover);
    const features = sortedSet([
        ...bootstrap.features,
        ...featuresOf(secretObjects),
        ...(failsOver ? [FAILOVER_FEATURE] : []),
    ]);
    const secrets =
        secretObjects.length > 0
            ? [secretMount(scope, ACTIVATION, "secrets", { [SECRET_FILE]: manifest(secretObjects) })]
            : [];
    const manifests = { "trial-policy.json": manifest([TRIAL_POLICY]), "retention.json": manifest(RETENTION_OBJECTS) };
    const values = {
        // The script does not read this value. It makes the Job run again whenever the bootstrap Job applies a change.
        BOOTSTRAP: digestOf([
            bootstrap.manifests,
            plane.version,
            bootstrap.origin,
            plane.args.crds?.sha256,
            bootstrap.createdAt,
        ]),
        SERVICES: derive(
            servers.map(({ service }) => serviceAddress(service)),
            (addresses) => addresses.join(" "),
        ),
        APIS: servers
            .flatMap(({ definition }) => definition.apis ?? [])
            .map(({ version, group }) => `${version}.${group}`)
            .join(" "),
        LEASES: plane.parts
            .flatMap(({ definition }) => definition.lease ?? [])
            .map(({ namespace, name }) => `${namespace}/${name}`)
            .join(" "),
        CLUSTERS: CLUSTERS_PATH,
        UNWANTED_TAINT: failsOver ? undefined : FAILOVER_TAINT,
        SECRET_MANIFEST: secrets[0] && mountPath(secrets[0].folder, SECRET_FILE),
        // This selects the objects that have the label, but with no enabled feature as its value.
        SWITCHED_OFF: `${FEATURE_LABEL},${FEATURE_LABEL} notin (${features.join(",")})`,
        REMOVABLE_KINDS: REMOVABLE_KINDS.join(","),
    };
    return createAdminJob(scope, plane, access, {
        component: ACTIVATION,
        manifests,
        script: { name: "activate", script: ACTIVATE, values, mounts: secrets },
    });
}
