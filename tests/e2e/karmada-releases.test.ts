// Compares what components/karmada/ knows of a release with that release's own programs and source.
// To add a release, list it in tests/sandbox/paths.sh and in components/karmada/releases.ts, and run this file.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse, parseAllDocuments } from "yaml";
import { DEFAULT_VERSION, releaseOf } from "../../components/karmada/releases";
import { KarmadaControlPlane } from "../../index";
import { flagsOf, Rendered, renderProgram } from "../unit/support/render";
import { declareMembers } from "../unit/support/samples";
import { run, sandbox } from "./support";

const textOf = (version: string, path: string) => readFileSync(sandbox.karmadaFile(version, `source/${path}`), "utf8");

/** The objects in a manifest of the release, whose {{placeholders}} are read as text. */
const objectsOf = (version: string, path: string): any[] =>
    parseAllDocuments(textOf(version, path).replace(/{{|}}/g, "")).map((document) => document.toJS());

const filesIn = (version: string, folder: string, pattern: RegExp) =>
    readdirSync(sandbox.karmadaFile(version, `source/${folder}`), { recursive: true, encoding: "utf8" })
        .filter((file) => pattern.test(file))
        .map((file) => `${folder}/${file}`);

const helpOf = (version: string, program: string) => run([sandbox.karmadaFile(version, `bin/${program}`), "--help"]);

function gatesIn(help: string): Record<string, object> {
    const lines = [...help.matchAll(/(\w+)=true\|false \((ALPHA|BETA) - default=(\w+)\)/g)];
    return Object.fromEntries(
        lines.map(([, name, stage, value]) => [
            name,
            { stage: stage === "ALPHA" ? "Alpha" : "Beta", isOnByDefault: value === "true" },
        ]),
    );
}

/** Each value that a release's CRDs allow for a field with a fixed set of values, as "resource field value". */
function allowedValues(version: string): string[] {
    const inSchema = (schema: any, field: string): string[] => [
        ...(schema.enum ?? []).map((value: string) => `${field.slice(1)} ${value}`),
        ...(schema.items ? inSchema(schema.items, `${field}[*]`) : []),
        ...Object.entries(schema.properties ?? {}).flatMap(([name, child]) => inSchema(child, `${field}.${name}`)),
    ];
    return filesIn(version, "charts/karmada/_crds/bases", /\.yaml$/).flatMap((file) => {
        const { names, group, versions } = parse(textOf(version, file)).spec;
        return versions.flatMap(({ name, schema }: any) =>
            inSchema(schema.openAPIV3Schema, "").map((value) => `${names.plural}.${name}.${group} ${value}`),
        );
    });
}

