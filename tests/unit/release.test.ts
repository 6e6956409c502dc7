import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mock } from "node:test";
import * as settings from "@pulumi/pulumi/runtime/settings";
import { parse } from "yaml";
import { PULUMI_VERSIONS } from "../../components/validation/pulumi-version";
import { KarmadaControlPlane } from "../../index";
import { runOnMocks } from "./support/mocks";
import { declareMembers } from "./support/samples";

const read = (file: string) => readFileSync(join(__dirname, "../..", file), "utf8");

describe("the release", () => {
    const { version, peerDependencies } = JSON.parse(read("package.json"));

    it("asks for the same Pulumi in the program, the plugin, the components and the SDK", () => {
        const ranges = ["Pulumi.yaml", "PulumiPlugin.yaml"].map((file) => parse(read(file)).requiredPulumiVersion);
        assert.deepEqual(
            [...ranges, peerDependencies["@pulumi/pulumi"].replace("^", ">=")],
            [PULUMI_VERSIONS, PULUMI_VERSIONS, PULUMI_VERSIONS],
        );
    });

    it("has a plane, two members and an estimator each ask the engine for that version", async () => {
        const { mock: asked } = mock.method(settings, "requirePulumiVersion");
        try {
            await runOnMocks(() => declareMembers(new KarmadaControlPlane("karmada", { descheduler: {} })));
            assert.deepEqual(
                asked.calls.map((call) => call.arguments),
                Array(4).fill([PULUMI_VERSIONS]),
            );
        } finally {
            asked.restore();
        }
    });

    it("has its number wherever the manual names it", () => {
        for (const page of ["README.md", "docs/releases.md"]) {
            const named = read(page).match(/(?<=karmada-pulumi-karmada-|REMOTE@|REMOTE#v|--branch v)\d+\.\d+\.\d+/g);
            assert.deepEqual([...new Set(named)], [version], page);
        }
    });
});
