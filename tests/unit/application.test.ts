import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as pulumi from "@pulumi/pulumi";
import { fixedFieldsOf, ownershipProblems } from "../../components/application/ownership";
import { hidingSecrets, secretTextsIn } from "../../components/application/secrets";
import { readFiles, sourceProblems } from "../../components/application/sources";
import { applicationSchema } from "../../components/arguments/application";
import { resolveDelivery } from "../../components/delivery/delivery";
import { locate } from "../../components/delivery/selection";
import { KarmadaApplication } from "../../index";
import { itRefuses, refusalOf } from "./support/problems";
import { renderProgram } from "./support/render";

const controlPlane = {
    kubeconfig: "k",
    clusterIdentifier: "id",
    version: "v1.18.2",
    endpoint: "https://a",
    caCertificate: "ca",
};
const object = (kind: string, name: string, more: object = {}): any => ({
    apiVersion: "v1",
    kind,
    metadata: { name },
    ...more,
});
const valid = { controlPlane, namespace: "shop", objects: [object("ConfigMap", "settings")] };

describe("a KarmadaApplication", () => {
    const folder = mkdtempSync(join(tmpdir(), "application-"));
    after(() => rmSync(folder, { recursive: true }));
    let count = 0;
    function fileWith(content: string | Buffer): string {
        const file = join(folder, `${count++}.yaml`);
        writeFileSync(file, content);
        return file;
    }

    it("writes its policies before its objects, one for each namespace, and keeps the objects secret in the state", async () => {
        const elsewhere = object("Secret", "key", {
            metadata: { name: "key", namespace: "vault" },
            stringData: { key: "open sesame" },
        });
        const rendered = await renderProgram(
            () => new KarmadaApplication("app", { ...valid, objects: [...valid.objects, elsewhere], priority: -3 }),
        );
        const policies = rendered.all("PropagationPolicy");
        assert.deepEqual(
            policies.map(({ inputs: { metadata, spec } }) => [
                metadata.namespace,
                spec.priority,
                spec.resourceSelectors.map(({ name }: any) => name),
            ]),
            [
                ["shop", -3, ["settings"]],
                ["vault", -3, ["key"]],
            ],
        );
        const [group] = rendered.all("ConfigGroup");
        assert.ok(policies.every(({ urn }) => group.dependencies.includes(urn)));
        assert.deepEqual(
            group.inputs.objs.map(({ metadata }: any) => metadata.namespace),
            ["shop", "vault"],
        );
        assert.equal(group.visibleInputs.objs, "[secret]");
    });

    it("refuses an object that two sources give", async () => {
        const files = [fileWith(JSON.stringify(valid.objects[0]))];
        await assert.rejects(
            renderProgram(() => new KarmadaApplication("app", { ...valid, files })),
            /objects\[0\] = "ConfigMap settings": is also in files\[0\]/,
        );
    });

    const TEXT = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: café\n";
    for (const [title, content] of Object.entries({
        "a byte order mark": `\ufeff${TEXT}`,
        "Windows line ends": TEXT.replaceAll("\n", "\r\n"),
        "carriage returns as line ends": TEXT.replaceAll("\n", "\r"),
        "empty documents and comments": `---\n# first\n---\n${TEXT}---\n`,
        "a List": JSON.stringify({ apiVersion: "v1", kind: "List", items: [object("ConfigMap", "café")] }),
    })) {
        it(`reads a file with ${title}`, () =>
            assert.deepEqual(readFiles([fileWith(content)]), {
                objects: [{ path: "files[0]", object: object("ConfigMap", "café") }],
                problems: [],
            }));
    }

    it("reads a file's values as kubectl does", () => {
        const spec =
            "spec: { mode: 0644, tty: yes, day: 2030-01-31, time: 12:30, folder: ., a: &a { x: 1 }, b: { <<: *a } }";
        assert.deepEqual(readFiles([fileWith(TEXT + spec)]).objects[0].object.spec, {
            ...{ mode: 420, tty: true, day: "2030-01-31", time: "12:30", folder: "." },
            ...{ a: { x: 1 }, b: { x: 1 } },
        });
    });

    it("keeps a no-break space that is a part of a text", () => {
        const data = 'data:\n  plain: a\u00a0b\n  quoted: "a:\u00a0b"\n  block: |\n    \u00a0a:\u00a0b\n';
        assert.deepEqual(readFiles([fileWith(TEXT + data)]).objects[0].object.data, {
            plain: "a\u00a0b",
            quoted: "a:\u00a0b",
            block: "\u00a0a:\u00a0b\n",
        });
    });

    const withFile = (content: string | Buffer) => ({ files: [fileWith(content)] });
    // prettier-ignore
    itRefuses(
        [
            ["no source", { objects: undefined }, "(arguments)", /nothing to deploy/],
            ["a missing file", { files: ["absent.yaml"] }, "files[0]", /cannot be read \(ENOENT\)/],
            ["a folder as a file", { files: [folder] }, "files[0]", /path of one file/],
            ["a file in UTF-16", withFile(Buffer.from(`\ufeff${TEXT}`, "utf16le")), "files[0]", /not in UTF-8/],
            ["a no-break space after a key", withFile(TEXT.replace(": ", ":\u00a0")), "files[0]", /no-break space .* in line 1\./],
            ["a no-break space after a dash", withFile(`${TEXT}---\nargs:\n  -\u00a0a`), "files[0]", /no-break space .* in line 7\./],
            ["values that are indented with no-break spaces", { chart: { chart: folder, valueFiles: [fileWith("image:\n\u00a0\u00a0tag: a")] } }, "chart.valueFiles[0]", /no-break space .* in line 2\./],
            ["an empty file", withFile("# nothing\n"), "files[0]", /holds no object/],
            ["broken YAML, without quoting it", withFile(`${TEXT}\tpassword: [sesame`), "files[0]", /^is not valid YAML \(\w+ in line 5\)\. Correct that line\.$/],
            ["a document that is no object", withFile(`${TEXT}---\nreplicas: 2`), "files[0]", /number 2, .* apiVersion, kind, metadata\.name/],
            ["an object without a name", { objects: [{ apiVersion: "v1", kind: "Pod" }] }, "objects[0]", /Give it metadata\.name/],
            ["a chart that does not exist", { chart: { chart: "./absent" } }, "chart.chart", /neither a path/],
            ["a tag in a chart's address", { chart: { chart: "oci://registry.test:5000/shop:1.0" } }, "chart.chart", /A tag goes into `version`/],
            ["a version for a path", { chart: { chart: folder, version: "1.0.0" } }, "chart.version", /no effect/],
            ["a list as values", { chart: { chart: folder, valueFiles: [fileWith("- a")] } }, "chart.valueFiles[0]", /one map of values/],
        ],
        (args) => refusalOf(() => resolveDelivery("KarmadaApplication", "app", applicationSchema, { ...valid, ...args }, sourceProblems))?.problems ?? [],
    );

    it("marks each text that holds a secret input, also in base64", async () => {
        const secrets = await secretTextsIn({
            plain: "open",
            nested: [Promise.resolve(pulumi.secret({ word: "sesame" }))],
        });
        const hidden = hidingSecrets(["open", "say sesame twice", btoa("sesame")], secrets);
        assert.deepEqual(
            hidden.map((each) => pulumi.Output.isInstance(each)),
            [false, true, true],
        );
    });
});

