// Gives an installation of another installer two members and some workloads, and checks that they stay as they are.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { adminAccount } from "./accounts";
import { onCleanup } from "./cleanup";
import { Cluster } from "./cluster";
import { run } from "./command";
import { eventually } from "./eventually";
import { imageOf, OldInstallation, VERSION } from "./installers";
import { joinMember, karmadactl } from "./join";
import { uniqueName } from "./names";
import { host, removeMemberOnCleanup, removeNamespaceOnCleanup, reserveNamespace } from "./sandbox";
import { SecondCluster, startSecondCluster } from "./services";
import { webDeployment } from "./workload";

export interface Fleet {
    /** The push member. It has no node. */
    second: SecondCluster;
    push: string;
    /** The name of the pull member, which is the host. */
    pull: string;
    agentNamespace: string;
    /** The namespace of the workloads. */
    app: string;
}

export async function createFleet(old: OldInstallation): Promise<Fleet> {
    const { karmada } = old;
    const second = await startSecondCluster();
    // The agent keeps its Lease in Karmada, in a namespace named like its own. Karmada propagates none named kube-*.
    const agentNamespace = uniqueName("kube-agent");
    removeNamespaceOnCleanup(agentNamespace);
    for (const cluster of [host, karmada]) await cluster.kubectl("create", "namespace", agentNamespace);
    const [app, pull] = [reserveNamespace(), uniqueName("pull")];
    removeMemberOnCleanup(pull);
    onCleanup(() => host.kubectl("delete", "--ignore-not-found", "clusterrole,clusterrolebinding", "karmada-agent"));
    // The old agent makes this account for itself, and marks it so that no KarmadaMember deletes it.
    onCleanup(() => host.in("karmada-cluster").kubectl("delete", "--ignore-not-found", "sa", "karmada-impersonator"));
    const push = await joinMember(karmada, second.cluster);
    await (old.installer === "Operator" ? deployAgent : register)(karmada, pull, agentNamespace);
    await eventually(() => karmada.kubectl("wait", `cluster/${pull}`, "--for=condition=Ready"));

    const policy = (kind: string, name: string, spec: object) => ({
        ...{ apiVersion: "policy.karmada.io/v1alpha1", kind, metadata: { name }, spec },
    });
    const web = [{ apiVersion: "apps/v1", kind: "Deployment", name: "web" }];
    const divided = { replicaSchedulingType: "Divided", replicaDivisionPreference: "Weighted" };
    const labelsOverrider = [{ operator: "add", value: { overridden: "yes" } }];
    await karmada.kubectl("create", "namespace", app);
    await karmada.in(app).apply(
        policy("OverridePolicy", "web", {
            resourceSelectors: web,
            overrideRules: [{ targetCluster: { clusterNames: [pull] }, overriders: { labelsOverrider } }],
        }),
        policy("PropagationPolicy", "web", { resourceSelectors: web, placement: { replicaScheduling: divided } }),
        policy("PropagationPolicy", "word", {
            resourceSelectors: [{ apiVersion: "v1", kind: "Secret" }],
            placement: {},
        }),
        webDeployment("web", 2),
        { apiVersion: "v1", kind: "Secret", metadata: { name: "word" }, stringData: { word: "swordfish" } },
    );
    await eventually(async () => {
        for (const member of [host, second.cluster]) {
            await member.in(app).get("secret", "word");
            assert.equal((await member.in(app).get("deployment", "web")).spec.replicas, 1);
        }
        assert.equal((await host.in(app).get("deployment", "web")).metadata.labels.overridden, "yes");
        assert.equal((await karmada.in(app).get("deployment", "web")).status.readyReplicas, 1);
    });
    return { second, push, pull, agentNamespace, app };
}

async function register(karmada: Cluster, name: string, namespace: string): Promise<void> {
    const printed = await karmadactl(karmada, "token", "create", "--print-register-command");
    const flags = [`--cluster-name=${name}`, `--namespace=${namespace}`, `--kubeconfig=${host.kubeconfigFile}`];
    const command = [...printed.trim().split(/\s+/), ...flags, `--karmada-agent-image=${imageOf("agent")}:${VERSION}`];
    await eventually(async () =>
        JSON.stringify(await karmada.in("kube-public").list("configmaps")).includes(
            `jws-kubeconfig-${command[4].slice(0, 6)}`,
        ),
    );
    await run(command);
}

/** The operator sets up no bootstrap tokens, so its users deploy the agent themselves, with an admin's kubeconfig. */
async function deployAgent(karmada: Cluster, name: string, namespace: string): Promise<void> {
    const [metadata, labels] = [{ name: "karmada-agent", namespace }, { app: "karmada-agent" }];
    const flags = ["--karmada-kubeconfig=/karmada/config", `--cluster-name=${name}`];
    const container = {
        name: "agent",
        image: `${imageOf("agent")}:${VERSION}`,
        command: ["/bin/karmada-agent", ...flags, `--leader-elect-resource-namespace=${namespace}`],
        volumeMounts: [{ name: "config", mountPath: "/karmada" }],
    };
    const volumes = [{ name: "config", secret: { secretName: metadata.name } }];
    const pod = { serviceAccountName: metadata.name, containers: [container], volumes };
    await host.apply(
        {
            apiVersion: "v1",
            kind: "Secret",
            metadata,
            stringData: { config: readFileSync(karmada.kubeconfigFile, "utf8") },
        },
        ...adminAccount(metadata),
        {
            apiVersion: "apps/v1",
            kind: "Deployment",
            metadata,
            spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } },
        },
    );
}

/** Describes the workloads in both members, in terms that change if one is deleted, rewritten or restarted. */
export async function workloadsOf({ second, app }: Fleet): Promise<string[]> {
    const lists = [host, second.cluster].map((member) => member.in(app).list("deployments,pods,secrets"));
    return (await Promise.all(lists)).flat().map(({ kind, metadata, status }) => {
        const version = kind === "Secret" ? metadata.resourceVersion : metadata.generation;
        return `${kind} ${metadata.name} ${metadata.uid} ${version} ${status?.containerStatuses?.[0].restartCount}`;
    });
}

/** Objects of these kinds expire by themselves. The API server writes the ConfigMap anew, without the old front proxy. */
const SHORT_LIVED = /^(Event|Lease|ComponentStatus) |extension-apiserver-authentication/;

/** The kind, name and uid of every lasting object in Karmada. */
export async function objectsIn(karmada: Cluster): Promise<string[]> {
    const kinds = (await karmada.kubectl("api-resources", "--verbs=list,create", "--output=name")).trim().split("\n");
    const objects = await karmada.list(kinds.join(","), "--all-namespaces");
    return objects
        .map(({ kind, metadata }) => `${kind} ${metadata.namespace}/${metadata.name} ${metadata.uid}`)
        .filter((object) => !SHORT_LIVED.test(object));
}

/** Asserts that a new Secret reaches both members, which needs the controllers, the scheduler and the agent. */
export async function assertPropagates(karmada: Cluster, { second, app }: Fleet): Promise<void> {
    const name = uniqueName("probe");
    await eventually(() => karmada.in(app).apply({ apiVersion: "v1", kind: "Secret", metadata: { name } }));
    const members = [host, second.cluster].map((member) => member.in(app));
    // An agent that lost the API has exited, and the kubelet delays its next start.
    for (const member of members) await eventually(() => member.get("secret", name), { seconds: 400 });
    await karmada.in(app).kubectl("delete", "secret", name);
    for (const member of members) await member.kubectl("wait", "--for=delete", `secret/${name}`, "--timeout=120s");
}
