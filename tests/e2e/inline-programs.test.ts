import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import {
    KarmadaAccess,
    KarmadaControlPlane,
    KarmadaMember,
    KarmadaPropagation,
    KarmadaSchedulerEstimator,
} from "../../index";
import { failure, onCleanup, TestStack } from "./support";

/** Each component gets a bad value in an Output, so that it is refused only after its constructor has returned. */
const late = <T>(value: T) => pulumi.output(Promise.resolve(value));
const controlPlane = () => late<any>({ kubeconfig: 1 });
const components: Record<string, () => unknown> = {
    KarmadaControlPlane: () => new KarmadaControlPlane("bad", { namespace: late("Not A Name") }),
    KarmadaMember: () => new KarmadaMember("bad", { controlPlane: controlPlane(), mode: "Pull" }),
    KarmadaAccess: () => new KarmadaAccess("bad", { controlPlane: controlPlane(), role: "View" }),
    KarmadaSchedulerEstimator: () =>
        new KarmadaSchedulerEstimator("bad", {
            controlPlane: controlPlane(),
            clusterName: "a",
            memberKubeconfig: late(""),
        }),
    KarmadaPropagation: () =>
        new KarmadaPropagation("bad", { controlPlane: controlPlane(), namespace: "a", resources: late([]) }),
};

describe("an inline program that exports nothing", () => {
    for (const [name, declare] of Object.entries(components)) {
        it(`deletes no resource in an \`up\` that a ${name} refuses @core`, async () => {
            let program: () => unknown = () => new pulumi.Stash("earlier", { input: "data" });
            const stack = await TestStack.inline(() => void program());
            await stack.up();
            program = declare;
            assert.match((await failure(stack.up())).text, new RegExp(`${name} "bad" has 1 problem`));
            assert.ok((await stack.resources()).some(({ urn }) => urn.endsWith("::earlier")));
        });
    }

    it("deletes none with --target, or if a Pulumi program has started it", async () => {
        let program: () => unknown = () => new pulumi.Stash("earlier", { input: "data" });
        const stack = await TestStack.inline(() => void program());
        await stack.up();
        program = components.KarmadaControlPlane;
        process.env.PULUMI_NODEJS_MONITOR = "inherited";
        onCleanup(() => delete process.env.PULUMI_NODEJS_MONITOR);
        for (const target of [undefined, ["**::earlier"]]) {
            assert.match((await failure(stack.up({ target }))).text, /"bad" has 1 problem/);
            assert.ok((await stack.resources()).some(({ urn }) => urn.endsWith("::earlier")));
        }
    });
});
