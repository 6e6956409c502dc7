import type * as pulumi from "@pulumi/pulumi";
import { port } from "../network/addresses";
import { portRange } from "../network/port-ranges";
import { labels, labelValue, qualifiedName } from "../validation/kubernetes";
import { boolean, integer, matching, oneOf, url } from "../validation/scalars";
import { block, input, list, map, secret } from "../validation/shapes";
import { connectionSchema, KarmadaConnection } from "./connection";
import { ControllerArgs, controllerShape } from "./listeners";
import { MonitoringArgs, monitoringSchema } from "./monitoring";
import { childNamePrefix } from "./name-prefix";
import { kubeconfigText, pemCertificates } from "./security";
import { ImagePullArgs, imagePullSchema } from "./sources";

export const MemberMode = {
    /** The plane calls the member's API. */
    Push: "Push",
    /** An agent in the member calls the plane. */
    Pull: "Pull",
} as const;
/** Which side opens the connection. */
export type MemberMode = (typeof MemberMode)[keyof typeof MemberMode];

export const TaintEffect = {
    /** Nothing new is placed on the member, unless it tolerates the taint. */
    NoSchedule: "NoSchedule",
    /** What is there is also moved away, if the plane has `failover`. */
    NoExecute: "NoExecute",
} as const;
/** What a taint does to workloads that do not tolerate it. */
export type TaintEffect = (typeof TaintEffect)[keyof typeof TaintEffect];

/** A taint of a member. */
export interface TaintArgs {
    /** The key that tolerations name. */
    key: string;
    /** The value that tolerations may name. Default: none. */
    value?: string;
    /** What it does. */
    effect: TaintEffect;
}

/** The arguments of a member. The cluster that joins is that of its Kubernetes provider. */
export interface KarmadaMemberArgs {
    /** The plane's `connection` output. The machine that runs Pulumi must reach the plane's `endpoint`. */
    controlPlane: pulumi.Input<KarmadaConnection>;
    /** Its name in Karmada. It cannot change. Default: the component's name. */
    clusterName?: pulumi.Input<string>;
    /** What the names of its children start with. To rename the component, set this to its old name. Default: its name. */
    namePrefix?: string;
    /** Default: `Push`. It can change, and the member's workloads keep running. */
    mode?: MemberMode;
    /** The URL at which the plane's pods reach its API. Required for `Push`. With `Pull`, it gives the plane access too. */
    apiEndpoint?: pulumi.Input<string>;
    /** The CA of `apiEndpoint`, as PEM. Default: the one that the member gives its own pods. */
    caCertificate?: pulumi.Input<string>;
    /** A proxy through which the plane reaches `apiEndpoint`. */
    proxyUrl?: pulumi.Input<string>;
    /** Headers that the plane sends to `proxyUrl`, such as `Proxy-Authorization`. Whoever can read Clusters sees them. */
    proxyHeaders?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Labels of its Cluster, which placements select. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Taints of its Cluster. */
    taints?: TaintArgs[];
    /** The name of its cloud, for placements. */
    cloudProvider?: pulumi.Input<string>;
    /** Its region, for placements. */
    region?: pulumi.Input<string>;
    /** Its zones, for placements. */
    zones?: pulumi.Input<pulumi.Input<string>[]>;
    /** True has Karmada delete what it put there, whole namespaces included, when the member leaves. Default: false. */
    deleteWorkloadsOnLeave?: boolean;
    /** How long `up` waits to reach the plane, and for the member to be Ready. Default: 300. */
    timeoutSeconds?: number;
    /** With `Pull`, the agent. Its health listener is on 10357 by default. */
    agent?: ControllerArgs;
    /** With `Pull`, the ports that the agent may use. Default: all. */
    allowedPorts?: string[];
    /** With `Pull`, how the agent's image is pulled. */
    images?: ImagePullArgs;
    /** With `Pull`, tells Prometheus of the agent's metrics. Off unless given. */
    monitoring?: MonitoringArgs;
}

/** The arguments of one member's estimator. Its Kubernetes provider is the host's. Its health listener is on 10351 by default. */
export interface KarmadaSchedulerEstimatorArgs extends ControllerArgs {
    /** The `connection` output of a plane that has `scheduler.estimators`. */
    controlPlane: pulumi.Input<KarmadaConnection>;
    /** The member's name in Karmada. */
    clusterName: pulumi.Input<string>;
    /** What the names of its children start with. To rename the component, set this to its old name. Default: its name. */
    namePrefix?: string;
    /** Read access to the member, such as its `estimatorKubeconfig` output. It can run no exec plugin. */
    memberKubeconfig: pulumi.Input<string>;
    /** The port that it listens on, on every address. Its Service's port is the plane's `scheduler.estimators.port`. Default: 10352. */
    port?: number;
    /** The ports that it may use. Default: all. */
    allowedPorts?: string[];
    /** How its image is pulled. */
    images?: ImagePullArgs;
    /** Tells Prometheus of its metrics. Off unless given. */
    monitoring?: MonitoringArgs;
    /** How long `up` waits for it to start. Default: 300. */
    timeoutSeconds?: number;
}

/** @internal */
export const clusterName = matching(
    /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/,
    "is not a cluster name. Set clusterName to at most 48 lower-case letters, digits and inner hyphens.",
    48,
);

const headerName = matching(/^[-\w!#$%&'*+.^`|~]+$/, 'is not the name of a header. Write it as "Proxy-Authorization".');
const headerValue = matching(/^\P{Cc}+$/u, "is not the value of a header. Give one line of text.", 8192);

const shared = {
    controlPlane: connectionSchema,
    clusterName: input(clusterName),
    namePrefix: childNamePrefix,
    allowedPorts: list(portRange),
    images: imagePullSchema,
    monitoring: monitoringSchema,
    timeoutSeconds: integer(10, 86400),
};

/** @internal */
export const memberSchema = block<KarmadaMemberArgs>(
    {
        ...shared,
        mode: oneOf(MemberMode),
        apiEndpoint: input(url("https")),
        caCertificate: input(pemCertificates),
        proxyUrl: input(url("http", "https", "socks5")),
        proxyHeaders: input(secret(map(headerName, input(secret(headerValue))))),
        labels,
        taints: list(
            block<TaintArgs>({ key: qualifiedName, value: labelValue, effect: oneOf(TaintEffect) }, ["key", "effect"]),
        ),
        cloudProvider: input(labelValue),
        region: input(labelValue),
        zones: input(list(input(labelValue))),
        deleteWorkloadsOnLeave: boolean,
        agent: block<ControllerArgs>(controllerShape),
    },
    ["controlPlane"],
);

/** @internal */
export const estimatorSchema = block<KarmadaSchedulerEstimatorArgs>(
    { ...controllerShape, ...shared, memberKubeconfig: input(kubeconfigText), port },
    ["controlPlane", "clusterName", "memberKubeconfig"],
);
