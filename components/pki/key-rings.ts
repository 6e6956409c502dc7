import * as pulumi from "@pulumi/pulumi";
import * as tls from "@pulumi/tls";
import { childName } from "../resources/names";
import { optionsOf, protectionOf, Scope } from "../resources/scope";
import { EncryptionRing } from "./encryption";
import { PkiPlan } from "./plan";
import { CertificateSettings } from "./settings";
import { Authority } from "./supplied-authority";
import { AUTHORITIES, AuthorityName } from "./table";
import { createKey } from "./tls-issuer";

/** The versions of one key that a plane knows. */
export interface KeyRing<Key> {
    /** The key that signs or encrypts. */
    active: Key;
    /** All keys that verify or decrypt, the active one included. */
    accepted: Key[];
}

/** A plane's long-lived keys. */
export interface KeyRings {
    /** Has only the CAs that the plane needs. */
    authorities: Record<AuthorityName, KeyRing<Authority>>;
    /** Signs the tokens of ServiceAccounts. */
    token: KeyRing<tls.PrivateKey>;
    encryption: EncryptionRing;
}

export const ringOf = <Key>(key: Key): KeyRing<Key> => ({ active: key, accepted: [key] });

/** One PEM field of every accepted key, as a single text. */
export function bundleOf<Key>(
    { accepted }: KeyRing<Key>,
    pem: (key: Key) => pulumi.Output<string>,
): pulumi.Output<string> {
    return pulumi.all(accepted.map(pem)).apply((texts) => texts.join(""));
}

/** Replacing a CA cuts off every member and kubeconfig at once, so a generated one outlasts the plane. */
const AUTHORITY_HOURS = 25 * 8766;

export function createKeyRings(
    scope: Scope,
    settings: CertificateSettings,
    plan: PkiPlan,
    supplied: Authority | undefined,
): Omit<KeyRings, "encryption"> {
    const authorities = plan.authorities.map((name) => {
        const authority = (name === "ca" && supplied) || createAuthority(scope, settings, name);
        warnIfExpiring(scope, settings, name, authority, authority === supplied);
        return [name, ringOf(authority)];
    });
    const token = createLongLivedKey(scope, settings, "token", protectionOf(scope));
    return { authorities: Object.fromEntries(authorities), token: ringOf(token) };
}

function createAuthority(scope: Scope, settings: CertificateSettings, name: AuthorityName): Authority {
    // The estimators' CA is deleted when they are switched off, and a new one costs only their restart.
    const protection = name === "estimator-ca" ? {} : protectionOf(scope);
    const privateKey = createLongLivedKey(scope, settings, name, protection).privateKeyPem;
    const { certPem, validityEndTime } = new tls.SelfSignedCert(
        childName(scope, name),
        {
            privateKeyPem: privateKey,
            subject: AUTHORITIES[name],
            isCaCertificate: true,
            allowedUses: ["cert_signing", "crl_signing", "digital_signature"],
            validityPeriodHours: AUTHORITY_HOURS,
        },
        optionsOf(scope, protection),
    );
    return { certificate: certPem, chain: certPem, privateKey, expiresAt: validityEndTime };
}

/** A key that stays as it was made, whatever `keyAlgorithm` says later. */
function createLongLivedKey(
    scope: Scope,
    settings: CertificateSettings,
    role: string,
    protection: pulumi.ResourceOptions,
): tls.PrivateKey {
    return createKey(scope, settings, role, { ignoreChanges: ["algorithm"], ...protection });
}

function warnIfExpiring(
    scope: Scope,
    settings: CertificateSettings,
    name: string,
    ca: Authority,
    isSupplied: boolean,
): void {
    ca.expiresAt.apply(async (expiresAt) => {
        if (!(Date.parse(expiresAt) < Date.now() + settings.validityHours * 3_600_000)) return;
        const cure = isSupplied ? "Reissue certificates.ca with the same key and subject" : "Move to a new plane";
        const warning = `A certificate issued now would outlive its CA (${name}), which expires on ${expiresAt}. ${cure} before then.`;
        await pulumi.log.warn(warning, scope.parent);
    });
}
