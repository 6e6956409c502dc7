// The other tests trust the harness to see changes, failures and secrets. These show that it does.
import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import * as tls from "@pulumi/tls";
import { failure, Operation } from "./support/operation";
import { createNamespace, host } from "./support/sandbox";
import { TestStack } from "./support/stack";

const summary = ({ changes }: Operation) => changes.map(({ op, name, diffs }) => [op, name, ...diffs].join(" "));

describe("the test harness", () => {
    it("reports outputs, secrets, each kind of change, and drift", async () => {
        const namespace = await createNamespace();
        let colour = "red";
        let length = 8;
        const stack = await TestStack.inline(() => {
            new k8s.core.v1.ServiceAccount("account", { metadata: { namespace, name: "a", labels: { colour } } });
            return {
                key: new tls.PrivateKey("key", { algorithm: "ED25519" }).privateKeyPem,
                word: new random.RandomString("word", { length }).result,
            };
        });
        const { outputs } = await stack.up();
        assert.deepEqual(stack.secretOutputNames, ["key"]);
        const state = await stack.storedState();
        assert.ok(state.includes("random:index/randomString:RandomString"));
        assert.ok(!state.includes(outputs.key.split("\n")[1]));
        assert.deepEqual(summary(await stack.preview({ refresh: true })), []);

        [colour, length] = ["blue", 9];
        const expected = ["replace word length", "update account metadata.labels.colour"];
        assert.deepEqual(summary(await stack.preview()).sort(), expected);
        assert.deepEqual(summary(await stack.up()).sort(), expected);

        await host.in(namespace).kubectl("delete", "serviceaccount", "a");
        assert.deepEqual(summary(await stack.preview({ refresh: true })), ["create account"]);
        assert.deepEqual(summary(await stack.refresh()), ["delete account"]);
        await stack.editState((resources) => (resources.find(({ urn }) => urn.endsWith("::word")).protect = true));
        assert.match((await failure(stack.destroy())).text, /protected/);
    });

    it("gives an error thrown inside an apply to its own stack, and not to the next", async () => {
        const [failing, sound] = await Promise.all([
            TestStack.inline(() => {
                new random.RandomString("word", { length: 8 }).result.apply(() => assert.fail("the guard refuses"));
            }),
            TestStack.inline(() => ({ word: new random.RandomString("word", { length: 8 }).result })),
        ]);
        const { text } = await failure(failing.up());
        const { outputs } = await sound.up();
        assert.match(text, /the guard refuses/);
        assert.equal(outputs.word.length, 8);
    });

    it("kills an up halfway, and leaves the stack free for the next", async () => {
        const namespace = await createNamespace();
        let annotations: Record<string, string> = { "pulumi.com/waitFor": "condition=Never" };
        const stack = await TestStack.inline(() => {
            new k8s.core.v1.ServiceAccount("account", { metadata: { namespace, annotations } });
            return { project: pulumi.getProject() };
        });
        let killed: Promise<void> | undefined;
        await failure(stack.up({ onStep: ({ name }) => void (name === "account" && (killed = stack.kill())) }));
        await killed;
        annotations = {};
        assert.deepEqual((await stack.up()).outputs, { project: "test" });
    });
});
