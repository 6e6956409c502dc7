import * as pulumi from "@pulumi/pulumi";
import * as tls from "@pulumi/tls";
import { childName } from "../resources/names";
import { optionsOf, protectionOf, Scope } from "../resources/scope";
import { EncryptionRing } from "./encryption";
import { ImportedKeys, importedOr } from "./imported";
import { PkiPlan } from "./plan";
import { generationsOf, withGeneration } from "./rotation";
import { CertificateSettings } from "./settings";
import { Authority, SuppliedAuthority } from "./supplied-authority";
import { AUTHORITIES, AuthorityName } from "./table";
import { createKey } from "./tls-issuer";
import { KeyRing } from "./types";

/** A plane's long-lived keys. */
export interface KeyRings {
    /** Has only the CAs that the plane needs. */
    authorities: Record<AuthorityName, KeyRing<Authority>>;
    /** Signs the tokens of ServiceAccounts. */
    token: KeyRing<tls.PrivateKey>;
    encryption: EncryptionRing;
    imported: pulumi.Output<ImportedKeys>;
}

/** One PEM field of every accepted key, as a single text. */
export function bundleOf<Key>(
    { accepted }: KeyRing<Key>,
    pem: (key: Key) => pulumi.Output<string>,
): pulumi.Output<string> {
    return pulumi.all(accepted.map(pem)).apply((texts) => texts.join(""));
}

/** A generated CA outlasts the plane, so that no plane depends on being rotated. */
const AUTHORITY_HOURS = 25 * 8766;

/** Creates the CAs and the token key of each generation that is in use. */
export function createKeyRings(
    base: Scope,
    settings: CertificateSettings,
    plan: PkiPlan,
    supplied: SuppliedAuthority[],
    imported: pulumi.Output<ImportedKeys>,
): Omit<KeyRings, "encryption"> {
    const generations = generationsOf(settings.rotation);
    const ringOf = <Key>(create: (scope: Scope, generation: number) => Key): KeyRing<Key> => {
        // Only the keys that sign are protected, because the next phase, or a step back, deletes the others.
        const accepted = generations.accepted.map((generation) =>
            create({ ...base, protectsData: base.protectsData && generation === generations.active }, generation),
        );
        return { active: accepted[generations.accepted.indexOf(generations.active)], accepted };
    };
    const authorities = plan.authorities.map((name) => [
        name,
        ringOf((scope, generation) => {
            const given = name === "ca" ? supplied.find((ca) => ca.generation === generation) : undefined;
            const own = given ?? createAuthority(scope, settings, name, generation);
            const authority = name === "ca" && generation === 1 && !given ? importedOr(imported, own) : own;
            // A CA that a rotation is replacing needs no warning.
            if (generation === settings.rotation.generation)
                warnIfExpiring(scope, settings, name, authority, given?.path);
            return authority;
        }),
    ]);
    const token = ringOf((scope, generation) =>
        createLongLivedKey(scope, settings, withGeneration("token", generation)),
    );
    return { authorities: Object.fromEntries(authorities), token, imported };
}

function createAuthority(
    given: Scope,
    settings: CertificateSettings,
    name: AuthorityName,
    generation: number,
): Authority {
    // The estimators' CA is deleted when they are switched off, and a new one costs only their restart.
    const scope = name === "estimator-ca" ? { ...given, protectsData: false } : given;
    const role = withGeneration(name, generation);
    const privateKey = createLongLivedKey(scope, settings, role).privateKeyPem;
    const { certPem, validityEndTime } = new tls.SelfSignedCert(
        childName(scope, role),
        {
            privateKeyPem: privateKey,
            // Some TLS libraries try only the first trusted CA with a given subject, so each generation has its own.
            subject: { commonName: withGeneration(AUTHORITIES[name].commonName, generation) },
            isCaCertificate: true,
            allowedUses: ["cert_signing", "crl_signing", "digital_signature"],
            validityPeriodHours: AUTHORITY_HOURS,
        },
        optionsOf(scope, protectionOf(scope)),
    );
    return { certificate: certPem, chain: certPem, privateKey, expiresAt: validityEndTime };
}

/** A key that stays as it was made, whatever `keyAlgorithm` says later. */
function createLongLivedKey(scope: Scope, settings: CertificateSettings, role: string): tls.PrivateKey {
    return createKey(scope, settings, role, { ignoreChanges: ["algorithm"], ...protectionOf(scope) });
}

/** `path` is the argument that supplies the CA, if one does. */
function warnIfExpiring(scope: Scope, settings: CertificateSettings, name: string, ca: Authority, path?: string): void {
    ca.expiresAt.apply(async (expiresAt) => {
        if (!(Date.parse(expiresAt) < Date.now() + settings.validityHours * 3_600_000)) return;
        const cure = path ? `Reissue ${path} with the same key and subject` : "Replace it with a `rotation`";
        const warning = `A certificate issued now would outlive its CA (${name}), which expires on ${expiresAt}. ${cure} before then.`;
        await pulumi.log.warn(warning, scope.parent);
    });
}
