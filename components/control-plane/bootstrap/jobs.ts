import type * as pulumi from "@pulumi/pulumi";
import { digestOf, sha256 } from "../../inputs/digest";
import { derive, sortedSet, StringMap } from "../../inputs/inputs";
import { CLUSTERS_PATH, SYSTEM_NAMESPACE } from "../../karmada/api";
import { releaseOf } from "../../karmada/releases";
import { KUBECONFIG_PATH } from "../../pki/kubeconfig";
import type { Scope } from "../../resources/scope";
import { createJob } from "../../workloads/job";
import { configMount, Files, Mount, mountPath, PKI_FOLDER, secretMount, WORK } from "../../workloads/mounts";
import { mergePodArgs } from "../../workloads/pod-settings";
import { readScript, ScriptPlan } from "../../workloads/scripts";
import { apiServer } from "../parts/api-server";
import { isServed, Plane, servedPart, ServedPart, serviceAddress } from "../parts/part";
import { accessObjects } from "./access";
import { crdUrl, localArchive } from "./crd-source";
import { extensionObjects } from "./extension-apis";
import { FAILOVER_TAINT, failoverObjects } from "./failover";
import { FEATURE_LABEL, featuresOf, KarmadaObject, manifest } from "./objects";
import { webhookObjects } from "./webhooks";

const [KUBECTL, REVOKE, APPLY, DOWNLOAD, ACTIVATE] = [
    "kubectl",
    "earlier-credentials",
    "bootstrap",
    "download",
    "activate",
].map((name) => readScript(__dirname, `${name}.sh`));

const ARCHIVE_FILE = "crds.tar.gz";
const SECRET_FILE = "objects.json";

/** What a Job needs to act as the admin. */
export interface JobAccess {
    /** The kubeconfig and the files that it names. */
    mounts: Mount[];
    annotations?: StringMap;
}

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
}

const extensionServers = ({ parts }: Plane): ServedPart[] =>
    parts.filter(isServed).filter(({ definition }) => definition.apis);

export function planBootstrap(
    plane: Plane,
    webhookUrl: pulumi.Input<string>,
    createdAt: pulumi.Input<string>,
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
    };
}

/** Applies the objects inside Karmada from within the host, so that Pulumi itself never needs to reach the plane. */
export function createBootstrapJob(
    scope: Scope,
    plane: Plane,
    access: JobAccess,
    plan: BootstrapPlan,
): pulumi.Resource {
    const { manifests, origin, createdAt } = plan;
    const { sha256: expected, env } = plane.args.crds ?? {};
    const archive = localArchive(plane)?.toString("base64");
    const local = archive && configMount(scope, BOOTSTRAP, "crds", { binaryData: { [ARCHIVE_FILE]: archive } });
    const servers = extensionServers(plane);
    const apply = {
        name: "apply",
        script: `${REVOKE}\n${APPLY}`,
        mounts: local ? [local] : [],
        values: {
            SOURCE: derive(
                origin,
                (known) => `source${sha256(JSON.stringify([plane.version, known, expected])).slice(0, 16)}`,
            ),
            ARCHIVE: local && mountPath(local.folder, ARCHIVE_FILE),
            SHA256: expected,
            CREATED: createdAt,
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

/** This Job succeeds once Karmada works. It needs the parts, which in an upgrade wait for the bootstrap Job. */
export function createActivationJob(
    scope: Scope,
    plane: Plane,
    access: JobAccess,
    bootstrap: BootstrapPlan,
    secretObjects: KarmadaObject[],
): pulumi.Resource {
    const servers = extensionServers(plane);
    // The webhook must admit these objects, so the bootstrap Job cannot apply them.
    const failover = failoverObjects(plane);
    const features = sortedSet([...bootstrap.features, ...featuresOf([...secretObjects, ...failover])]);
    const secrets =
        secretObjects.length > 0
            ? [secretMount(scope, ACTIVATION, "secrets", { [SECRET_FILE]: manifest(secretObjects) })]
            : [];
    const manifests = {
        "trial-policy.json": manifest([TRIAL_POLICY]),
        ...(failover.length > 0 && { "failover.json": manifest(failover) }),
    };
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
        FAILOVER_TAINT,
        SECRET_MANIFEST: secrets[0] && mountPath(secrets[0].folder, SECRET_FILE),
        SWITCHED_OFF: `${FEATURE_LABEL},${FEATURE_LABEL} notin (${features.join(",")})`,
        REMOVABLE_KINDS: REMOVABLE_KINDS.join(","),
    };
    return createAdminJob(scope, plane, access, {
        component: ACTIVATION,
        manifests,
        script: { name: "activate", script: ACTIVATE, values, mounts: secrets },
    });
}

interface AdminJobPlan {
    component: string;
    manifests: Files;
    /** Runs in the kubectl image. */
    script: Omit<ScriptPlan, "image">;
    /** Scripts that run in further containers of the same pod. */
    beside?: ScriptPlan[];
    cpu?: string;
}

function createAdminJob(
    scope: Scope,
    plane: Plane,
    access: JobAccess,
    { component, manifests, script, beside = [], cpu }: AdminJobPlan,
): pulumi.Resource {
    const manifestMount = configMount(scope, component, "manifests", { data: manifests });
    const main: ScriptPlan = {
        ...script,
        image: plane.images.kubectl,
        script: `${KUBECTL}\n${script.script}`,
        mounts: [...access.mounts, manifestMount, WORK, ...(script.mounts ?? [])],
        values: {
            API: serviceAddress(servedPart(plane, apiServer).service),
            KUBECONFIG: KUBECONFIG_PATH,
            CA: mountPath(PKI_FOLDER, "ca.crt"),
            MANIFESTS: mountPath(manifestMount.folder),
            WORK: mountPath(WORK.folder),
            ...script.values,
        },
    };
    const pod = mergePodArgs(plane.defaults);
    return createJob(scope, {
        component,
        pod,
        cpu,
        images: plane.images,
        annotations: access.annotations,
        scripts: [main, ...beside],
    });
}
