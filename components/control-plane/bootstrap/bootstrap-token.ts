import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import { sha256 } from "../../inputs/digest";
import { whenMocked } from "../../inputs/mocks";
import { generationsOf, withGeneration } from "../../pki/rotation";
import { childName } from "../../resources/names";
import { rule } from "../../resources/rbac";
import type { Scope } from "../../resources/scope";
import { Problem, problemIf } from "../../validation/problems";
import { isOn } from "../../validation/switches";
import { encodeFiles } from "../../workloads/mounts";
import type { Plane } from "../parts/part";
import { autoApproval, binding, grant, Subject } from "./access";
import { forFeature, KarmadaObject } from "./objects";

const HOLDERS: Subject = { kind: "Group", name: "system:bootstrappers:karmada:default-cluster-token" };
const PUBLIC_NAMESPACE = "kube-public";
const CLUSTER_INFO = "cluster-info";

export interface BootstrapToken {
    token: pulumi.Output<string>;
    /** The objects that `karmadactl register` needs inside Karmada. One of them holds the token. */
    objects: KarmadaObject[];
}

export function bootstrapTokenProblems({ args: { bootstrapToken } }: Plane): Problem[] {
    return problemIf(isOn(bootstrapToken) && bootstrapToken?.expiresAt === undefined, {
        path: "bootstrapToken.expiresAt",
        message: 'is required, because the token is worth admin access. Give a time such as "2030-01-31T12:00:00Z".',
    });
}

export function createBootstrapToken(
    scope: Scope,
    { args, certificates }: Plane,
    server: pulumi.Input<string>,
    authority: pulumi.Input<string>,
): BootstrapToken | undefined {
    const expiration = args.bootstrapToken?.expiresAt;
    if (!isOn(args.bootstrapToken) || !expiration) return undefined;
    // The token is worth admin access, and an old admin can read it until a rotation finishes. It is replaced then.
    const version = withGeneration(expiration, generationsOf(certificates.rotation).accepted[0]);
    const options = { length: 22, upper: false, special: false, keepers: { expiration: version } };
    const { result } = new random.RandomPassword(childName(scope, "bootstrap-token"), options, {
        parent: scope.parent,
    });
    const [id, secret] = [[0, 6], [6]].map((range) =>
        pulumi.secret(whenMocked(result, "").apply((text) => text.slice(...range))),
    );
    const tokenSecret = {
        apiVersion: "v1",
        kind: "Secret",
        metadata: { name: pulumi.interpolate`bootstrap-token-${id}`, namespace: "kube-system" },
        type: "bootstrap.kubernetes.io/token",
        data: encodeFiles({
            "token-id": id,
            "token-secret": secret,
            expiration,
            "usage-bootstrap-signing": "true",
            "usage-bootstrap-authentication": "true",
            "auth-extra-groups": HOLDERS.name,
        }),
    };
    // Each token has a feature label of its own, so the activation Job removes it when the next token comes.
    const feature = `bootstrap-token-${sha256(version).slice(0, 8)}`;
    return {
        token: pulumi.interpolate`${id}.${secret}`,
        objects: forFeature(feature, [tokenSecret, clusterInfo(server, authority), ...registrationAccess()]),
    };
}

function clusterInfo(server: pulumi.Input<string>, authority: pulumi.Input<string>): KarmadaObject {
    const cluster = { server, ...encodeFiles({ "certificate-authority-data": authority }) };
    return {
        apiVersion: "v1",
        kind: "ConfigMap",
        metadata: { name: CLUSTER_INFO, namespace: PUBLIC_NAMESPACE },
        data: {
            kubeconfig: pulumi.jsonStringify({ apiVersion: "v1", kind: "Config", clusters: [{ name: "", cluster }] }),
        },
    };
}

function registrationAccess(): KarmadaObject[] {
    const readInfo = { ...rule("", ["configmaps"], ["get"]), resourceNames: [CLUSTER_INFO] };
    return [
        ...grant(
            "system:karmada:bootstrap-signer-clusterinfo",
            { kind: "User", name: "system:anonymous" },
            [readInfo],
            PUBLIC_NAMESPACE,
        ),
        binding("system:karmada:agent-bootstrap", "system:node-bootstrapper", HOLDERS),
        ...autoApproval("system:karmada:agent-autoapprove-bootstrap", HOLDERS, "clusteragent"),
        // `register` gets a certificate under this name, and with it grants the agent its rights.
        ...grant("system:karmada:agent-rbac-generator", { kind: "User", name: "system:karmada:agent:rbac-generator" }, [
            rule("*", ["*"], ["*"]),
        ]),
    ];
}
