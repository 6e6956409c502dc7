import { createPrivateKey, X509Certificate } from "node:crypto";
import type * as pulumi from "@pulumi/pulumi";
import { contentOf, decodeBase64, FileFormat, isPath, pathProblem } from "../validation/file-content";
import { boolean, integer, oneOf, textAs } from "../validation/scalars";
import { block, input, secret } from "../validation/shapes";

export const KeyAlgorithm = {
    /** ECDSA on P-256. */
    ECDSA: "ECDSA",
    /** RSA with 3072 bits. */
    RSA: "RSA",
} as const;
/** The kind of key to make. */
export type KeyAlgorithm = (typeof KeyAlgorithm)[keyof typeof KeyAlgorithm];

/** Your own certificate authority, root or intermediate. Whoever it signs for can log in to Karmada. */
export interface CertificateAuthorityArgs {
    /** The CA's certificate as PEM, with the certificates above it if it is an intermediate. */
    certificate: pulumi.Input<string>;
    /** Its RSA or ECDSA key, as PEM without a passphrase. */
    privateKey: pulumi.Input<string>;
}

/** The plane's certificates. */
export interface CertificatesArgs {
    /** How long a leaf certificate lasts. Default: 8760, a year. */
    validityHours?: number;
    /** An `up` this close to a leaf's expiry renews it. Default: a third of `validityHours`. */
    renewBeforeHours?: number;
    /** Default: `ECDSA`. A later change replaces the leaf keys; the CAs and the token-signing key stay as they are. */
    keyAlgorithm?: KeyAlgorithm;
    /** Takes the place of the generated main CA. It cannot change, except to one reissued with the same key and subject. */
    ca?: CertificateAuthorityArgs;
    /** Raise it to replace every leaf key. Default: 1. */
    generation?: number;
}

/** Encryption of Karmada's Secrets in etcd. */
export interface EncryptionArgs {
    /** False stores new Secrets in clear. The key is kept, so that stored ones stay readable. Default: true. */
    enabled?: boolean;
    /** 32 bytes in base64, as `openssl rand -base64 32` prints. It cannot change. Default: a generated key. */
    key?: pulumi.Input<string>;
}

/** The PEM blocks of one kind, freed of CRLF, indentation, and `\n` typed as two characters. */
function pemBlocks(text: string, kind: string): string[] {
    const pattern = new RegExp(`-----BEGIN (${kind})-----([\\s\\w+/=]*)-----END \\1-----`, "g");
    return [...text.replace(/\\[rn]/g, "\n").matchAll(pattern)].map(
        ([, label, body]) =>
            `-----BEGIN ${label}-----\n${body.replace(/\s/g, "").replace(/.{1,64}/g, "$&\n")}-----END ${label}-----\n`,
    );
}

/** OpenSSL's parsers throw on what they cannot read. */
function orUndefined(read: () => string | undefined): string | undefined {
    try {
        return read();
    } catch {
        return undefined;
    }
}

const PEM: FileFormat = { name: "PEM text", signature: /-----BEGIN / };

/** The rule for PEM text, with another message for a PEM block that has lost its BEGIN and END lines. */
function pemRule(label: string, rule: string): (text: string) => string {
    // DER, which a PEM block holds, starts with the byte 0x30 and a length.
    return (text) =>
        /^M[A-I][\s\w+/=]{60,}$/.test(text)
            ? `is base64 without the lines around it. Give the whole PEM text, from "-----BEGIN ${label}-----" to its END line.`
            : rule;
}

/** @internal */
export const pemCertificates = contentOf(
    PEM,
    pemRule(
        "CERTIFICATE",
        'holds no readable certificate. Give the PEM text itself, from "-----BEGIN CERTIFICATE-----" on.',
    ),
    (text) =>
        orUndefined(
            () =>
                pemBlocks(text, "CERTIFICATE")
                    .map((pem) => new X509Certificate(pem).toString())
                    .join("") || undefined,
        ),
);

/** @internal */
export const pemPrivateKey = secret(
    contentOf(
        PEM,
        pemRule(
            "PRIVATE KEY",
            "is not a readable RSA or ECDSA key. Give it as PEM (PKCS #1, PKCS #8 or SEC 1), without a passphrase.",
        ),
        (text) =>
            orUndefined(() => {
                const key = createPrivateKey(pemBlocks(text, "(?:RSA |EC )?PRIVATE KEY")[0]);
                const isUsable = key.asymmetricKeyType === "rsa" || key.asymmetricKeyType === "ec";
                return isUsable ? key.export({ type: "pkcs8", format: "pem" }).toString() : undefined;
            }),
    ),
);

/** The text of a kubeconfig, which is a map in YAML or JSON. @internal */
export const kubeconfigText = secret(
    contentOf(
        { name: "kubeconfig", signature: /\bclusters"?\s*:/ },
        () => "is not a kubeconfig. Give the YAML or JSON text that `kubectl config view --minify --flatten` prints.",
        (text) => (/^\{|:\s/.test(text) ? text : undefined),
    ),
);

const TEN_YEARS_IN_HOURS = 87600;

/** @internal */
export const certificatesSchema = block<CertificatesArgs>({
    validityHours: integer(1, TEN_YEARS_IN_HOURS),
    renewBeforeHours: integer(0, TEN_YEARS_IN_HOURS),
    keyAlgorithm: oneOf(KeyAlgorithm),
    ca: block<CertificateAuthorityArgs>({ certificate: input(pemCertificates), privateKey: input(pemPrivateKey) }, [
        "certificate",
        "privateKey",
    ]),
    generation: integer(0, Number.MAX_SAFE_INTEGER),
});

const isEncryptionKey = (text: string): boolean => /^[A-Za-z0-9+/]{43}=?$/.test(text);

function encryptionKeyRule(text: string): string {
    if (isEncryptionKey(decodeBase64(text))) {
        return "is a key that was encoded in base64 twice, as in a Secret's data. Decode it once with `base64 --decode`.";
    }
    const rule = "is not 32 bytes in base64. Make one with `openssl rand -base64 32`.";
    return isPath(text) ? pathProblem("key") : rule;
}

const encryptionKey = textAs(encryptionKeyRule, (text) =>
    isEncryptionKey(text) ? Buffer.from(text, "base64").toString("base64") : undefined,
);

/** @internal */
export const encryptionSchema = block<EncryptionArgs>({ enabled: boolean, key: input(secret(encryptionKey)) });
