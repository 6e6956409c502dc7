import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import ts from "typescript";
import { resolvePlane } from "../../components/control-plane/settings";
import { SKIP_AWAIT } from "../../components/resources/metadata";
import * as karmada from "../../index";
import type { MockOptions } from "./support/mocks";
import { renderProgram } from "./support/render";
import { ENCRYPTION_KEY } from "./support/samples";

const root = join(__dirname, "../..");
const read = (file: string) => readFileSync(join(root, file), "utf8");
const filesIn = (folder: string) => readdirSync(join(root, folder)).map((file) => `${folder}/${file}`);
const pages = [
    "README.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    ...filesIn("docs"),
    ...filesIn("examples"),
    ...filesIn("examples").map((folder) => `${folder}/README.md`),
].filter((file) => file.endsWith(".md") && existsSync(join(root, file)));

const respond: MockOptions["respond"] = ({ kind, name, inputs }) => {
    if (kind === "Chart") return { resources: [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name } }] };
    return name === "web" ? { metadata: { name, ...inputs.metadata, annotations: SKIP_AWAIT } } : undefined;
};

/** Runs a block of the manual as a program, with the names that blocks take for granted. */
function runBlock(code: string): void {
    const { outputText } = ts.transpileModule(code, {
        compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 },
    });
    const [east, west] = ["east", "west"].map((name) => new k8s.Provider(name));
    const outputs = { requireOutput: pulumi.output };
    const StackReference = function () {
        return outputs;
    };
    const config = { requireSecret: () => pulumi.secret(ENCRYPTION_KEY) };
    const names = {
        ...karmada,
        pulumi: { ...pulumi, StackReference },
        k8s,
        east,
        west,
        config,
        exports: {},
        require: (name: string) => ({ "@karmada-pulumi/karmada": karmada, "@pulumi/kubernetes": k8s })[name],
    };
    // Mocks run no transforms, so the end-to-end tests run those. The mocks above add what `propagated` would.
    const body = outputText.replace(/transforms: \[.*?\]/g, "");
    // The braces let a block import one of those names itself.
    new Function(...Object.keys(names), `{\n${body}\n}`)(...Object.values(names));
}

describe("the manual", () => {
    for (const page of pages) {
        const blocks = [...read(page).matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
        blocks.forEach((block, index) => {
            // The reader of the getting-started page adds each block to the end of one program.
            const code = page === "docs/getting-started.md" ? blocks.slice(0, index + 1).join("\n") : block;
            it(`has a program that runs in block ${index + 1} of ${page}`, async () => {
                const { resources } = await renderProgram(() => runBlock(code), { respond });
                const declared = [...code.matchAll(/new (?:k8s\.(?:\w+\.)*|(?=Karmada))(\w+)\(/g)];
                const kinds = declared.map(([, name]) => (name === "Provider" ? "kubernetes" : name));
                // `runBlock` itself declares the providers `east` and `west`.
                const registered = resources.filter(
                    ({ kind, name }) => kind !== "kubernetes" || !/^(east|west)$/.test(name),
                );
                assert.ok(kinds.length > 0, "The block declares no resource");
                for (const kind of kinds) {
                    const isOfKind = (each: string) => each === kind;
                    const count = registered.map((each) => each.kind).filter(isOfKind).length;
                    assert.ok(count >= kinds.filter(isOfKind).length, `A ${kind} of the block was not registered`);
                }
            });
        });
    }

    it("links only to files and headings that exist", () => {
        const broken = pages.flatMap((page) =>
            [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
                const file = path ? join(dirname(page), path) : page;
                const anchors = () =>
                    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
                        title
                            .toLowerCase()
                            .replace(/[^\w -]/g, "")
                            .replaceAll(" ", "-"),
                    );
                return existsSync(join(root, file)) && (!anchor || anchors().includes(anchor))
                    ? []
                    : [`${page}: ${link}`];
            }),
        );
        assert.deepEqual(broken, []);
    });

    it("lists every listener of a plane with its defaults", () => {
        const { parts } = resolvePlane("karmada", {
            webhook: { health: {} },
            descheduler: {},
            search: {},
            metricsAdapter: {},
        });
        const rows = [...read("docs/exposing.md").matchAll(/^\| `([\w.]+)`[^|]*\| (\d+) *\| (\d*)/gm)].map((match) =>
            match.slice(1),
        );
        assert.deepEqual(
            rows,
            parts
                .flatMap(({ listeners }) => listeners)
                .map(({ paths, port, spec }) => [paths.port, String(port), String(spec.defaultServicePort ?? "")]),
        );
    });
});