describe("the releases that the sandbox builds @core", () => {
    it("start with the package's default", () => assert.equal(sandbox.karmadaReleases[0], DEFAULT_VERSION));

    for (const [index, version] of sandbox.karmadaReleases.entries()) {
        describe(version, () => {
            const release = releaseOf(version);
            let rendered: Rendered;
            /** The containers that run one of Karmada's programs. */
            let programs: { name: string; flags: Record<string, string>; help: string }[];

            const applied = (kind: RegExp) => rendered.innerObjects.filter((object) => kind.test(object.kind));

            before(async () => {
                rendered = await renderProgram(() => {
                    const plane = new KarmadaControlPlane("karmada", {
                        ...{ version, search: {}, metricsAdapter: {}, descheduler: {}, webhook: { health: {} } },
                        failover: { afterSeconds: 60 },
                        controllerManager: { controllers: ["*"] },
                    });
                    declareMembers(plane, {
                        apiEndpoint: "https://member.example",
                        proxyUrl: "http://proxy.example",
                        estimatorAccess: true,
                    });
                });
                const containers = rendered.pods.map(({ main }) => main).filter(({ image }) => image.endsWith(version));
                programs = await Promise.all(
                    containers.map(async (container) => {
                        const name = basename(container.command[0]);
                        return { name, flags: flagsOf(container), help: await helpOf(version, name) };
                    }),
                );
            });

            it("has the same feature gates, with their stages and defaults", async () => {
                const { AllAlpha, AllBeta, ...gates } = gatesIn(await helpOf(version, "karmada-controller-manager"));
                assert.ok(AllAlpha && AllBeta);
                assert.deepEqual(release.featureGates, gates);
            });

            it("gets the gates in each program that takes them, and in no other", () => {
                const takesAll = (help: string) =>
                    Object.keys(release.featureGates).every((gate) => gatesIn(help)[gate]);
                assert.deepEqual(
                    programs.filter(({ flags }) => "feature-gates" in flags).map(({ name }) => name),
                    programs.filter(({ help }) => takesAll(help)).map(({ name }) => name),
                );
            });

            it("has the same controllers", async () => {
                const [, names] = /All controllers: (.*)\./.exec(await helpOf(version, "karmada-controller-manager"))!;
                assert.deepEqual(release.controllers, names.split(", "));
            });

            it("takes each flag that the package passes to its nine programs", () => {
                assert.equal(programs.length, 9);
                for (const { name, flags, help } of programs) {
                    const unknown = Object.keys(flags).filter((flag) => !new RegExp(`--${flag}\\s`).test(help));
                    assert.deepEqual(unknown, [], `${name} lacks these flags`);
                }
            });

            it("has the same admission webhooks, and serves no other", () => {
                const entries = (configurations: any[]) =>
                    configurations
                        .flatMap(({ webhooks }) => webhooks)
                        .map(({ clientConfig, ...entry }) => ({ ...entry, path: new URL(clientConfig.url).pathname }))
                        .sort((a, b) => a.path.localeCompare(b.path));
                const ours = entries(applied(/WebhookConfiguration$/));
                assert.deepEqual(ours, entries(objectsOf(version, "artifacts/deploy/webhook-configuration.yaml")));
                const served = textOf(version, "cmd/webhook/app/webhook.go").match(/\/(mutate|validate)-\w+(?=")/g)!;
                assert.deepEqual(ours.map(({ path }) => path).sort(), served.sort());
            });

            it("converts the same CRDs", () => {
                const patches = filesIn(version, "charts/karmada/_crds/patches", /\.yaml$/);
                assert.deepEqual(
                    release.conversions.map(({ resource, group }) => `${resource}.${group}`).sort(),
                    patches.map((file) => objectsOf(version, file)[0].metadata.name).sort(),
                );
            });

            it("has the same extension APIs", () => {
                const apis = (objects: any[]) => objects.map(({ spec }) => `${spec.group}/${spec.version}`).sort();
                const theirs = filesIn(version, "artifacts/deploy", /apiservice\.yaml$/)
                    .flatMap((file) => objectsOf(version, file))
                    .filter(({ kind }) => kind === "APIService");
                assert.deepEqual(apis(applied(/^APIService$/)), apis(theirs));
            });

            // Karmada's own manifests run every part as an admin, so feature-gates.test.ts checks the parts' rights.
            it("adds the same rights to the roles view and edit", () => {
                const rights = ({ rules }: any): string[] =>
                    rules
                        .flatMap(({ apiGroups, resources, verbs }: any) =>
                            resources.flatMap((name: string) =>
                                verbs.map((verb: string) => `${verb} ${name}.${apiGroups}`),
                            ),
                        )
                        .sort();
                const roles = objectsOf(version, "artifacts/deploy/admin-clusterrole-aggregation.yaml");
                assert.equal(roles.length, 2);
                for (const role of roles) {
                    const ours = applied(/^ClusterRole$/).find(({ metadata }) => metadata.name === role.metadata.name);
                    assert.deepEqual(rights(ours), rights(role));
                }
            });

            it("ships with the same Kubernetes", () => {
                const { apiServer } = parse(textOf(version, "charts/karmada/values.yaml"));
                assert.equal(release.kubernetesVersion, apiServer.image.tag);
            });

            const earlier = sandbox.karmadaReleases[index + 1];
            if (!earlier) return;

            it(`has removed the same values since ${earlier}`, () => {
                const now = allowedValues(version);
                const listed = release.removals
                    .filter((removal) => !releaseOf(earlier).removals.includes(removal))
                    .flatMap(({ places, replacements }) =>
                        places.flatMap(({ resource, field }) =>
                            Object.entries(replacements).map(([from, to]) => {
                                assert.ok(now.includes(`${resource} ${field} ${to}`), `${field} cannot be ${to}`);
                                return `${resource} ${field} ${from}`;
                            }),
                        ),
                    );
                const removed = allowedValues(earlier).filter((value) => !now.includes(value));
                assert.deepEqual(listed.sort(), removed.sort());
            });
        });
    }
});
