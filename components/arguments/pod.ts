import type { core } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import { hostStructure } from "../validation/host-structure";
import { annotations, extraLabels, image, labels, objectName } from "../validation/kubernetes";
import { boolean, integer } from "../validation/scalars";
import { block, input, list, Shape } from "../validation/shapes";
import { extraArgs } from "./extra-args";
import { amounts, environment, mounts, volumes } from "./pod-structures";

/** The resource requests and limits of a container. */
export interface ResourcesArgs {
    /** Resource requests, such as `{ cpu: "250m" }`. Each replaces the default request for that resource. */
    requests?: Record<string, pulumi.Input<string>>;
    /** Resource limits, such as `{ memory: "2Gi" }`. Default: none. */
    limits?: Record<string, pulumi.Input<string>>;
}

/** Scheduling and pod settings. A value here replaces the one in `defaults`, unless the field says that they merge. */
export interface PodArgs {
    /** Runs the pod on its node's network. Pod Security `restricted` and `baseline` forbid that. Default: false. */
    hostNetwork?: boolean;
    /** The container's resource requests and limits. Default: small requests and no limits. */
    resources?: ResourcesArgs;
    /** Labels that the pod's node must have. They are merged with those in `defaults`. */
    nodeSelector?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Taints that the pod tolerates. */
    tolerations?: pulumi.Input<core.v1.Toleration>[];
    /** The pod's node affinity, pod affinity and pod anti-affinity. */
    affinity?: pulumi.Input<core.v1.Affinity>;
    /**
     * How replicas are spread. A constraint without a `labelSelector` selects the pods of the same workload. Default:
     * replicas prefer different nodes and zones.
     */
    topologySpreadConstraints?: pulumi.Input<core.v1.TopologySpreadConstraint>[];
    /** The name of the pod's PriorityClass. */
    priorityClassName?: pulumi.Input<string>;
    /** Extra labels for the pod. They are merged with those in `defaults`. */
    podLabels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Extra annotations for the pod. They are merged with those in `defaults`. */
    podAnnotations?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /**
     * The pod's security context. Unless you set `runAsUser`, the user, the group and `fsGroup` each default to 65532.
     * Give `{}` if the cluster assigns these IDs itself, as OpenShift does.
     */
    podSecurityContext?: pulumi.Input<core.v1.PodSecurityContext>;
    /** The name of an existing ServiceAccount for the pod to run as. Its token is not mounted. */
    serviceAccountName?: pulumi.Input<string>;
    /** Extra environment variables. They are merged by name with those in `defaults`. */
    env?: core.v1.EnvVar[];
    /** Extra volumes, whose names must not start with `plane-`. They are merged by name with those in `defaults`. */
    extraVolumes?: core.v1.Volume[];
    /** Where to mount `extraVolumes`, outside `/plane`. The mounts are merged by path with those in `defaults`. */
    extraVolumeMounts?: core.v1.VolumeMount[];
    /** Extra entries for the pod's `/etc/hosts`. */
    hostAliases?: pulumi.Input<core.v1.HostAlias>[];
    /**
     * Name servers, search domains and resolver options, which the kubelet adds to those of the cluster's DNS. That DNS
     * stays the first server, so a further one cannot add a private zone. Use `hostAliases` for such names.
     */
    dnsConfig?: pulumi.Input<core.v1.PodDNSConfig>;
}

/** The settings that every long-running Karmada component accepts. */
export interface PartArgs extends PodArgs {
    /** The number of pods. Default: 1. With `highAvailability`, the default is 2, or 3 for etcd. */
    replicas?: number;
    /** The full image reference. It overrides the image that `version` and `images.registry` select. */
    image?: pulumi.Input<string>;
    /**
     * Extra command-line flags, one `--name=value` in each entry. A flag that a typed argument sets is refused. To pass
     * a secret, put it in `env` and write `--name=$(NAME)`.
     */
    extraArgs?: string[];
}

/** @internal */
export const podShape: Shape<PodArgs> = {
    hostNetwork: boolean,
    resources: block<ResourcesArgs>({ requests: amounts, limits: amounts }),
    nodeSelector: labels,
    tolerations: list(input(hostStructure<core.v1.Toleration>())),
    affinity: input(hostStructure<core.v1.Affinity>()),
    topologySpreadConstraints: list(input(hostStructure<core.v1.TopologySpreadConstraint>())),
    priorityClassName: input(objectName),
    podLabels: extraLabels,
    podAnnotations: annotations,
    podSecurityContext: input(hostStructure<core.v1.PodSecurityContext>()),
    serviceAccountName: input(objectName),
    env: environment,
    extraVolumes: volumes,
    extraVolumeMounts: mounts,
    hostAliases: list(input(hostStructure<core.v1.HostAlias>())),
    dnsConfig: input(hostStructure<core.v1.PodDNSConfig>()),
};

/** @internal */
export const partShape: Shape<PartArgs> = { ...podShape, replicas: integer(1, 100), image: input(image), extraArgs };
