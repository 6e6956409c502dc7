import type * as pulumi from "@pulumi/pulumi";
import { port } from "../network/addresses";
import { portRange } from "../network/port-ranges";
import { dnsLabel, labels, labelValue, qualifiedName } from "../validation/kubernetes";
import { boolean, integer, matching, oneOf, text, url } from "../validation/scalars";
import { block, input, list, map, secret } from "../validation/shapes";
import { connectionSchema, KarmadaConnection } from "./connection";
import { ControllerArgs, controllerShape } from "./listeners";
import { MonitoringArgs, monitoringSchema } from "./monitoring";
import { childNamePrefix } from "./name-prefix";
import { kubeconfigContent, pemCertificates } from "./security";
import { ImagePullArgs, imagePullSchema } from "./sources";

export const MemberMode = {
    /** The control plane calls the member's API server. */
    Push: "Push",
    /** An agent in the member calls the control plane. */
    Pull: "Pull",
} as const;
/** Whether the control plane connects to the member, or the member to the control plane. */
export type MemberMode = (typeof MemberMode)[keyof typeof MemberMode];

export const TaintEffect = {
    /** Karmada places no new workload on the member, unless the workload tolerates the taint. */
    NoSchedule: "NoSchedule",
    /** Karmada also evicts the workloads that are on the member, if the control plane has `failover`. */
    NoExecute: "NoExecute",
} as const;
/** What a taint does to workloads that do not tolerate it. */
export type TaintEffect = (typeof TaintEffect)[keyof typeof TaintEffect];

/** A taint on a member's Cluster object. */
export interface TaintArgs {
    /** The taint's key, which tolerations match. */
    key: string;
    /** The taint's value, which tolerations can match. Default: none. */
    value?: string;
    /** What the taint does to workloads that do not tolerate it. */
    effect: TaintEffect;
}

/** The arguments of `KarmadaMember`. The cluster that joins is the one that its Kubernetes provider points to. */
export interface KarmadaMemberArgs {
    /** The control plane's `connection` output. The machine that runs Pulumi must be able to reach its `endpoint`. */
    controlPlane: pulumi.Input<KarmadaConnection>;
    /** The name of the member's Cluster in Karmada. It cannot be changed later. Default: the component's name. */
    clusterName?: pulumi.Input<string>;
    /** The prefix of child resource names. Set it to the old name if you rename the component. Default: its name. */
    namePrefix?: string;
    /** How the member and the plane connect. The member's workloads keep running if you change it. Default: `Push`. */
    mode?: MemberMode;
    /**
     * The URL at which the control plane's pods reach the member's API server. It is required in `Push` mode. In `Pull`
     * mode it is optional, and gives the control plane access to the member too.
     */
    apiEndpoint?: pulumi.Input<string>;
    /** The CA of `apiEndpoint`'s certificate, as PEM. Default: the CA that the member gives to its own pods. */
    caCertificate?: pulumi.Input<string>;
    /**
     * Has the control plane trust the public certificate authorities for `apiEndpoint`, as GKE's DNS endpoint needs. They
     * take the place of the member's own CA, and add to `caCertificate`. The list is Node's, and adds about 1 MB to
     * the stack's state. Default: false.
     */
    publicCertificate?: boolean;
    /** The ClusterRole in the member that Karmada acts with. It must exist already. Default: `cluster-admin`. */
    clusterRole?: pulumi.Input<string>;
    /** The URL of a proxy through which the control plane reaches `apiEndpoint`. Default: no proxy. */
    proxyUrl?: pulumi.Input<string>;
    /**
     * Headers to send to `proxyUrl`, such as `Proxy-Authorization`. Karmada shows them to all who read Clusters, so they are
     * refused in a control plane that has a `KarmadaAccess` or another pull member, unless `shareProxyHeaders` is set.
     * An estimator cannot send them.
     */
    proxyHeaders?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Whether every `KarmadaAccess` and every pull member's agent may see `proxyHeaders`. Default: false. */
    shareProxyHeaders?: boolean;
    /** Labels for the member's Cluster object. Propagation policies can select members by them. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Taints for the member's Cluster object. Default: none. */
    taints?: TaintArgs[];
    /** The member's cloud provider, which propagation policies can use to place workloads. */
    cloudProvider?: pulumi.Input<string>;
    /** The member's region, which propagation policies can use to place workloads. */
    region?: pulumi.Input<string>;
    /** The member's zones, which propagation policies can use to place workloads. */
    zones?: pulumi.Input<pulumi.Input<string>[]>;
    /**
     * Lets a change of `labels`, `taints`, `cloudProvider`, `region` or `zones` delete a PersistentVolumeClaim in a member.
     * Default: false.
     */
    allowClaimDeletion?: boolean;
    /** Makes Karmada delete all that it propagated, even whole namespaces, when the member leaves. Default: false. */
    deleteWorkloadsOnLeave?: boolean;
    /** Increase this number to replace the member's tokens. The old ones stop working. Default: 1. */
    tokenGeneration?: number;
    /**
     * A name that sets the component apart from those with which it shares a Kubernetes provider. It is needed only to move
     * some components of a stack to another control plane while others stay. Default: all with one connection share one.
     */
    sharedProvider?: string;
    /**
     * Creates the read-only account of `estimatorKubeconfig`. Default: false. A member with `apiEndpoint` must set it if the
     * control plane has estimators.
     */
    estimatorAccess?: boolean;
    /**
     * Gives the control plane's cluster proxy an account of its own in the member, which takes seven resources. If it
     * is false, the proxy impersonates users with the account that the control plane already has. Default: true.
     */
    separateImpersonator?: boolean;
    /** How many seconds `pulumi up` waits to reach the control plane, and for the member to be Ready. Default: 300. */
    timeoutSeconds?: number;
    /** In `Pull` mode, the settings of the agent that runs in the member. Its default health port is 10357. */
    agent?: ControllerArgs;
    /** In `Pull` mode, the ports that the agent may listen on. Default: all ports. */
    allowedPorts?: string[];
    /** In `Pull` mode, how the agent's image is pulled. */
    images?: ImagePullArgs;
    /** In `Pull` mode, lets Prometheus discover the agent's metrics. Default: off. */
    monitoring?: MonitoringArgs;
}

