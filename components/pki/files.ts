import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { sortedSet } from "../inputs/inputs";
import { whenMocked } from "../inputs/mocks";
import { Scope } from "../resources/scope";
import { createSecret, Files, Mount, PKI_FOLDER } from "../workloads/mounts";
import { requestFromCertManager } from "./cert-manager";
import { encryptionConfiguration } from "./encryption";
import { bundleOf, KeyRings } from "./key-rings";
import { LeafRequest, PkiPlan } from "./plan";
import { CertificateSettings } from "./settings";
import { issueLeaf, pairFiles } from "./tls-issuer";
import { KeyPair } from "./types";

/** A plane's PKI, once everything in its plan has been issued. */
export interface Pki extends KeyRings {
    /** The leaf certificates that Pulumi issues, by their role. */
    leaves: Record<string, KeyPair>;
    /** The files whose contents Pulumi has, by the holder's name. */
    files: Record<string, Files>;
    /** The files that cert-manager keeps in Secrets, by the holder's name. */
    projections: Record<string, k8s.types.input.core.v1.VolumeProjection[]>;
    /** When the first certificate expires that only an `up` can renew, in RFC 3339. */
    expiresAt: pulumi.Output<string>;
}

/** Issues each leaf certificate, and collects the files of each holder, which is a program or user that gets keys. */
export function issuePki(scope: Scope, plan: PkiPlan, rings: KeyRings, settings: CertificateSettings): Pki {
    const renewable = plan.leaves.filter(({ needsUp }) => settings.certManager && !needsUp);
    const requested = requestFromCertManager(scope, settings, rings, renewable);
    const issued = plan.leaves.filter((leaf) => !requested.has(leaf));
    const leaves = Object.fromEntries(
        issued.map((leaf) => {
            const signer = rings.authorities[leaf.authority].active;
            return [leaf.role, issueLeaf(scope, settings, leaf, signer)];
        }),
    );
    const shared = sharedFiles(rings);
    const signers = Object.values(rings.authorities).map(({ active }) => active);
    const expiresAt = earliest([...signers, ...Object.values(leaves)].map((each) => whenMocked(each.expiresAt, "")));
    const pki: Pki = { ...rings, leaves, files: {}, projections: {}, expiresAt };
    for (const holder of plan.holders) {
        const isOwn = (leaf: LeafRequest): boolean => leaf.holder === holder;
        const all = Object.assign(
            {},
            shared,
            ...issued.filter(isOwn).map(({ kind, role }) => pairFiles(kind, leaves[role])),
        );
        const names = sortedSet(holder.files).filter((name) => name in all);
        pki.files[holder.name] = Object.fromEntries(names.map((name) => [name, all[name]]));
        pki.projections[holder.name] = renewable.filter(isOwn).flatMap((leaf) => requested.get(leaf) ?? []);
    }
    return pki;
}

/** Creates a Secret with a holder's files, and mounts it in one folder with the Secrets that cert-manager fills. */
export function pkiMount(scope: Scope, { files, projections }: Pki, holder: string, role = PKI_FOLDER): Mount {
    const name = createSecret(scope, holder, role, files[holder]);
    const sources = [{ secret: { name } }, ...projections[holder]];
    return {
        folder: PKI_FOLDER,
        source: sources.length > 1 ? { projected: { sources } } : { secret: { secretName: name } },
    };
}

/** The files that have the same content for every holder that asks for them. */
function sharedFiles({ authorities, token, encryption, imported }: KeyRings): Files {
    const bundles = Object.entries(authorities).map(([name, ring]) => [
        `${name}.crt`,
        bundleOf(ring, (ca) => ca.certificate),
    ]);
    return {
        ...Object.fromEntries(bundles),
        "ca-signer.crt": authorities.ca.active.certificate,
        "ca.key": authorities.ca.active.privateKey,
        "token.key": token.active.privateKeyPem,
        "token.pub": pulumi.concat(
            bundleOf(token, (key) => key.publicKeyPem),
            imported.apply(({ tokenPublicKey = "" }) => tokenPublicKey),
        ),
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
