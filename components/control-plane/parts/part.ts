import type * as pulumi from "@pulumi/pulumi";
import type { KarmadaControlPlaneArgs } from "../../arguments/control-plane";
import type { AdvertiseArgs, ExposedServiceArgs } from "../../arguments/listeners";
import { derive } from "../../inputs/inputs";
import type { Access } from "../../karmada/access";
import type { Lease } from "../../karmada/api";
import type { PublishedImage } from "../../karmada/images";
import type { Versions } from "../../karmada/versions";
import { hostAndPort, httpsUrl } from "../../network/addresses";
import type { Listener } from "../../network/listener";
import type { CertificateSettings } from "../../pki/settings";
import type { PkiFile } from "../../pki/table";
import type { Flag } from "../../workloads/flags";
import type { Files } from "../../workloads/mounts";
import type { Binary, FlagRule, Workload, WorkloadArgs, WorkloadDefaults } from "../../workloads/workload";

/** The fields that any part's block of arguments, such as `apiServer` or `scheduler`, may have. */
export interface AnyPartArgs extends WorkloadArgs {
    service?: ExposedServiceArgs;
    advertise?: AdvertiseArgs;
}

/** An API group that a part serves through the API server's aggregation layer. */
export interface ExtensionApi {
    group: string;
    version: string;
    groupPriorityMinimum: number;
    versionPriority: number;
}

/** Describes one program of the control plane. Its certificates, Service, pod, RBAC and checks derive from this. */
export interface PartDefinition extends Binary {
    /** The argument that configures this part. */
    argument: keyof KarmadaControlPlaneArgs;
    /** A part without this method is always enabled. */
    isEnabled?(args: KarmadaControlPlaneArgs): boolean;
    image(plane: Versions): PublishedImage;
    /** The part's flags, except those that its listeners set. */
    flags(plane: Plane, self: Part): Flag[];
    /** Takes the place of `flagRules` where the rules depend on other arguments. */
    flagRulesIn?(plane: PlaneFacts): FlagRule[];
    /** Certificates and keys that the part reads although no flag names them. */
    files?: PkiFile[];
    apis?: ExtensionApi[];
    /** Whether the part stores its objects in etcd. */
    usesEtcd?: boolean;
    /** Whether the part queries the scheduler estimators, if there are any. */
    usesEstimators?: boolean;
    /** Files with no secret content, which the pod mounts in `CONFIG_FOLDER`. */
    configFiles?(plane: Plane): Files;
    /** The suffix of the name of the part's Service. It defaults to the part's name. */
    serviceRole?: string;
    /** Whether the part's Service also routes to pods that are not ready. */
    servesBeforeReady?: boolean;
    /** An init container waits until these parts' Services accept connections and it can read these API paths. */
    waitsFor?: { parts: PartDefinition[]; paths?: string[] };
    /** The Lease in Karmada of a controller or scheduler. `pulumi up` waits until a pod holds it. */
    lease?: Lease;
}

export interface PartService {
    name: string;
    /** The Service's fully qualified DNS name in the host cluster. */
    host: pulumi.Input<string>;
    port: number;
    listener: Listener;
    args: ExposedServiceArgs;
}

/** A part with the user's choices and the defaults applied. */
export interface Part extends Workload {
    definition: PartDefinition;
    args: AnyPartArgs;
    /** The part's rights in the Karmada API. A part that has them gets a client certificate and a kubeconfig. */
    access?: Access;
    service?: PartService;
}

export type ServedPart = Part & { service: PartService };

/** A plane's settings with the defaults applied. They are computed before any resource is created. */
export interface Plane extends Versions, WorkloadDefaults {
    /** How messages name the component. */
    subject: string;
    /** The validated arguments, without defaults. */
    args: KarmadaControlPlaneArgs;
    prefix: string;
    namespace: pulumi.Input<string>;
    clusterDomain: pulumi.Input<string>;
    nodePortRange: string;
    timeoutSeconds: number;
    certificates: CertificateSettings;
    /** The parts that are enabled. */
    parts: Part[];
}

/** What is known of a plane before its parts are resolved. */
export type PlaneFacts = Omit<Plane, "parts">;

export const isServed = (part: Part): part is ServedPart => part.service !== undefined;

export function findPart(plane: Plane, definition: PartDefinition): Part | undefined {
    return plane.parts.find((part) => part.definition === definition);
}

export function servedPart(plane: Plane, definition: PartDefinition): ServedPart {
    const part = findPart(plane, definition);
    if (!part || !isServed(part)) throw new Error(`This plane has no Service for ${definition.name}.`);
    return part;
}

export function serviceHost(
    { namespace, clusterDomain }: Pick<Plane, "namespace" | "clusterDomain">,
    name: string,
): pulumi.Input<string> {
    return derive([namespace, clusterDomain], ([knownNamespace, domain]) => `${name}.${knownNamespace}.svc.${domain}`);
}

export const serviceAddress = ({ host, port }: PartService): pulumi.Input<string> =>
    derive(host, (known) => hostAndPort(known, port));
export const serviceUrl = ({ host, port }: PartService): pulumi.Input<string> =>
    derive(host, (known) => httpsUrl(known, port));

/** A restored plane changes nothing in its members while it has `etcd.restore`. A standby runs no controller at all. */
export const isPaused = ({ args }: Pick<Plane, "args">): boolean => !!args.etcd?.restore && !args.standby;
