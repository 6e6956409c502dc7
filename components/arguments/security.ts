import { createPrivateKey, X509Certificate } from "node:crypto";
import type * as pulumi from "@pulumi/pulumi";
import { contentOf, FileFormat } from "../validation/file-content";
import { boolean, integer, oneOf } from "../validation/scalars";
import { block, input, secret } from "../validation/shapes";

export const KeyAlgorithm = {
    /** ECDSA with the P-256 curve. */
    ECDSA: "ECDSA",
    /** RSA with 3072 bits. */
    RSA: "RSA",
} as const;
/** The algorithm of the private keys that the package generates. */
export type KeyAlgorithm = (typeof KeyAlgorithm)[keyof typeof KeyAlgorithm];

/** Your own root or intermediate certificate authority. Anyone with a certificate from it can log in to Karmada. */
export interface CertificateAuthorityArgs {
    /** The CA's certificate, as PEM. For an intermediate CA, include the certificates of the CAs above it. */
    certificate: pulumi.Input<string>;
    /** The CA's RSA or ECDSA private key, as PEM without a passphrase. */
    privateKey: pulumi.Input<string>;
}

/** Renewal by cert-manager, which must be installed in the host cluster. It stores the CAs' keys there. */
export interface CertManagerArgs {
    /** Whether cert-manager issues the certificates. Default: true. */
    enabled?: boolean;
    /** How many hours they are valid. They renew after two thirds of that. Default: as for the other certificates. */
    validityHours?: number;
}

/** The control plane's certificates. A leaf certificate is any certificate that is not a CA's. */
export interface CertificatesArgs {
    /** How many hours a leaf certificate is valid. Default: 8760, which is one year. */
    validityHours?: number;
    /** `pulumi up` renews leaf certificates that expire within this many hours. Default: a third of `validityHours`. */
    renewBeforeHours?: number;
    /** The key algorithm. A change replaces the leaf keys, but not the CA or token-signing keys. Default: `ECDSA`. */
    keyAlgorithm?: KeyAlgorithm;
    /** Your own main CA. Only a `rotation` can give it another key or subject. Default: a generated CA. */
    ca?: CertificateAuthorityArgs;
    /** Your own successor of the main CA, for a `rotation`. Move it to `ca` afterwards. Default: a generated CA. */
    nextCa?: CertificateAuthorityArgs;
    /** Lets the host cluster's cert-manager issue the pods' certificates, and renew them with no `pulumi up`. */
    certManager?: CertManagerArgs;
    /** Increase this number to replace the key of every leaf certificate. Default: 1. */
    generation?: number;
}

/** Finds the PEM blocks of one kind, and repairs CRLF line ends, indentation, and `\n` typed as two characters. */
function pemBlocks(text: string, kind: string): string[] {
    const pattern = new RegExp(`-----BEGIN (${kind})-----([\\s\\w+/=]*)-----END \\1-----`, "g");
    return [...text.replace(/\\[rn]/g, "\n").matchAll(pattern)].map(
        ([, label, body]) =>
            `-----BEGIN ${label}-----\n${body.replace(/\s/g, "").replace(/.{1,64}/g, "$&\n")}-----END ${label}-----\n`,
    );
}

/** Returns undefined if `read` throws, as OpenSSL's parsers do on text that they cannot read. */
function orUndefined(read: () => string | undefined): string | undefined {
    try {
        return read();
    } catch {
        return undefined;
    }
}

const PEM: FileFormat = { name: "PEM text", signature: /-----BEGIN / };

/** Chooses the error message: `rule`, or a specific one for a PEM block that has lost its BEGIN and END lines. */
function pemRule(label: string, rule: string): (text: string) => string {
    // A PEM block holds DER, which starts with the byte 0x30 and a length. In base64 that is "MA" to "MI".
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
export const kubeconfigContent = secret(
    contentOf(
        { name: "kubeconfig", signature: /\bclusters"?\s*:/ },
        () => "is not a kubeconfig. Give the YAML or JSON text that `kubectl config view --minify --flatten` prints.",
        (text) => (/^\{|:\s/.test(text) ? text : undefined),
    ),
);

const TEN_YEARS_IN_HOURS = 87600;

const authoritySchema = block<CertificateAuthorityArgs>(
    { certificate: input(pemCertificates), privateKey: input(pemPrivateKey) },
    ["certificate", "privateKey"],
);

/** @internal */
export const certificatesSchema = block<CertificatesArgs>({
    validityHours: integer(1, TEN_YEARS_IN_HOURS),
    renewBeforeHours: integer(0, TEN_YEARS_IN_HOURS),
    keyAlgorithm: oneOf(KeyAlgorithm),
    ca: authoritySchema,
    nextCa: authoritySchema,
    certManager: block<CertManagerArgs>({ enabled: boolean, validityHours: integer(1, TEN_YEARS_IN_HOURS) }),
    generation: integer(0, Number.MAX_SAFE_INTEGER),
});
