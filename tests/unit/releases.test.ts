import assert from "node:assert/strict";
import { resolvePlane } from "../../components/control-plane/settings";
import { upgradeProblems } from "../../components/control-plane/lifecycle/upgrades";
import { RELEASES } from "../../components/karmada/releases";
import { rule } from "../../components/resources/rbac";
import { KarmadaControlPlane, KarmadaMember, KarmadaSchedulerEstimator } from "../../index";
import type { MockOptions } from "./support/mocks";
import { itRefuses } from "./support/problems";
import { flagsOf, render, Rendered, renderProgram } from "./support/render";

/** On mocks, Pulumi writes its warnings to the console. */
async function withWarnings(run: () => Promise<Rendered>): Promise<[Rendered, string[]]> {
    const { warn } = console;
    const warnings: string[] = [];
    console.warn = (message: string) => warnings.push(message);
    try {
        return [await run(), warnings];
    } finally {
        console.warn = warn;
    }
}

/** Mocks a host whose record ConfigMap says that the plane runs this Karmada version. */
const running = (version: string): MockOptions => ({
    respond: ({ kind, name, inputs }) =>
        kind === "ConfigMap" && name === "karmada-record"
            ? { metadata: { ...inputs.metadata, uid: "uid", annotations: { "karmada-pulumi/version": version } } }
            : undefined,
});

describe("the known releases", () => {
    it("run Karmada 1.19 on Kubernetes 1.36, with no warning", async () => {
        const [plane, warnings] = await withWarnings(() => render({ version: "v1.19.1" }));
        assert.equal(plane.pod("scheduler").main.image, "docker.io/karmada/karmada-scheduler:v1.19.1");
        assert.equal(plane.pod("apiserver").main.image, "registry.k8s.io/kube-apiserver:v1.36.2");
        assert.deepEqual(warnings, []);
    });

    it("start at Kubernetes 1.28", () =>
        assert.equal(resolvePlane("karmada", { kubernetesVersion: "1.28.0" }).kubernetesVersion, "v1.28.0"));

    // prettier-ignore
    itRefuses([
        ["a Kubernetes with no kubectl image", { kubernetesVersion: "v1.27.16" }, "kubernetesVersion", /from 1\.28 on/],
        ["a pre-release", { version: "v1.20.0-beta.0" }, "version", /final 1\.x release/],
        ["another major version", { version: "v2.20.0" }, "version", /final 1\.x release/],
        ["an unknown gate on the newest", { version: "v1.19.9", featureGates: { Later: true } }, "featureGates.Later", /not a feature gate/],
        ["an unknown controller on the newest", { version: "v1.19.9", controllerManager: { controllers: ["later"] } }, "controllerManager.controllers[0]", /not one of/],
    ]);
});

describe("a release that is newer than the package", () => {
    it("gives one warning for a plane, its member and its estimator, and all get its images and gates", async () => {
        const [program, warnings] = await withWarnings(() =>
            renderProgram(() => {
                const { connection: controlPlane } = new KarmadaControlPlane("karmada", {
                    version: "v1.21.3",
                    kubernetesVersion: "v1.38.1",
                    featureGates: { Later: true, PropagateDeps: true },
                    controllerManager: { controllers: ["*", "-binding", "-laterOne"] },
                    scheduler: { estimators: {} },
                });
                new KarmadaMember("east", { controlPlane, mode: "Pull" });
                new KarmadaSchedulerEstimator("guess", { controlPlane, clusterName: "east", memberKubeconfig: "{}" });
            }),
        );
        assert.equal(warnings.length, 1, warnings.join("\n"));
        assert.match(warnings[0], /Karmada v1.21.3 and Kubernetes v1.38.1, .* Karmada 1.19 and Kubernetes 1.36\./);
        assert.match(warnings[0], /unchecked: Later, laterOne\./);
        for (const part of ["controller-manager", "agent", "scheduler-estimator"]) {
            const { main } = program.pod(part);
            assert.equal(main.image, `docker.io/karmada/karmada-${part}:v1.21.3`);
            assert.equal(flagsOf(main)["feature-gates"], "Later=true,PropagateDeps=true");
        }
        assert.equal(flagsOf(program.pod("controller-manager").main).controllers, "*,-binding,-laterOne");
    });

    it("gets the Kubernetes of the newest known Karmada", async () => {
        const [plane, warnings] = await withWarnings(() => render({ version: "v1.20.0" }));
        assert.equal(plane.pod("apiserver").main.image, "registry.k8s.io/kube-apiserver:v1.36.2");
        assert.equal(warnings.length, 1);
        assert.doesNotMatch(warnings[0], /Kubernetes|unchecked/);
    });

    it("may be of Kubernetes alone", async () => {
        const [plane, warnings] = await withWarnings(() => render({ kubernetesVersion: "v1.37.1" }));
        assert.equal(plane.pod("bootstrap").main.image, "registry.k8s.io/kubectl:v1.37.1");
        assert.equal(warnings.length, 1);
        assert.match(warnings[0], /uses Kubernetes v1.37.1, which/);
    });

    it("is still reached one minor release at a time", () => {
        const refused = (version: string, kubernetesVersion: string) =>
            upgradeProblems({ version: "v1.19.1", kubernetesVersion: "v1.36.2" }, { version, kubernetesVersion });
        assert.deepEqual(refused("v1.20.0", "v1.37.1"), []);
        assert.deepEqual(
            refused("v1.21.0", "v1.38.0").map(({ message }) => /a (\S+) release first/.exec(message)?.[1]),
            ["1.20", "1.37"],
        );
    });

    // prettier-ignore
    itRefuses([
        ["two gates in one name", { version: "v1.20.0", featureGates: { "A=true,B": true } }, "featureGates.A=true,B", /not a feature gate/],
        ["two controllers in one entry", { version: "v1.20.0", controllerManager: { controllers: ["a,b"] } }, "controllerManager.controllers[0]", /not one of/],
        ["an unknown gate where only Kubernetes is newer", { kubernetesVersion: "v1.37.1", featureGates: { Later: true } }, "featureGates.Later", /not a feature gate/],
    ]);
});

