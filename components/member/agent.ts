import * as pulumi from "@pulumi/pulumi";
import { createAccount, createGrant, createToken, tokenRevision } from "../client/accounts";
import { valueIfKnown } from "../inputs/inputs";
import { executionNamespace } from "../karmada/api";
import { releaseOf } from "../karmada/releases";
import { KUBECONFIG_FILE, KUBECONFIG_FOLDER, kubeconfigText } from "../pki/kubeconfig";
import { ensureNamespace } from "../resources/namespace";
import { after, Scope } from "../resources/scope";
import { configMount, mountPath, PKI_FOLDER, secretMount } from "../workloads/mounts";
import { createDeployment } from "../workloads/server";
import { listenerFlags, Workload } from "../workloads/workload";
import { agentFlags } from "./agent-binary";
import { createAgentAlerts } from "./alerts";
import type { Member } from "./settings";

const ROLE = "agent";

export interface Agent {
    resources: pulumi.Resource[];
    /**
     * A text that changes whenever the agent's token or the plane's address does. It resolves only once no earlier agent
     * runs, because that one would keep the Cluster Ready with the old token.
     */
    identity: pulumi.Output<string>;
}

/** The agent logs in to Karmada with a ServiceAccount's token, which needs no renewal and can be revoked. */
export function createAgent(inMember: Scope, inPlane: Scope, member: Member, workload: Workload): Agent {
    const { account, grants } = createIdentityInKarmada(inPlane, member);
    const { secret, token } = createToken(
        inPlane,
        "agent-in-karmada",
        account,
        tokenRevision(member.args.tokenGeneration, member.plane),
    );
    const files = { "ca.crt": member.plane.caCertificate, token };
    const kubeconfig = kubeconfigText(
        "karmada",
        { server: member.plane.endpoint, "certificate-authority": mountPath(PKI_FOLDER, "ca.crt") },
        { tokenFile: mountPath(PKI_FOLDER, "token") },
    );
    const mounts = [
        secretMount(inMember, ROLE, PKI_FOLDER, files),
        configMount(inMember, ROLE, KUBECONFIG_FOLDER, { data: { [KUBECONFIG_FILE]: kubeconfig } }),
    ];
    const serviceAccountName = workload.pod.serviceAccountName ?? createAccount(inMember, ROLE);
    const binding = createGrant(inMember, {
        role: ROLE,
        account: serviceAccountName,
        rights: { clusterRole: member.args.clusterRole ?? "cluster-admin" },
    });
    const deployment = createDeployment(after(inMember, binding, grants), workload, {
        flags: [...listenerFlags(workload), ...agentFlags(member)],
        container: { mounts },
        spec: { serviceAccountName, automountServiceAccountToken: true },
    });
    createAgentAlerts(after(inMember, deployment), workload, member.clusterName);
    const identity = pulumi.jsonStringify([secret.metadata.name, member.plane.endpoint]);
    return { resources: [deployment], identity: pulumi.output(deployment.rolledOut).apply(() => identity) };
}

function createIdentityInKarmada(
    inPlane: Scope,
    member: Member,
): { account: pulumi.Output<string>; grants: pulumi.Resource[] } {
    const account = createAccount(inPlane, "agent-in-karmada");
    // As a promise, the version does not make the roles depend on everything that the connection comes from.
    const rights = pulumi
        .all([valueIfKnown(member.plane.version), valueIfKnown(member.plane.paused), member.clusterName])
        .apply(([version = "", paused, name]) => {
            const all = releaseOf(version).agentAccess(name);
            return {
                ...all,
                works: all.works.filter(({ apiGroups }) => !paused || !apiGroups.includes("work.karmada.io")),
            };
        });
    const execution = executionNamespace(member.clusterName);
    const afterNamespace = after(inPlane, ensureNamespace({ ...inPlane, namespace: execution }, "execution-namespace"));
    const grants = [
        createGrant(inPlane, { role: "agent-cluster", account, rights: rights.cluster }),
        createGrant(inPlane, { role: "agent-heartbeat", account, rights: rights.heartbeat, within: inPlane.namespace }),
        createGrant(afterNamespace, { role: "agent-works", account, rights: rights.works, within: execution }),
    ];
    return { account, grants };
}
