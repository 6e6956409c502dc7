// Makes keys and certificates with `@pulumi/tls`. They live in the stack's state, and only an `up` renews them.
import { isIP } from "node:net";
import * as pulumi from "@pulumi/pulumi";
import * as tls from "@pulumi/tls";
import { derive, sortedSet } from "../inputs/inputs";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import { LeafRequest } from "./plan";
import { CertificateSettings } from "./settings";

export interface KeyPair {
    certificate: pulumi.Output<string>;
    privateKey: pulumi.Output<string>;
    expiresAt: pulumi.Output<string>;
}

export function createKey(
    scope: Scope,
    { keyAlgorithm }: CertificateSettings,
    role: string,
    options: pulumi.CustomResourceOptions,
): tls.PrivateKey {
    const args = { algorithm: keyAlgorithm, ecdsaCurve: "P256", rsaBits: 3072 };
    return new tls.PrivateKey(childName(scope, role), args, optionsOf(scope, options));
}

export function issueLeaf(scope: Scope, settings: CertificateSettings, leaf: LeafRequest, signer: KeyPair): KeyPair {
    const { validityHours, renewBeforeHours, generation, keyAlgorithm } = settings;
    const { role, commonName, organization, uses, holder } = leaf;
    const name = childName(scope, role);
    const privateKey = createKey(scope, settings, role, { replacementTrigger: generation }).privateKeyPem;
    // The hosts are sorted, because another order would reissue the certificate.
    const [dnsNames, ipAddresses] = [false, true].map((areAddresses) =>
        uses.includes("server_auth")
            ? derive(holder.hosts ?? [], (all) => sortedSet(all.filter((host) => isIP(host) > 0 === areAddresses)))
            : undefined,
    );
    const request = new tls.CertRequest(
        name,
        { privateKeyPem: privateKey, subject: { commonName, organization }, dnsNames, ipAddresses },
        { parent: scope.parent },
    );
    const { certPem, validityEndTime } = new tls.LocallySignedCert(
        name,
        {
            certRequestPem: request.certRequestPem,
            caCertPem: signer.certificate,
            caPrivateKeyPem: signer.privateKey,
            allowedUses: ["digital_signature", ...(keyAlgorithm === "RSA" ? ["key_encipherment"] : []), ...uses],
            validityPeriodHours: validityHours,
            earlyRenewalHours: renewBeforeHours,
        },
        { parent: scope.parent },
    );
    return { certificate: certPem, privateKey, expiresAt: validityEndTime };
}
