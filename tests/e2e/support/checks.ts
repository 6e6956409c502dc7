// Assertions that several suites make about a plane.
import assert from "node:assert/strict";
import { Cluster } from "./cluster";
import { uniqueName } from "./names";
import { Operation, Step } from "./operation";
import { TestStack } from "./stack";
import { propagationPolicy } from "./workload";

/** Asserts without retries that the aggregated API server and the webhook work. Returns the name of a new policy. */
export async function assertWorks(karmada: Cluster): Promise<string> {
    const name = uniqueName("policy");
    await karmada.list("clusters");
    await karmada.in("default").apply(propagationPolicy(name, ["nowhere"]));
    const { metadata } = await karmada.in("default").get("propagationpolicy", name);
    assert.ok(metadata.labels["propagationpolicy.karmada.io/permanent-id"]);
    return name;
}

/** Stores a Secret in Karmada, and returns a function which asserts that a plane still has it. */
export async function storeData(karmada: Cluster): Promise<(later: Cluster) => Promise<void>> {
    const [name, word] = [uniqueName("data"), uniqueName("word")];
    await karmada.in("default").kubectl("create", "secret", "generic", name, `--from-literal=word=${word}`);
    return async (later) => assert.equal(atob((await later.in("default").get("secret", name)).data.word), word);
}

export const kindOf = ({ type }: Step): string => type.split(":").pop()!;

/** Lists an operation's changes in sorted order, each in the form `update Service karmada-apiserver`. */
export function describeChanges({ steps, changes }: Operation): string[] {
    assert.ok(steps.length > 0, "The engine reported no step at all");
    return changes.map((step) => `${step.op} ${kindOf(step)} ${step.name}`).sort();
}

export async function assertSettled(stack: TestStack, options: { refresh?: boolean } = {}): Promise<void> {
    const preview = await stack.preview(options);
    assert.deepEqual(describeChanges(preview), [], preview.text);
    assert.doesNotMatch(preview.text, /undefined/);
}

/** Asserts that no workload, claim, long-lived key, identifier or Stash is replaced or deleted, and that no CA changes. */
export function assertKeepsData(operation: Operation): void {
    const atRisk = [
        /^(replace|delete) (Deployment|StatefulSet|PersistentVolumeClaim|Stash|RandomBytes)/,
        /^(replace|delete) (RandomId .*-identifier|ConfigMap .*-record)$/,
        /SelfSignedCert|(?<!Issuer .*)-(ca|token)$/,
    ];
    assert.deepEqual(
        describeChanges(operation).filter((change) => atRisk.some((pattern) => pattern.test(change))),
        [],
    );
}

/** The names of the components whose Deployment or StatefulSet an operation changes. */
export function rolledParts({ changes }: Operation): string[] {
    return changes
        .filter((step) => /^(Deployment|StatefulSet)$/.test(kindOf(step)))
        .map(({ name }) => name.replace(/^karmada-/, ""))
        .sort();
}

/** The forms in which text could leak: as it is, and in base64 at each of the three possible byte offsets. */
function disguisesOf(text: string): string[] {
    return [text, ...[0, 1, 2].map((offset) => btoa(text.slice(offset)).slice(0, -4))];
}

/** Asserts that neither the stored state nor `texts` contain the stack's private keys or any of `secrets`. */
export async function assertNoLeaks(stack: TestStack, texts: string[], secrets: string[] = []): Promise<void> {
    const keys = (await stack.resources())
        .filter(({ type }) => type.endsWith(":PrivateKey"))
        .map(({ outputs }) => JSON.parse(outputs.privateKeyPem.plaintext).split("\n")[1]);
    assert.ok(keys.length + secrets.length > 0);
    for (const [index, text] of [await stack.storedState(), ...texts].entries()) {
        assert.ok(text.length > 0, `Text ${index} is empty`);
        for (const needle of ["PRIVATE KEY-----", ...keys, ...secrets].flatMap(disguisesOf)) {
            const at = text.indexOf(needle);
            assert.equal(at, -1, `Text ${index} holds a secret after: ${text.slice(Math.max(0, at - 300), at)}`);
        }
    }
}

/** The names of the objects that have the given plane's `app.kubernetes.io/instance` label. */
export async function objectsOf(host: Cluster, plane = "karmada"): Promise<string[]> {
    const kinds = "all,secrets,configmaps,pvc,pdb,ingresses,networkpolicies";
    const names = await host.kubectl("get", kinds, `--selector=app.kubernetes.io/instance=${plane}`, "--output=name");
    return names.split("\n").filter(Boolean);
}
