import { rootCertificates } from "node:tls";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { createAccount, createGrant, createToken, tokenRevision } from "../client/accounts";
import { digestOf } from "../inputs/digest";
import { derive } from "../inputs/inputs";
import { kubeconfigText } from "../pki/kubeconfig";
import { FORCE, metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { READ, rule } from "../resources/rbac";
import { after, optionsOf, Scope } from "../resources/scope";
import { encodeFiles, Files } from "../workloads/mounts";
import { createImpersonator, IMPERSONATOR } from "./impersonator";
import type { Member } from "./settings";

/** The credentials with which the plane calls a member. */
export interface PushAccess {
    /** The fields of the Cluster that name the member's address and these credentials. */
    spec: object;
    /** The Secrets in Karmada. If the Cluster came first, Karmada would mark it as down for half a minute. */
    stored: pulumi.Resource[];
    /** A text that changes whenever the credentials or the address do. */
    identity: pulumi.Output<string>;
    /** A digest of the CA with which the plane verifies the member. */
    authorityDigest: pulumi.Output<string>;
    /** Creates the resources that give the plane its rights. When they are deleted, the member stops being Ready. */
    grant(prerequisites: pulumi.Resource[]): pulumi.Resource[];
}

/** Karmada's cluster proxy never uses the CAs of its own system, so the public ones must be in the bundle. They are Node's. */
function bundleOf(
    { caCertificate, publicCertificate }: Member["args"],
    own: pulumi.Output<string>,
): pulumi.Input<string> {
    return publicCertificate ? pulumi.concat(caCertificate ?? "", rootCertificates.join("\n")) : (caCertificate ?? own);
}

/** The tokens are replaced when the member gets another plane, so that the old plane loses its access. */
export function createPushAccess(
    inMember: Scope,
    inPlane: Scope,
    { clusterName, args }: Member,
    replaceWithPlane: pulumi.ResourceTransformation,
): PushAccess {
    const forTokens = { ...inMember, transformation: replaceWithPlane };
    const account = createAccount(inMember, "karmada");
    const revision = tokenRevision(args.tokenGeneration);
    const { secret, token, authority } = createToken(forTokens, "karmada", account, revision);
    const proxyHeader = args.proxyHeaders && pulumi.secret(args.proxyHeaders);

    const secretRef = { namespace: inPlane.namespace, name: clusterName };
    let impersonatorSecretRef = secretRef;
    const secrets: [string, typeof secretRef, Files][] = [
        ["credentials", secretRef, { token, caBundle: bundleOf(args, authority) }],
    ];
    if (args.separateImpersonator ?? true) {
        const afterAccount = after(forTokens, createImpersonator(inMember));
        const impersonator = createToken(afterAccount, "impersonator", IMPERSONATOR, revision);
        impersonatorSecretRef = { ...secretRef, name: derive(clusterName, (name) => `${name}-impersonator`) };
        secrets.push(["impersonator-credentials", impersonatorSecretRef, { token: impersonator.token }]);
    }
    // As with the Cluster, a patch writes each Secret early, and a second resource deletes it at the right time.
    // Both have the same labels, because only the patch is applied again when the member moves to another plane.
    const stored = secrets.map(
        ([role, reference, files]) =>
            new k8s.core.v1.SecretPatch(
                childName(inPlane, role),
                {
                    metadata: metadataOf(inPlane, role, { name: reference.name, annotations: FORCE }),
                    data: encodeFiles(files),
                },
                optionsOf(inPlane, { retainOnDelete: true }),
            ),
    );
    return {
        spec: {
            apiEndpoint: args.apiEndpoint,
            proxyURL: args.proxyUrl,
            proxyHeader,
            secretRef,
            impersonatorSecretRef,
        },
        stored,
        identity: pulumi.jsonStringify([
            secret.metadata.name,
            args.apiEndpoint,
            args.proxyUrl,
            args.caCertificate,
            // The token keeps anyone from guessing a header from the digest.
            ...(proxyHeader ? [proxyHeader, token] : []),
        ]),
        authorityDigest: digestOf(bundleOf(args, authority)),
        grant: (prerequisites) => [
            createGrant(after(inMember, prerequisites), {
                role: "karmada",
                account,
                rights: { clusterRole: args.clusterRole ?? "cluster-admin" },
            }),
            ...secrets.map(
                ([role, { name }]) =>
                    new k8s.core.v1.Secret(
                        childName(inPlane, role),
                        { metadata: metadataOf(inPlane, role, { name }) },
                        optionsOf(after(inPlane, stored, prerequisites)),
                    ),
            ),
        ],
    };
}

const ESTIMATOR_RULES = [
    rule("", ["nodes", "pods", "resourcequotas"], READ),
    rule("apps", ["deployments", "replicasets"], READ),
];

export function createEstimatorKubeconfig(
    inMember: Scope,
    { args }: Member,
    server: pulumi.Input<string>,
): pulumi.Output<string> {
    const account = createAccount(inMember, "estimator");
    const binding = createGrant(inMember, { role: "estimator", account, rights: ESTIMATOR_RULES });
    const { token, authority } = createToken(
        after(inMember, binding),
        "estimator",
        account,
        tokenRevision(args.tokenGeneration),
    );
    const cluster = {
        server,
        ...(args.proxyUrl !== undefined && { "proxy-url": args.proxyUrl }),
        ...encodeFiles({ "certificate-authority-data": bundleOf(args, authority) }),
    };
    return pulumi.secret(kubeconfigText("member", cluster, { token }));
}
