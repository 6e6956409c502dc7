import { createPrivateKey, X509Certificate } from "node:crypto";
import * as pulumi from "@pulumi/pulumi";
import { sha256 } from "../inputs/digest";
import { reveal } from "../inputs/inputs";
import { isMocked } from "../inputs/mocks";
import { Problem, problemIf, refuse } from "../validation/problems";
import { KeyPair, SuppliedCa } from "./types";

/** A CA. Pods trust only its `certificate` and not the chain, so that another CA under the same root cannot log in. */
export interface Authority extends KeyPair {
    /** The certificate with those above it, which clients built on OpenSSL need. */
    chain: pulumi.Output<string>;
}

export interface SuppliedAuthority extends Authority, Pick<SuppliedCa, "path" | "generation"> {
    /** The CA's subject and the hash of its public key. Both stay the same when the CA is reissued. */
    identity: pulumi.Output<string>;
}

/** The certificate in a chain that a private key belongs to. */
export function signerOf(chain: string, privateKey: string): X509Certificate | undefined {
    const key = createPrivateKey(privateKey);
    return chain
        .split(/(?=-----BEGIN )/)
        .map((pem) => new X509Certificate(pem))
        .find((certificate) => certificate.checkPrivateKey(key));
}

export function suppliedAuthorityProblems(path: string, chain: string, privateKey: string): Problem[] {
    const signer = signerOf(chain, privateKey);
    if (!signer) {
        const message = `does not belong to ${path}.certificate. Give the key that the CA was made with.`;
        return [{ path: `${path}.privateKey`, message }];
    }
    const problem = (message: string): Problem => ({
        path: `${path}.certificate`,
        value: subjectOf(signer),
        message,
    });
    return [
        ...problemIf(!signer.ca, problem("is not a CA. Give a certificate with CA:TRUE that may sign certificates.")),
        ...problemIf(
            Date.parse(signer.validTo) <= Date.now(),
            problem(`expired on ${signer.validTo}. Reissue it with the same key and subject.`),
        ),
        ...problemIf(
            Date.parse(signer.validFrom) > Date.now(),
            problem(`is not valid before ${signer.validFrom}. Check this machine's clock, or reissue it.`),
        ),
    ];
}

export function readSuppliedAuthority(subject: string, args: SuppliedCa): SuppliedAuthority {
    const facts = reveal(
        pulumi.all([args.certificate, args.privateKey]).apply(([chain, privateKey]) => {
            refuse(subject, suppliedAuthorityProblems(args.path, chain, privateKey));
            const signer = signerOf(chain, privateKey) as X509Certificate;
            const certificate = signer.toString();
            const identity = `${subjectOf(signer)} ${publicKeyPin(signer)}`;
            return {
                certificate,
                chain: certificate + chain.replace(certificate, ""),
                expiresAt: signer.validTo,
                identity,
            };
        }),
    );
    const { certificate, chain, expiresAt, identity } = facts;
    return { ...args, certificate, chain, expiresAt, identity, privateKey: pulumi.secret(args.privateKey) };
}

const subjectOf = (certificate: X509Certificate): string => (certificate.subject ?? "").replaceAll("\n", ", ");

/** The hash that `karmadactl register` takes. */
export function publicKeyPin({ publicKey }: X509Certificate): string {
    return `sha256:${sha256(publicKey.export({ type: "spki", format: "der" }))}`;
}

/** Reads a fact from a CA's certificate. Mocks may give no real certificate, and the fact is then empty. */
export function factOf(ca: Authority, read: (certificate: X509Certificate) => string): pulumi.Output<string> {
    const isReal = (pem?: string): boolean | undefined => !isMocked() || pem?.includes("CERTIFICATE-----\nMI");
    return ca.certificate.apply((pem) => (isReal(pem) ? read(new X509Certificate(pem)) : ""));
}
