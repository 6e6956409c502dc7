import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import type { ExternalEtcdArgs } from "../../arguments/etcd";
import type { PodArgs } from "../../arguments/pod";
import { digestOf } from "../../inputs/digest";
import { derive, reveal } from "../../inputs/inputs";
import { ETCD_IMAGE, imageReference } from "../../karmada/images";
import { metadataOf } from "../../resources/metadata";
import { childName } from "../../resources/names";
import { after, optionsOf, Prerequisite, Scope } from "../../resources/scope";
import { createJob } from "../../workloads/job";
import { Mount, mountPath } from "../../workloads/mounts";
import { mergePodArgs } from "../../workloads/pod-settings";
import { readScript } from "../../workloads/scripts";
import type { PlaneRecord } from "../lifecycle/record";
import { apiServer } from "../parts/api-server";
import { DEFAULT_KEY_PREFIX } from "../parts/etcd";
import { Plane, servedPart } from "../parts/part";

const SCRIPT = readScript(__dirname, "external-check.sh");
const CHECK = "etcd-check";
const CHECKED = "checked";

/** Stands for the endpoints in the plane's record. The prefix is no part of it, because that cannot change. */
export const endpointsDigest = ({ endpoints }: ExternalEtcdArgs): pulumi.Output<string> => reveal(digestOf(endpoints));

export const etcdctlImage = ({ args, images }: Plane): pulumi.Input<string> =>
    args.etcd?.image ?? imageReference(ETCD_IMAGE, images.registry, images.kubernetesRegistry);

/**
 * Holds back the plane's pods until a Job has seen that the prefix holds no other Kubernetes cluster.
 *
 * A ConfigMap then names the endpoints that have passed. While it does, the Job ends at once, so an etcd that falls
 * sick later blocks no `up`. A plane that release 0.1.0 has started gets that ConfigMap before its first Job.
 */
export function checkExternalEtcd(
    scope: Scope,
    plane: Plane,
    external: ExternalEtcdArgs,
    record: PlaneRecord,
    tls: Mount,
): Prerequisite {
    const name = childName(scope, `etcd-${CHECKED}`);
    const digest = endpointsDigest(external);
    const isExempt = record.reached.apply(({ version, etcdEndpoints }) => Boolean(version) && !etcdEndpoints);
    const beforeJob = isExempt.apply((exempt): pulumi.Resource[] => (exempt ? [checked] : []));
    const job = createJob(after(scope, beforeJob), {
        component: CHECK,
        pod: placedLikeApiServer(plane),
        images: plane.images,
        scripts: [
            {
                name: "check",
                image: etcdctlImage(plane),
                script: SCRIPT,
                mounts: [tls, { folder: CHECKED, source: { configMap: { name, optional: true } } }],
                values: {
                    ENDPOINTS: derive(external.endpoints, (urls) => urls.join(",")),
                    PREFIX: external.keyPrefix ?? DEFAULT_KEY_PREFIX,
                    TLS: mountPath(tls.folder),
                    CHECKED: mountPath(CHECKED, "endpoints"),
                    DIGEST: digest,
                },
            },
        ],
    });
    const afterJob = isExempt.apply((exempt) => (exempt ? [] : [job]));
    const checked = new k8s.core.v1.ConfigMap(
        name,
        { metadata: metadataOf(scope, CHECK, { name }), data: { endpoints: digest } },
        optionsOf(after(scope, afterJob)),
    );
    return [job, record.commit(after(scope, checked), "etcd", ["etcdEndpoints"])];
}

/** The Job must reach etcd as the API server does, which may be only from certain nodes or from their network. */
function placedLikeApiServer(plane: Plane): PodArgs {
    const { hostNetwork, nodeSelector, tolerations, affinity } = servedPart(plane, apiServer).pod;
    const onSameNodes = affinity && derive(affinity, (given) => ({ nodeAffinity: given.nodeAffinity }));
    return mergePodArgs(plane.defaults, { hostNetwork, nodeSelector, tolerations, affinity: onSameNodes });
}
