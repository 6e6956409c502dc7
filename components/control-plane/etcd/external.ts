import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { ExternalEtcdArgs } from "../../arguments/etcd";
import type { PodArgs } from "../../arguments/pod";
import { digestOf } from "../../inputs/digest";
import { derive, reveal } from "../../inputs/inputs";
import { imageReference } from "../../karmada/images";
import { releaseOf } from "../../karmada/releases";
import { metadataOf } from "../../resources/metadata";
import { childName } from "../../resources/names";
import { after, optionsOf, Scope } from "../../resources/scope";
import { createJob } from "../../workloads/job";
import { createSecret, mountPath, WORK } from "../../workloads/mounts";
import { mergePodArgs } from "../../workloads/pod-settings";
import { readScript } from "../../workloads/scripts";
import { apiServer } from "../parts/api-server";
import { DEFAULT_KEY_PREFIX, EXTERNAL_ETCD_FOLDER } from "../parts/etcd";
import { Plane, servedPart } from "../parts/part";
import { EtcdDeployment, EtcdPlan } from "./cluster";
import { markFormed } from "./formed";
import { CIPHERS, readableKeysOf } from "./scripts";

const SCRIPT = readScript(__dirname, "external-check.sh");
const CHECK = "etcd-check";
const CHECKED = "checked";

/** Stands for the endpoints in the plane's record. The prefix is no part of it, because that cannot change. */
export const endpointsDigest = ({ endpoints }: ExternalEtcdArgs): pulumi.Output<string> => reveal(digestOf(endpoints));

export const etcdctlImage = ({ args, images, version }: Plane): pulumi.Input<string> =>
    args.etcd?.image ?? imageReference(releaseOf(version).etcdImage, images.registry, images.kubernetesRegistry);

/**
 * Gives the plane an etcd that the user runs. The plane's pods wait until a Job has seen that the key prefix holds no
 * other Kubernetes cluster. A ConfigMap then names the endpoints that have passed. While it does, the Job ends at once,
 * so a later outage of that etcd blocks no `up`.
 */
export function useExternalEtcd(
    scope: Scope,
    { plane, status, stages, pki, origin, installationId }: EtcdPlan,
    external: ExternalEtcdArgs,
): EtcdDeployment {
    const { caCertificate = "", clientCertificate = "", clientKey = "" } = external;
    const files = { "ca.crt": caCertificate, "tls.crt": clientCertificate, "tls.key": pulumi.secret(clientKey) };
    const secretName = external.secretName ?? createSecret(scope, "etcd", "external", files);
    const tls = { folder: EXTERNAL_ETCD_FOLDER, source: { secret: { secretName } } };

    const name = childName(scope, `etcd-${CHECKED}`);
    const digest = endpointsDigest(external);
    const script = {
        name: "check",
        image: etcdctlImage(plane),
        script: `${CIPHERS}\n${SCRIPT}`,
        mounts: [WORK, tls, { folder: CHECKED, source: { configMap: { name, optional: true } } }],
        values: {
            ENDPOINTS: derive(external.endpoints, (urls) => urls.join(",")),
            PREFIX: external.keyPrefix ?? DEFAULT_KEY_PREFIX,
            TLS: mountPath(tls.folder),
            CHECKED: mountPath(CHECKED, "endpoints"),
            DIGEST: digest,
            WORK: mountPath(WORK.folder),
            READABLE_KEY: readableKeysOf(pki.encryption),
        },
    };
    const plan = { component: CHECK, pod: placedLikeApiServer(plane), images: plane.images, scripts: [script] };
    const job = stages.run("etcdCheck", scope, (stage) => createJob(stage, plan));
    const args = { metadata: metadataOf(scope, CHECK, { name }), data: { endpoints: digest } };
    const passed = stages.run(
        "etcdCheckPassed",
        scope,
        (stage) => new k8s.core.v1.ConfigMap(name, args, optionsOf(stage)),
    );
    const recorded = status.commit(after(scope, passed), "etcd", ["etcdEndpoints"]);
    const clientDependencies: pulumi.Resource[] = [job, recorded];
    if (origin.checkInPlace) {
        const { ENDPOINTS, PREFIX, READABLE_KEY } = script.values;
        const scripts = [origin.checkInPlace(scope, script.image, tls, { ENDPOINTS, PREFIX, READABLE_KEY })];
        // Once the plane's own pods may have renewed Leases, this marker keeps the Job from checking again.
        clientDependencies.push(
            markFormed(after(scope, createJob(scope, { ...plan, component: "takeover", scripts }))),
        );
    }
    const identity = installationId.apply((clusterIdentifier) => ({ clusterIdentifier }));
    return { clientDependencies, podDependencies: [], resources: [], clientMounts: [tls], identity };
}

/** The Job must reach etcd as the API server does, which may be only from certain nodes or from their network. */
function placedLikeApiServer(plane: Plane): PodArgs {
    const { hostNetwork, nodeSelector, tolerations, affinity } = servedPart(plane, apiServer).pod;
    const onSameNodes = affinity && derive(affinity, (given) => ({ nodeAffinity: given.nodeAffinity }));
    return mergePodArgs(plane.defaults, { hostNetwork, nodeSelector, tolerations, affinity: onSameNodes });
}
