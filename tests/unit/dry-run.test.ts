// The answers here are in the host's own words. tests/e2e/pod-dry-runs.test.ts asks a real host.
import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { jobBlocksOf } from "../../components/control-plane/pod-blocks";
import { resolvePlane } from "../../components/control-plane/settings";
import { dryRunPods } from "../../components/workloads/dry-run";
import { Contents, runGuard } from "./support/fake-cluster";

const inNamespace = (name: string) => `/apis/apps/v1/namespaces/${name}/deployments`;
const invalid = (field: string, message = "Invalid value") => ({
    kind: "Status",
    code: 422,
    details: { causes: [{ field: `spec.template.spec.${field}`, message }] },
});

async function refusalOf(args: () => object, contents: Contents): Promise<string> {
    const { refusal } = await runGuard(contents, (scope) => {
        const plane = resolvePlane("karmada", args());
        return dryRunPods(scope, [...jobBlocksOf(plane), ...plane.parts]);
    });
    return refusal;
}

describe("the dry run of pod settings", () => {
    const tolerating = () => ({ scheduler: { tolerations: [{ effect: "Never" }] } });

    it("asks in the namespace `default` if the plane's does not exist yet", async () => {
        const contents = {
            [inNamespace("plane")]: { kind: "Status", code: 404 },
            [inNamespace("default")]: invalid("tolerations[0].effect"),
        };
        assert.match(
            await refusalOf(tolerating, contents),
            /1 problem:\n.*scheduler.tolerations\[0\].effect: is refused by the host/,
        );
    });

    it("shows no secret that the host repeats", async () => {
        const args = () => ({ scheduler: { tolerations: [{ value: pulumi.secret("a b") }] } });
        const contents = { [inNamespace("plane")]: invalid("tolerations[0].value", 'Invalid value: "a b": no spaces') };
        assert.match(await refusalOf(args, contents), /Invalid value: \[secret\]: no spaces/);
    });

    const passing: [string, Contents][] = [
        ["credentials that may only read", { [inNamespace("plane")]: { kind: "Status", code: 403 } }],
        [
            "a policy's objection to the test Deployment",
            { [inNamespace("plane")]: { kind: "Status", code: 422, details: { causes: [{ message: "no probes" }] } } },
        ],
        ["a refusal that is not JSON", { [inNamespace("plane")]: 502 }],
        ["an unreachable host", "unreachable"],
    ];
    for (const [title, contents] of passing) {
        it(`passes with ${title}`, async () => assert.equal(await refusalOf(tolerating, contents), ""));
    }
});
