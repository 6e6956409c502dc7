// Real certificates, for tests that read or serve them.
import { createPrivateKey, createPublicKey, generateKeyPairSync, X509Certificate } from "node:crypto";
import { KJUR } from "jsrsasign";

export interface KeyPair {
    certificate: string;
    privateKey: string;
}

/** Generates a private key in the traditional PEM format: PKCS #1 for RSA, and SEC 1 for ECDSA. */
export function newKey(kind: "rsa" | "ec" = "ec"): string {
    const { privateKey } =
        kind === "rsa"
            ? generateKeyPairSync("rsa", { modulusLength: 2048 })
            : generateKeyPairSync("ec", { namedCurve: "P-256" });
    return privateKey.export({ type: kind === "rsa" ? "pkcs1" : "sec1", format: "pem" }).toString();
}

interface Request {
    privateKey?: string;
    days?: number;
    issuer?: KeyPair;
    /** The IP address that a leaf certificate is for. Without it, the certificate is a CA's. */
    address?: string;
}

const inDays = (days: number) =>
    new Date(Date.now() + days * 86_400_000).toISOString().replace(/^\d\d|[-:T]|\.\d+/g, "");

export function issue(subject: string, { privateKey = newKey(), days = 3650, issuer, address }: Request = {}): KeyPair {
    const signer = createPrivateKey(issuer?.privateKey ?? privateKey);
    const authority = [
        { extname: "basicConstraints", critical: true, cA: true },
        { extname: "keyUsage", names: ["keyCertSign"] },
    ];
    const certificate = new KJUR.asn1.x509.Certificate({
        serial: { int: Math.ceil(Math.random() * 1e9) },
        subject: { str: `/CN=${subject}` },
        issuer: { str: `/${issuer ? new X509Certificate(issuer.certificate).subject : `CN=${subject}`}` },
        notbefore: inDays(-10),
        notafter: inDays(days),
        sbjpubkey: createPublicKey(privateKey).export({ type: "spki", format: "pem" }),
        ext: address ? [{ extname: "subjectAltName", array: [{ ip: address }] }] : authority,
        sigalg: signer.asymmetricKeyType === "rsa" ? "SHA256withRSA" : "SHA256withECDSA",
        cakey: signer.export({ type: "pkcs8", format: "pem" }),
    });
    return { privateKey, certificate: new X509Certificate(certificate.getPEM()).toString() };
}