describe("the check for removed values", () => {
    const JOB = "Job karmada-upgrade-check";
    const PASSED = "ConfigMap karmada-upgrade-check-passed";
    const args = { version: "v1.19.1", networkPolicy: {} };
    const names = ({ resources }: Rendered) => resources.map(({ kind, name }) => `${kind} ${name}`).sort();

    /** Leaves out the child that protects the plane, which waits for all the others. */
    function waitingFor(plane: Rendered, awaited: string): string[] {
        const { urn } = plane.resources.find(({ kind, name }) => `${kind} ${name}` === awaited)!;
        return plane.resources
            .filter(({ name, dependencies }) => dependencies.includes(urn) && !name.endsWith("before-deleting"))
            .map(({ kind, name }) => `${kind} ${name}`);
    }

    it("does not exist before 1.19", async () => {
        assert.deepEqual(
            names(await render({ version: "v1.18.4" }, running("v1.17.5"))).filter((name) => /upgrade/.test(name)),
            [],
        );
    });

    it("comes before every pod, Service and NetworkPolicy in an upgrade from 1.18", async () => {
        const plane = await render(args, running("v1.18.4"));
        const waiting = waitingFor(plane, JOB);
        const held = names(plane).filter((name) => /^(Deployment|StatefulSet|Job|Service|NetworkPolicy) /.test(name));
        assert.deepEqual(
            held.filter((name) => !waiting.includes(name)),
            [JOB],
        );
        assert.ok(waiting.includes(PASSED));
    });

    it("comes before the CRDs in a new plane whose claim may hold earlier data", async () => {
        assert.ok(waitingFor(await render(args), JOB).includes("Job karmada-bootstrap"));
    });

    const newClaim = { spec: { storageClassName: "standard" }, status: { phase: "Pending" } };
    const onNewVolume = {
        respond: ({ kind }: { kind: string }) => (kind === "PersistentVolumeClaim" ? newClaim : undefined),
    };
    for (const [title, options] of [
        ["a new plane on a new volume", onNewVolume],
        ["a plane that runs 1.19", running("v1.19.0")],
    ] as const) {
        it(`holds up nothing in ${title}, which has the same children as an upgraded one`, async () => {
            const [plane, upgraded] = [await render(args, options), await render(args, running("v1.18.4"))];
            assert.deepEqual(waitingFor(plane, JOB), []);
            assert.ok(waitingFor(plane, PASSED).includes(JOB));
            assert.deepEqual(names(plane), names(upgraded));
            assert.deepEqual(plane.pod("upgrade-check"), upgraded.pod("upgrade-check"));
        });
    }
});

describe("two releases that differ", () => {
    const known = RELEASES[19];
    const extraRule = rule("example.karmada.io", ["things"], ["get"]);
    before(() => {
        const { webhooks, access, agentAccess, etcdImage, controllers } = known;
        RELEASES[19] = {
            ...known,
            etcdImage: { ...etcdImage, tag: "3.7.0-0" },
            controllers: [...controllers, "things"],
            webhooks: {
                ...webhooks,
                validating: [...webhooks.validating, { ...webhooks.validating[0], kind: "thing" }],
            },
            conversions: [],
            access: { ...access, scheduler: { clusterRules: [extraRule] } },
            agentAccess: (name) => ({ ...agentAccess(name), works: [extraRule] }),
        };
    });
    after(() => void (RELEASES[19] = known));

    async function traitsOf(version: string) {
        const plane = await renderProgram(() => {
            const controlPlane = new KarmadaControlPlane("karmada", { version }).connection;
            new KarmadaMember("east", { controlPlane, mode: "Pull" });
        });
        const named = (name: string) => plane.innerObjects.find(({ metadata }) => metadata.name === name);
        return {
            etcd: plane.pod("etcd").main.image.endsWith("3.7.0-0"),
            webhook: named("validating-config").webhooks.some(({ name }: any) => name === "thing.karmada.io"),
            conversion: !named("resourcebindings.work.karmada.io"),
            role: named("system:karmada:scheduler").rules[0].resources[0] === "things",
            agent: plane.get("Role", "east-agent-works").rules[0].resources[0] === "things",
        };
    }

    it("each give a plane and its agents their own images, webhooks and rights", async () => {
        for (const [version, isChanged] of [
            ["v1.18.4", false],
            ["v1.19.1", true],
        ] as const)
            for (const [trait, found] of Object.entries(await traitsOf(version))) assert.equal(found, isChanged, trait);
    });

    it("each know their own controllers", () => {
        const controllerManager = { controllers: ["*", "things"] };
        assert.equal(resolvePlane("karmada", { version: "v1.19.1", controllerManager }).version, "v1.19.1");
        assert.throws(
            () => resolvePlane("karmada", { version: "v1.18.2", controllerManager }),
            /not one of Karmada's controllers/,
        );
    });
});
