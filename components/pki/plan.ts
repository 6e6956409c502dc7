import { isIP } from "node:net";
import * as pulumi from "@pulumi/pulumi";
import { derive, sortedSet } from "../inputs/inputs";
import { AUTHORITIES, AuthorityName, LeafKind, LeafName, LEAVES } from "./table";

/** A part, a Job or a client that needs keys and certificates. */
export interface Holder {
    name: string;
    /** The files that it reads. Each is a `PkiFile`. */
    files: string[];
    /** The common name of its certificates. Default: `userOf(name)`. */
    user?: string;
    /** The DNS names and IP addresses under which it serves. */
    hosts?: pulumi.Input<pulumi.Input<string>[]>;
}

/** One certificate with a key of its own. */
export interface LeafRequest extends LeafKind {
    /** What the names of its resources end with. */
    role: string;
    kind: LeafName;
    commonName: string;
    holder: Holder;
}

/** Everything that a plane's PKI consists of. No resource exists yet. */
export interface PkiPlan {
    holders: Holder[];
    authorities: AuthorityName[];
    leaves: LeafRequest[];
}

export const userOf = (holder: string): string => `system:karmada:${holder}`;

const stemsOf = ({ files }: Holder): string[] => sortedSet(files.map((file) => file.split(".")[0]));
const isLeafName = (stem: string): stem is LeafName => stem in LEAVES;

/** Works out which CAs and certificates are needed for the holders' files. */
export function planPki(holders: Holder[]): PkiPlan {
    const leaves = holders.flatMap((holder) =>
        stemsOf(holder)
            .filter(isLeafName)
            .map((kind) => ({
                role: holder.name === kind ? kind : `${holder.name}-${kind}`,
                commonName: holder.user ?? userOf(holder.name),
                ...LEAVES[kind],
                kind,
                holder,
            })),
    );
    const needed = [...holders.flatMap(stemsOf), ...leaves.map(({ authority }) => authority)];
    const authorities = (Object.keys(AUTHORITIES) as AuthorityName[]).filter((name) => needed.includes(name));
    return { holders, authorities, leaves };
}

/** The subject alternative names of a server's certificate. They are sorted, because another order would reissue it. */
export function alternativeNamesOf({
    uses,
    holder,
}: LeafRequest): Partial<Record<"dnsNames" | "ipAddresses", pulumi.Input<string[]>>> {
    const hosts = (areAddresses: boolean): pulumi.Input<string[]> =>
        derive(holder.hosts ?? [], (all) => sortedSet(all.filter((host) => isIP(host) > 0 === areAddresses)));
    return uses.includes("server_auth") ? { dnsNames: hosts(false), ipAddresses: hosts(true) } : {};
}
