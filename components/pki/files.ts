import * as pulumi from "@pulumi/pulumi";
import { sortedSet } from "../inputs/inputs";
import { whenMocked } from "../inputs/mocks";
import { Scope } from "../resources/scope";
import { Files } from "../workloads/mounts";
import { encryptionConfiguration } from "./encryption";
import { bundleOf, KeyRings } from "./key-rings";
import { Holder, PkiPlan } from "./plan";
import { CertificateSettings } from "./settings";
import { issueLeaf, KeyPair } from "./tls-issuer";

/** A plane's PKI, once everything in its plan has been issued. */
export interface Pki extends KeyRings {
    /** The leaf certificates, by their role. */
    leaves: Record<string, KeyPair>;
    /** The contents of each holder's files, by the holder's name. */
    files: Record<string, Files>;
    /** When the first of its certificates expires, in RFC 3339. */
    expiresAt: pulumi.Output<string>;
}

/** Issues the plan's leaves, each in the scope that `scopeOf` gives for its holder, and fills every holder's files. */
export function issuePki(
    plan: PkiPlan,
    rings: KeyRings,
    settings: CertificateSettings,
    scopeOf: (holder: Holder) => Scope,
): Pki {
    const leaves = Object.fromEntries(
        plan.leaves.map((leaf) => {
            const signer = rings.authorities[leaf.authority].active;
            return [leaf.role, issueLeaf(scopeOf(leaf.holder), settings, leaf, signer)];
        }),
    );
    const shared = sharedFiles(rings);
    const files = plan.holders.map((holder) => {
        const own = plan.leaves.filter((leaf) => leaf.holder === holder);
        const all = Object.assign({}, shared, ...own.map(({ kind, role }) => pairFiles(kind, leaves[role])));
        return [holder.name, Object.fromEntries(sortedSet(holder.files).map((name) => [name, all[name]]))];
    });
    const signers = Object.values(rings.authorities).map(({ active }) => active);
    const expiresAt = earliest([...signers, ...Object.values(leaves)].map((each) => whenMocked(each.expiresAt, "")));
    return { ...rings, leaves, files: Object.fromEntries(files), expiresAt };
}

export function pairFiles(stem: string, { certificate, privateKey }: KeyPair): Files {
    return { [`${stem}.crt`]: certificate, [`${stem}.key`]: privateKey };
}

/** The files that have the same content for every holder that asks for them. */
function sharedFiles({ authorities, token, encryption }: KeyRings): Files {
    const bundles = Object.entries(authorities).map(([name, ring]) => [
        `${name}.crt`,
        bundleOf(ring, (ca) => ca.certificate),
    ]);
    return {
        ...Object.fromEntries(bundles),
        "ca.key": authorities.ca.active.privateKey,
        "token.key": token.active.privateKeyPem,
        "token.pub": bundleOf(token, (key) => key.publicKeyPem),
        "encryption.json": encryptionConfiguration(encryption),
    };
}

function earliest(times: pulumi.Output<string>[]): pulumi.Output<string> {
    return pulumi.all(times).apply((known) => {
        const [first] = known.filter(Boolean).sort((a, b) => Date.parse(a) - Date.parse(b));
        return first ? timestampOf(first) : "";
    });
}

/** A time in RFC 3339 and in UTC, to the second, as Kubernetes writes it. */
export const timestampOf = (time: string): string => new Date(time).toISOString().replace(/\.\d+/, "");
