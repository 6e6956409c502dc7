import type { core } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import {
    annotations,
    dnsLabel,
    extraLabels,
    image,
    labels,
    objectName,
    qualifiedName,
    quantity,
} from "../validation/kubernetes";
import { boolean, integer, matching, verbatim } from "../validation/scalars";
import { block, input, kubernetesObject, list, map, Schema, Shape } from "../validation/shapes";
import { extraArgs } from "./extra-args";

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
    /** Replaces the fixed user, group and `fsGroup` 65532. Give `{}` where the host assigns them, as OpenShift does. */
    podSecurityContext?: pulumi.Input<core.v1.PodSecurityContext>;
    /** An existing ServiceAccount in the host. Its token is not mounted. */
    serviceAccountName?: pulumi.Input<string>;
    /** More environment variables. Merged by name with those in `defaults`. */
    env?: core.v1.EnvVar[];
    /** More volumes. Merged by name with those in `defaults`. */
    extraVolumes?: core.v1.Volume[];
    /** Where to mount `extraVolumes`. Merged by path with those in `defaults`. */
    extraVolumeMounts?: core.v1.VolumeMount[];
}

/** What every long-running part takes. */
export interface PartArgs extends PodArgs {
    /** How many pods run. Default: 1. In a plane with `highAvailability` it is 2, and 3 for etcd. */
    replicas?: number;
    /** The whole image reference. It outranks `version` and `images.registry`. */
    image?: pulumi.Input<string>;
    /** More flags, each as `--name` or `--name=value`. One that a typed argument sets is refused. */
    extraArgs?: string[];
}

const amounts = map(qualifiedName, input(quantity));

const variableName = matching(
    /^(?!PLANE_)[^=\s]+$/,
    'is not a free variable name. Use one with no "=" or space; those that start with PLANE_ are the package\'s.',
);

const volumeName = dnsLabel.refine(
    (name) => !name.startsWith("plane-"),
    'starts with "plane-", as the package\'s own volumes do. Choose another name.',
);

const mountPath = matching(
    /^\/(?!plane(\/|$))/,
    "is not a free mount path. Use an absolute path outside /plane, where the package mounts its own files.",
);

/** @internal */
export const environment: Schema<core.v1.EnvVar[]> = list(
    kubernetesObject<core.v1.EnvVar>(["valueFrom"], ["name"], {
        name: input(variableName),
        value: input(verbatim),
    }),
);

/** @internal */
export const podShape: Shape<PodArgs> = {
    hostNetwork: boolean,
    resources: block<ResourcesArgs>({ requests: amounts, limits: amounts }),
    nodeSelector: labels,
    tolerations: list(
        input(kubernetesObject<core.v1.Toleration>(["key", "operator", "value", "effect", "tolerationSeconds"])),
    ),
    affinity: input(kubernetesObject<core.v1.Affinity>(["nodeAffinity", "podAffinity", "podAntiAffinity"])),
    topologySpreadConstraints: list(
        input(
            kubernetesObject<core.v1.TopologySpreadConstraint>(
                [
                    "maxSkew",
                    "topologyKey",
                    "whenUnsatisfiable",
                    "labelSelector",
                    "matchLabelKeys",
                    "minDomains",
                    "nodeAffinityPolicy",
                    "nodeTaintsPolicy",
                ],
                ["maxSkew", "topologyKey", "whenUnsatisfiable"],
            ),
        ),
    ),
    priorityClassName: input(objectName),
    podLabels: extraLabels,
    podAnnotations: annotations,
    podSecurityContext: input(
        kubernetesObject<core.v1.PodSecurityContext>([
            "runAsUser",
            "runAsGroup",
            "runAsNonRoot",
            "fsGroup",
            "fsGroupChangePolicy",
            "supplementalGroups",
            "supplementalGroupsPolicy",
            "seccompProfile",
            "appArmorProfile",
            "seLinuxOptions",
            "seLinuxChangePolicy",
            "sysctls",
        ]),
    ),
    serviceAccountName: input(objectName),
    env: environment,
    extraVolumes: list(
        kubernetesObject<core.v1.Volume>(
            [
                "configMap",
                "secret",
                "projected",
                "downwardAPI",
                "emptyDir",
                "persistentVolumeClaim",
                "ephemeral",
                "csi",
                "image",
                "hostPath",
                "nfs",
                "iscsi",
                "fc",
            ],
            ["name"],
            { name: input(volumeName) },
        ),
    ),
    extraVolumeMounts: list(
        kubernetesObject<core.v1.VolumeMount>(
            ["readOnly", "recursiveReadOnly", "subPath", "subPathExpr", "mountPropagation"],
            ["name", "mountPath"],
            { name: input(volumeName), mountPath: input(mountPath) },
        ),
    ),
};

/** @internal */
export const partShape: Shape<PartArgs> = {
    ...podShape,
    replicas: integer(1, 100),
    image: input(image),
    extraArgs,
};
