// Hands leaf certificates to the host's cert-manager, which renews them in place with no `up`.
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { digestOf } from "../inputs/digest";
import { derive, reveal, valueIfKnown } from "../inputs/inputs";
import { REVISION, REVISION_PATH } from "../provider/autonaming";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { awaitedOptionsOf, optionsOf, Prerequisite, Scope } from "../resources/scope";
import { problemIf, refuse } from "../validation/problems";
import { createSecret } from "../workloads/mounts";
import { unlessEmpty } from "../workloads/pod";
import { KeyRings } from "./key-rings";
import { alternativeNamesOf, LeafRequest } from "./plan";
import { generationsOf, withGeneration } from "./rotation";
import { CertificateSettings } from "./settings";
import { leafGeneration, pairFiles } from "./tls-issuer";
import { KeyPair } from "./types";

const GROUP = "cert-manager.io";

type Projection = k8s.types.input.core.v1.VolumeProjection;

/** Creates an Issuer for each CA that the leaves need, and a Certificate for each leaf. Gives each leaf's files. */
export function requestFromCertManager(
    scope: Scope,
    settings: CertificateSettings,
    { authorities }: KeyRings,
    leaves: LeafRequest[],
): Map<LeafRequest, Projection> {
    const generation = generationsOf(settings.rotation).active;
    const names = [...new Set(leaves.map(({ authority }) => authority))];
    const issuers = Object.fromEntries(
        names.map((name) => [name, createIssuer(scope, withGeneration(name, generation), authorities[name].active)]),
    );
    return new Map(leaves.map((leaf) => [leaf, createCertificate(scope, settings, leaf, issuers[leaf.authority])]));
}

function createIssuer(scope: Scope, role: string, ca: KeyPair): pulumi.Output<string> {
    const spec = { ca: { secretName: createSecret(scope, role, "issuer", pairFiles("tls", ca)) } };
    return createWhenReady(scope, "Issuer", role, role, spec).metadata.name;
}

/**
 * Each version of a request gets a new Certificate and a new Secret. The pods therefore roll only once the certificate
 * exists, and `up` does not end before all of them have it. Pulumi owns the Secret, because cert-manager would leave
 * the private key behind when the Certificate is deleted.
 */
function createCertificate(
    scope: Scope,
    settings: CertificateSettings,
    leaf: LeafRequest,
    issuer: pulumi.Output<string>,
): Projection {
    const { keyAlgorithm: algorithm, certManager } = settings;
    const { role, kind, commonName, uses, holder } = leaf;
    const { dnsNames, ipAddresses } = alternativeNamesOf(leaf);
    const duration = (hours?: number): string | undefined => (hours ? `${hours}h0m0s` : undefined);
    const request = {
        issuerRef: { group: GROUP, kind: "Issuer", name: issuer },
        commonName,
        dnsNames,
        ipAddresses: derive(ipAddresses, unlessEmpty),
        usages: [
            "digital signature",
            ...(algorithm === "RSA" ? ["key encipherment"] : []),
            ...uses.map((use) => use.replace("_", " ")),
        ],
        // Before cert-manager 1.18, a renewal keeps the key unless it is told otherwise.
        privateKey: { algorithm, size: algorithm === "RSA" ? 3072 : 256, rotationPolicy: "Always" },
        duration: duration(certManager?.validityHours),
        renewBefore: duration(certManager?.renewBeforeHours),
    };
    const annotations = { [REVISION]: reveal(digestOf([request, leafGeneration(settings)])) };
    const secret = new k8s.core.v1.Secret(
        childName(scope, `${role}-tls`),
        { metadata: metadataOf(scope, holder.name, { annotations }) },
        optionsOf(scope, { replaceOnChanges: [REVISION_PATH] }),
    );
    const certificate = createWhenReady(scope, "Certificate", role, holder.name, {
        ...request,
        secretName: secret.metadata.name,
    });
    const name = pulumi.all([secret.metadata.name, certificate.urn]).apply(([known]) => known);
    return { secret: { name, items: ["crt", "key"].map((type) => ({ key: `tls.${type}`, path: `${kind}.${type}` })) } };
}

function createWhenReady(
    scope: Scope,
    kind: string,
    role: string,
    component: string,
    spec: object,
): k8s.apiextensions.CustomResource {
    const metadata = metadataOf(scope, component, { annotations: { "pulumi.com/waitFor": "condition=Ready" } });
    const args = { apiVersion: `${GROUP}/v1`, kind, metadata, spec };
    const options = { ...awaitedOptionsOf(scope, args), replaceOnChanges: ["spec"] };
    return new k8s.apiextensions.CustomResource(childName(scope, role), args, options);
}

/**
 * A prerequisite that fails if the host has no cert-manager. If the component has `dependsOn`, the same program may be
 * installing cert-manager, so a preview only warns.
 */
export function requireCertManager({ parent, subject, cluster }: Scope, hasDependencies: boolean): Prerequisite {
    const ask = async (): Promise<boolean> => {
        // A component's URN resolves after its dependencies have been created.
        await valueIfKnown(parent.urn);
        // Every cluster serves "apps", so that group is absent only if the host itself does not exist yet.
        const [group, apps] = await Promise.all([GROUP, "apps"].map((name) => cluster.lookUpGroup(name)));
        return group.state === "absent" && apps.state === "found";
    };
    return pulumi.output(ask()).apply((isMissing) => {
        const message = `needs cert-manager, but the host has no API group ${GROUP}. Install cert-manager first, and name it in the \`dependsOn\` option if this program installs it. Or remove this argument.`;
        const isWarning = hasDependencies && pulumi.runtime.isDryRun();
        refuse(subject, problemIf(isMissing, { path: "certificates.certManager", message, isWarning }));
        return [];
    });
}