describe("the objects that an application finds in the plane", () => {
    const claim = (spec: object, metadata = {}) =>
        object("PersistentVolumeClaim", "data", { spec, metadata: { name: "data", namespace: "shop", ...metadata } });
    const labels = { "karmada-pulumi/application": "ours" };
    const stored = claim(
        {},
        {
            labels,
            annotations: {
                "karmada-pulumi/fixed-fields": fixedFieldsOf(claim({ storageClassName: "fast", volumeMode: "Block" })),
            },
        },
    );

    async function problemsOf(wanted: object[], live: any, allowClaimDeletion?: boolean) {
        const api: any = {
            list: async ({ kind }: any) => (kind === live.kind && live.metadata.labels ? [live] : []),
        };
        const templates = await locate(
            wanted.map((each: any) => ({ path: "chart", object: each })),
            "shop",
        );
        const problems = await ownershipProblems(
            api,
            templates,
            templates.map(() => live),
            {
                owner: "ours",
                namespace: "shop",
                isAdmin: true,
                allowClaimDeletion,
            },
        );
        return problems.map(({ message, isWarning }) => `${isWarning ? "warning" : "error"}: ${message}`).join("\n");
    }

    it("may grow, if they are its own claims", async () =>
        assert.equal(
            await problemsOf(
                [claim({ volumeMode: "Block", resources: { requests: { storage: "2Gi" } }, storageClassName: "fast" })],
                stored,
            ),
            "",
        ));

    it("are never adopted", async () =>
        assert.match(await problemsOf([claim({})], claim({})), /^error: exists in Karmada already/));

    it("are replaced or removed only with allowClaimDeletion, if they hold data", async () => {
        for (const wanted of [[claim({ storageClassName: "fast" })], []]) {
            assert.match(await problemsOf(wanted, stored), /^error: .*deleted with its data.*allowClaimDeletion/);
            assert.match(await problemsOf(wanted, stored, true), /^warning: /);
        }
        assert.equal(
            await problemsOf([], claim({}, { labels, annotations: { "helm.sh/resource-policy": "keep" } })),
            "",
        );
    });
});
