// Makes keys and certificates with `@pulumi/tls`. They live in the stack's state, and only an `up` renews them.
import * as pulumi from "@pulumi/pulumi";
import * as tls from "@pulumi/tls";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import { Files } from "../workloads/mounts";
import { alternativeNamesOf, LeafRequest } from "./plan";
import { generationsOf } from "./rotation";
import { CertificateSettings } from "./settings";
import { KeyPair } from "./types";

export function createKey(
    scope: Scope,
    { keyAlgorithm }: CertificateSettings,
    role: string,
    options: pulumi.CustomResourceOptions,
): tls.PrivateKey {
    const args = { algorithm: keyAlgorithm, ecdsaCurve: "P256", rsaBits: 3072 };
    return new tls.PrivateKey(childName(scope, role), args, optionsOf(scope, options));
}

/** Changes when every leaf needs a new key: on the user's request, and when a rotation switches to new CAs. */
export function leafGeneration({ generation, rotation }: CertificateSettings): number | string {
    const signer = generationsOf(rotation).active;
    return signer === 1 ? generation : `${generation} under CA ${signer}`;
}

export function issueLeaf(scope: Scope, settings: CertificateSettings, leaf: LeafRequest, signer: KeyPair): KeyPair {
    const { validityHours, renewBeforeHours, keyAlgorithm } = settings;
    const { role, commonName, organization, uses } = leaf;
    const name = childName(scope, role);
    const privateKey = createKey(scope, settings, role, { replacementTrigger: leafGeneration(settings) }).privateKeyPem;
    const request = new tls.CertRequest(
        name,
        { privateKeyPem: privateKey, subject: { commonName, organization }, ...alternativeNamesOf(leaf) },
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

export function pairFiles(stem: string, { certificate, privateKey }: KeyPair): Files {
    return { [`${stem}.crt`]: certificate, [`${stem}.key`]: privateKey };
}
