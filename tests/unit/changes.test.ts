// Tests, without a cluster, how the package compares a plane or member with its earlier state.
import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { otherOwnerProblems } from "../../components/member/ownership";
import { resolveMember } from "../../components/member/settings";
import { KarmadaControlPlane } from "../../index";
import { issue } from "./support/authorities";
import { itRefuses, refusalOf } from "./support/problems";
import { render, renderProgram } from "./support/render";

describe("a Cluster that a new KarmadaMember finds", () => {
    const newcomer = {
        owner: "urn:new in plane-2",
        installationId: "plane-2",
        caCertificate: issue("ca").certificate,
    };
    const ownedBy = (owner: string) => ({ annotations: { "karmada-pulumi/owner": owner } });
    const writtenByRelease = (time: string) => ({
        managedFields: [{ time, fieldsV1: { "f:karmada-pulumi/delete-workloads-on-leave": {} } }],
    });
    const cases: [string, object, boolean][] = [
        ["another member of this plane", ownedBy("urn:old in plane-2"), true],
        ["the same member, whose state was lost", ownedBy(newcomer.owner), false],
        ["a member of the plane that was restored", ownedBy("urn:old in plane-1"), false],
        ["a member that the user has released", { ...ownedBy(""), ...writtenByRelease("2999-01-01T00:00:00Z") }, false],
        ["a member of release 0.1.0 in this plane", writtenByRelease("2999-01-01T00:00:00Z"), true],
        ["a member of release 0.1.0 in the plane that was restored", writtenByRelease("2001-01-01T00:00:00Z"), false],
        ["karmadactl", { managedFields: [{ time: "2999-01-01T00:00:00Z", fieldsV1: {} }] }, false],
    ];
    for (const [writer, metadata, isRefused] of cases) {
        it(`is ${isRefused ? "refused" : "taken over"} if it was written by ${writer}`, () => {
            const cluster = { metadata: { name: "east", ...metadata }, spec: {} };
            assert.equal(otherOwnerProblems(cluster, newcomer).length, Number(isRefused));
        });
    }
});

describe("a change of CRDs", () => {
    /** Returns what a preview logs if the plane's record ConfigMap has these annotations. Mocks log to the console. */
    async function announced(
        recorded: Record<string, string>,
        args: object,
        note = /^.*Karmada's CRDs change /,
    ): Promise<string[]> {
        const annotations = Object.fromEntries(
            Object.entries({ ...recorded, encrypts: "everything" }).map(([key, value]) => [
                `karmada-pulumi/${key}`,
                value,
            ]),
        );
        const [{ log }, lines] = [console, [] as string[]];
        console.log = (line: string) => lines.push(line);
        try {
            await render(args, {
                respond: ({ name }) =>
                    name === "karmada-record" ? { metadata: { uid: "u", annotations } } : undefined,
            });
        } finally {
            console.log = log;
        }
        return lines.filter((line) => note.test(line)).map((line) => line.replace(note, ""));
    }
    const running = { version: "v1.18.4", crds: "the release archive of Karmada v1.18.4" };

    it("is not announced for a new or an unchanged plane", async () => {
        for (const recorded of [{}, running, { version: "v1.18.4" }])
            assert.deepEqual(await announced(recorded, { version: "v1.18.4" }), []);
    });

    it("is announced for a new version, also in a plane of release 0.1.0", async () => {
        assert.deepEqual(await announced(running, { version: "v1.18.5" }), [
            "from the release archive of Karmada v1.18.4 to the release archive of Karmada v1.18.5.",
        ]);
        assert.deepEqual(await announced({ version: "v1.18.2" }, {}), [
            "from those of Karmada v1.18.2 to the release archive of Karmada v1.19.2.",
        ]);
    });

    it("is needed for a new minor release, unless an unfinished upgrade has made it already", async () => {
        const url = "https://mirror.example.com/crds.tar.gz";
        const recorded = (version: string) => ({ ...running, crds: `the archive for Karmada ${version} at ${url}` });
        const upgrade = { version: "v1.19.1", crds: { url } };
        await assert.rejects(announced(recorded("v1.18.4"), upgrade), /crds: still names the archive/);
        await announced(recorded("v1.18.4"), { ...upgrade, version: "v1.18.5" });
        await announced(recorded("v1.18.4"), { ...upgrade, crds: { url, sha256: "a".repeat(64) } });
        await announced(recorded("v1.19.1"), upgrade);
    });

    it("is needed for a new minor release if only the checksum is given", async () => {
        const sha256 = "a".repeat(64);
        const recorded = { ...running, crds: `${running.crds} (SHA-256 ${sha256})` };
        await assert.rejects(
            announced(recorded, { crds: { sha256 } }),
            /still names the archive.*set version to "v1.18.4"/,
        );
    });

    it("comes with a note of the upgrade, which a new default version causes without any edit", async () => {
        const recorded = { ...running, kubernetesVersion: "v1.35.2" };
        assert.deepEqual(await announced(recorded, {}, /^.* is upgraded /), [
            'from v1.18.4 to v1.19.2. To prevent that, set version to "v1.18.4".',
            'from v1.35.2 to v1.36.2. To prevent that, set kubernetesVersion to "v1.35.2".',
        ]);
    });

    it("names a new URL, unless that is secret or has a query", async () => {
        const url = "https://mirror.example.com/crds.tar.gz";
        assert.match((await announced(running, { crds: { url } }))[0], /to the archive .* at https:..mirror/);
        for (const hidden of [pulumi.secret(url), `${url}?signature=x`]) {
            assert.match(
                (await announced(running, { crds: { url: hidden } }))[0],
                /at a private URL with the digest \w+\.$/,
            );
        }
    });
});

describe("an error in a user's transformation", () => {
    it("keeps its stack trace", async () => {
        await renderProgram(() => {
            Error.stackTraceLimit = 10;
            const failingTransformation: pulumi.ResourceTransformation = ({ type }) => {
                if (type.startsWith("random:")) throw new Error("Mine");
                return undefined;
            };
            assert.throws(
                () => new KarmadaControlPlane("karmada", {}, { transformations: [failingTransformation] }),
                ({ stack }: Error) => /failingTransformation/.test(stack!),
            );
        });
    });
});

describe("a member's proxyHeaders", () => {
    const member = {
        controlPlane: { kubeconfig: "", clusterIdentifier: "", version: "", endpoint: "e", caCertificate: "c" },
        apiEndpoint: "https://east.example.com",
    };
    const proxyUrl = "http://proxy.example.com";
    itRefuses(
        [
            ["headers without a proxy", { proxyHeaders: { A: "b" } }, "proxyHeaders", /no proxyUrl/],
            ["headers for SOCKS", { proxyUrl: "socks5://proxy", proxyHeaders: { A: "b" } }, "proxyHeaders", /SOCKS/],
            [
                "a name with a colon",
                { proxyUrl, proxyHeaders: { "A:": "b" } },
                'proxyHeaders["A:"]',
                /name of a header/,
            ],
            ["a value of two lines", { proxyUrl, proxyHeaders: { A: "b\nc" } }, "proxyHeaders.A", /one line/],
        ],
        (args) => refusalOf(() => resolveMember("east", { ...member, ...args }))?.problems ?? [],
    );
});
