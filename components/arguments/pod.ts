import type { core } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import { annotations, extraLabels, image, labels, objectName } from "../validation/kubernetes";
import { withRule } from "../validation/kubernetes-object";
import { boolean, integer } from "../validation/scalars";
import { block, input, list, Shape } from "../validation/shapes";
import { extraArgs } from "./extra-args";
import { dnsConfig, hostAlias } from "./pod-dns";
import { environment } from "./pod-environment";
import { amounts } from "./pod-resources";
import { affinity, spreadConstraint, toleration } from "./pod-scheduling";
import { podSecurityContext } from "./pod-security";
import { mounts, volumes } from "./pod-volumes";

/** @internal */
export { environment };

/** What a container asks of its node. */
export interface ResourcesArgs {
    /** Guaranteed amounts, such as `{ cpu: "250m" }`. Each replaces the part's own request of that name. */
    requests?: Record<string, pulumi.Input<string>>;
    /** Upper bounds, such as `{ memory: "2Gi" }`. There are none by default. */
    limits?: Record<string, pulumi.Input<string>>;
}

/** Scheduling and pod settings. A part's own value replaces the one in `defaults`, unless the field says otherwise. */
export interface PodArgs {
    /** Runs the pod on its node's network, which Pod Security `restricted` and `baseline` forbid. Default: false. */
    hostNetwork?: boolean;
    /** Requests and limits. Default: small requests and no limits. */
    resources?: ResourcesArgs;
    /** Labels that the pod's node must have. Merged with those in `defaults`. */
    nodeSelector?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Taints that the pod tolerates. */
    tolerations?: pulumi.Input<core.v1.Toleration>[];
    /** Node and pod affinity. */
    affinity?: pulumi.Input<core.v1.Affinity>;
    /** Replaces the default, which prefers other nodes and zones. One without a `labelSelector` selects the part's pods. */
    topologySpreadConstraints?: pulumi.Input<core.v1.TopologySpreadConstraint>[];
    /** The pod's PriorityClass. */
    priorityClassName?: pulumi.Input<string>;
    /** More labels for the pod. Merged with those in `defaults`. */
    podLabels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** More annotations for the pod. Merged with those in `defaults`. */
    podAnnotations?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Without `runAsUser`, a missing user, group or `fsGroup` is 65532. Give `{}` where the host assigns them, as OpenShift does. */
    podSecurityContext?: pulumi.Input<core.v1.PodSecurityContext>;
    /** An existing ServiceAccount in the host. Its token is not mounted. */
    serviceAccountName?: pulumi.Input<string>;
    /** More environment variables. Merged by name with those in `defaults`. */
    env?: core.v1.EnvVar[];
    /** More volumes. Merged by name with those in `defaults`. */
    extraVolumes?: core.v1.Volume[];
    /** Where to mount `extraVolumes`. Merged by path with those in `defaults`. */
    extraVolumeMounts?: core.v1.VolumeMount[];
    /** More entries for the pod's `/etc/hosts`. */
    hostAliases?: pulumi.Input<core.v1.HostAlias>[];
    /** Name servers, search domains and resolver options, which the kubelet adds to those of the cluster's DNS. */
    dnsConfig?: pulumi.Input<core.v1.PodDNSConfig>;
}

/** What every long-running part takes. */
export interface PartArgs extends PodArgs {
    /** How many pods run. Default: 1. In a plane with `highAvailability` it is 2, and 3 for etcd. */
    replicas?: number;
    /** The whole image reference. It outranks `version` and `images.registry`. */
    image?: pulumi.Input<string>;
    /** More flags, one in each entry, as `--name=value`. One that a typed argument sets is refused. For a secret, use `env` and `$(NAME)`. */
    extraArgs?: string[];
}

const priorityClassName = withRule(
    objectName,
    (name) =>
        /^system-(?!(cluster|node)-critical$)/.test(name) &&
        'cannot exist, because Kubernetes reserves the prefix "system-". Use system-cluster-critical, system-node-critical or a class of your own.',
);

/** @internal */
export const podShape: Shape<PodArgs> = {
    hostNetwork: boolean,
    resources: block<ResourcesArgs>({ requests: amounts("requests"), limits: amounts("limits") }),
    nodeSelector: labels,
    tolerations: list(input(toleration)),
    affinity: input(affinity),
    topologySpreadConstraints: list(input(spreadConstraint)),
    priorityClassName: input(priorityClassName),
    podLabels: extraLabels,
    podAnnotations: annotations,
    podSecurityContext: input(podSecurityContext),
    serviceAccountName: input(objectName),
    env: environment,
    extraVolumes: volumes,
    extraVolumeMounts: mounts,
    hostAliases: list(input(hostAlias)),
    dnsConfig: input(dnsConfig),
};

/** @internal */
export const partShape: Shape<PartArgs> = {
    ...podShape,
    replicas: integer(1, 100),
    image: input(image),
    extraArgs,
};
