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
import type { FlagRule } from "../../workloads/flag-rules";
import type { Flag } from "../../workloads/flags";
import type { Files } from "../../workloads/mounts";
import type { Binary, Workload, WorkloadArgs, WorkloadDefaults } from "../../workloads/workload";

/** Everything that the parts' blocks of arguments may have in common. */
export interface AnyPartArgs extends WorkloadArgs {
    service?: ExposedServiceArgs;
    advertise?: AdvertiseArgs;
}

/** An API that the API server hands on to a part. */
export interface ExtensionApi {
    group: string;
    version: string;
    groupPriorityMinimum: number;
    versionPriority: number;
}

/** All that is one part's own. Its keys, Service, pod, RBAC and checks follow from this. */
export interface PartDefinition extends Binary {
    /** Its block in the arguments. */
    argument: keyof KarmadaControlPlaneArgs;
    /** Default: always. */
    isEnabled?(args: KarmadaControlPlaneArgs): boolean;
    image(plane: Versions): PublishedImage;
    /** Its flags, other than those of its listeners. */
    flags(plane: Plane, self: Part): Flag[];
    /** Takes the place of `flagRules` where the rules depend on other arguments. */
    flagRulesIn?(plane: PlaneFacts): FlagRule[];
    /** Files that it reads although no flag names them. */
    files?: PkiFile[];
    /** A part that has this gets a client certificate and a kubeconfig. */
    access?: Access;
    apis?: ExtensionApi[];
    /** Whether it keeps its objects in etcd. */
    usesEtcd?: boolean;
    /** Whether it asks the estimators, if there are any. */
    usesEstimators?: boolean;
    /** Files that are no secret. It finds them in `CONFIG_FOLDER`. */
    configFiles?(plane: Plane): Files;
    /** Default: the part's name. */
    serviceRole?: string;
    /** Whether its Service leads to pods that are not ready. */
    servesBeforeReady?: boolean;
    /** The parts whose Services must answer before it starts, and the API paths that it must be able to read. */
    waitsFor?: { parts: PartDefinition[]; paths?: string[] };
    /** Its leader lease in Karmada. `up` waits until that is held. */
    lease?: Lease;
}

export interface PartService {
    name: string;
    /** Its full DNS name in the host. */
    host: pulumi.Input<string>;
    port: number;
    listener: Listener;
    args: ExposedServiceArgs;
}

/** A part with the user's choices and the defaults applied. */
export interface Part extends Workload {
    definition: PartDefinition;
    args: AnyPartArgs;
    service?: PartService;
}

export type ServedPart = Part & { service: PartService };

/** A plane's resolved settings. No resource exists yet. */
export interface Plane extends Versions, WorkloadDefaults {
    /** How messages name the component. */
    subject: string;
    /** The arguments in their clean form, without defaults. */
    args: KarmadaControlPlaneArgs;
    prefix: string;
    namespace: pulumi.Input<string>;
    clusterDomain: pulumi.Input<string>;
    nodePortRange: string;
    timeoutSeconds: number;
    certificates: CertificateSettings;
    /** Those that are switched on. */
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