/** The arguments of one member's estimator. Give it the host cluster's provider. Its default health port is 10351. */
export interface KarmadaSchedulerEstimatorArgs extends ControllerArgs {
    /** The `connection` output of a control plane that has `scheduler.estimators`. */
    controlPlane: pulumi.Input<KarmadaConnection>;
    /** The member's name in Karmada. */
    clusterName: pulumi.Input<string>;
    /** The prefix of child resource names. Set it to the old name if you rename the component. Default: its name. */
    namePrefix?: string;
    /** A kubeconfig that can read the member, such as its `estimatorKubeconfig` output. Exec plugins do not work. */
    memberKubeconfig: pulumi.Input<string>;
    /** The port to listen on, on all addresses. The Service's port is `scheduler.estimators.port`. Default: 10352. */
    port?: number;
    /** The ports that the estimator may use. Default: all ports. */
    allowedPorts?: string[];
    /** How the estimator's image is pulled. */
    images?: ImagePullArgs;
    /** Lets Prometheus discover the estimator's metrics. Default: off. */
    monitoring?: MonitoringArgs;
    /** How many seconds `pulumi up` waits for the estimator to start. Default: 300. */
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
        publicCertificate: boolean,
        clusterRole: input(text),
        proxyUrl: input(url("http", "https", "socks5")),
        proxyHeaders: input(secret(map(headerName, input(secret(headerValue))))),
        shareProxyHeaders: boolean,
        labels,
        taints: list(
            block<TaintArgs>({ key: qualifiedName, value: labelValue, effect: oneOf(TaintEffect) }, ["key", "effect"]),
        ),
        cloudProvider: input(labelValue),
        region: input(labelValue),
        zones: input(list(input(labelValue))),
        allowClaimDeletion: boolean,
        deleteWorkloadsOnLeave: boolean,
        tokenGeneration: integer(0, Number.MAX_SAFE_INTEGER),
        sharedProvider: dnsLabel,
        estimatorAccess: boolean,
        separateImpersonator: boolean,
        agent: block<ControllerArgs>(controllerShape),
    },
    ["controlPlane"],
);

/** @internal */
export const estimatorSchema = block<KarmadaSchedulerEstimatorArgs>(
    { ...controllerShape, ...shared, memberKubeconfig: input(kubeconfigContent), port },
    ["controlPlane", "clusterName", "memberKubeconfig"],
);
