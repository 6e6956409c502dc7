// Puts secrets into the kinds of object that can hold one, and searches etcd's files for them.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Cluster } from "./cluster";
import { eventually } from "./eventually";
import { sandbox } from "./sandbox";

export const SNAPSHOT_CLAIM = {
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    metadata: { name: "snapshots" },
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
};

/** The path on this machine of a file on a claim's volume. */
export async function fileOnClaim(host: Cluster, claim: string, file: string): Promise<string> {
    return join(sandbox.folder, "volumes", (await host.get("pvc", claim)).spec.volumeName, file);
}

export interface StoredSecrets {
    /** The kinds whose secret can be read in a file. */
    readableIn(path: string): string[];
    assertServedBy(karmada: Cluster): Promise<void>;
}

export const SECRETS_NAMESPACE = "with-secrets";
/** The kinds that get a secret. That of the Secret is searched for in base64, as the Secret's Work has it. */
export const KINDS = [
    "Secret",
    "ConfigMap",
    "Deployment",
    "OverridePolicy",
    "ClusterOverridePolicy",
    "Cluster",
    "Event",
];

/** Also propagates the Secret, the ConfigMap and the Deployment to every member, one of which is a new, idle Cluster. */
export async function storeSecretsInEveryKind(karmada: Cluster): Promise<StoredSecrets> {
    const words = Object.fromEntries(KINDS.map((kind) => [kind, randomBytes(18).toString("hex")]));
    const object = (apiVersion: string, kind: string, content: object) => ({
        apiVersion,
        kind,
        metadata: { name: "a" },
        ...content,
    });
    const overrides = (kind: string) => {
        const overriders = { plaintext: [{ path: "/data/more", operator: "add", value: words[kind] }] };
        const resourceSelectors = [{ apiVersion: "v1", kind: "ConfigMap", namespace: SECRETS_NAMESPACE, name: "a" }];
        return object("policy.karmada.io/v1alpha1", kind, {
            spec: { resourceSelectors, overrideRules: [{ overriders }] },
        });
    };
    const [labels, env] = [{ app: "a" }, [{ name: "PASSWORD", value: words.Deployment }]];
    const template = { metadata: { labels }, spec: { containers: [{ name: "a", image: "a", env }] } };
    const templates = [
        object("v1", "Secret", { data: { word: words.Secret } }),
        object("v1", "ConfigMap", { data: { word: words.ConfigMap } }),
        object("apps/v1", "Deployment", { spec: { selector: { matchLabels: labels }, template } }),
    ];
    const resourceSelectors = templates.map(({ apiVersion, kind }) => ({ apiVersion, kind, name: "a" }));
    const placement = { clusterTolerations: [{ operator: "Exists" }] };
    const proxy = { proxyURL: "http://proxy.sandbox.test", proxyHeader: { authorization: words.Cluster } };
    const client = karmada.in(SECRETS_NAMESPACE);
    await karmada.kubectl("create", "namespace", SECRETS_NAMESPACE);
    await client.apply(
        object("cluster.karmada.io/v1alpha1", "Cluster", { spec: { syncMode: "Pull", ...proxy } }),
        overrides("OverridePolicy"),
        overrides("ClusterOverridePolicy"),
        object("v1", "Event", { involvedObject: { namespace: SECRETS_NAMESPACE }, message: words.Event }),
        object("policy.karmada.io/v1alpha1", "PropagationPolicy", { spec: { resourceSelectors, placement } }),
        ...templates,
    );
    // The scheduler chooses only members that report the kind's API, which the idle one has no agent to do.
    const apiEnablements = [{ groupVersion: "v1", resources: [{ name: "secrets", kind: "Secret" }] }];
    const patch = JSON.stringify({ status: { apiEnablements } });
    await karmada.kubectl("patch", "cluster", "a", "--subresource=status", "--type=merge", `--patch=${patch}`);
    await eventually(async () =>
        JSON.stringify(await karmada.list("works", "--all-namespaces")).includes(words.Secret),
    );
    return {
        readableIn(path) {
            const content = readFileSync(path, "latin1");
            assert.ok(content.includes(`/registry/secrets/${SECRETS_NAMESPACE}/a`), `${path} is of other data`);
            return KINDS.filter((kind) => content.includes(words[kind]));
        },
        async assertServedBy(later) {
            const served = JSON.stringify(await later.in(SECRETS_NAMESPACE).list(KINDS.join(",")));
            assert.deepEqual(
                KINDS.filter((kind) => served.includes(words[kind])),
                KINDS,
            );
        },
    };
}
