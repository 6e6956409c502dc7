import { dnsLabel } from "../validation/kubernetes";
import { oneOf } from "../validation/scalars";
import { block } from "../validation/shapes";

export const Installer = {
    /** `karmadactl init`. */
    Karmadactl: "Karmadactl",
    /** Karmada's Helm chart. */
    Helm: "Helm",
    /** Karmada's operator. */
    Operator: "Operator",
} as const;
/** One of Karmada's own installers. */
export type Installer = (typeof Installer)[keyof typeof Installer];

/** An installation of Karmada in the control plane's namespace, whose data and main CA the control plane starts from. */
export interface TakeOverArgs {
    /** What installed it. */
    installer: Installer;
    /** The name of the Helm release, or of the operator's `Karmada` resource. Default: `karmada`. */
    name?: string;
}

/** What the rehearsal of a takeover found in the old installation, at the time of the copy. */
export interface StandbyReport {
    /** The tag of the old controller manager's image. */
    version: string;
    /** The tag of the old API server's image. */
    kubernetesVersion: string;
    /** The number of Clusters. */
    members: number;
    /** The number of propagation policies and override policies, with and without a namespace. */
    policies: number;
    /** The number of ResourceBindings and ClusterResourceBindings. */
    bindings: number;
    /** What would stop the real takeover, even once the old installation is stopped. */
    blockers: string[];
}

/** @internal */
export const takeOverSchema = block<TakeOverArgs>({ installer: oneOf(Installer), name: dnsLabel }, ["installer"]);
