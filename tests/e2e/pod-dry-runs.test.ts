// Whatever pod settings the package accepts, the host must accept too. SEED and SAMPLES vary the run.
import assert from "node:assert/strict";
import fc from "fast-check";
import { resolvePlane } from "../../components/control-plane/settings";
import { KarmadaControlPlane, KarmadaMember, KarmadaSchedulerEstimator } from "../../index";
import { refusalOf, warningsOf } from "../unit/support/problems";
import { Rendered, renderProgram } from "../unit/support/render";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import { createNamespace, eventually, host, run } from "./support";
import { podSettings, VALID_SETTINGS } from "./support/pod-samples";

const SEED = Number(process.env.SEED ?? 14);
const SAMPLES = Number(process.env.SAMPLES ?? 1500);

// prettier-ignore
const PLACES = [
    "etcd", "apiServer", "kubeControllerManager", "aggregatedApiServer", "webhook", "controllerManager", "scheduler",
    "descheduler", "search", "metricsAdapter", "backup", "restore", "agent", "estimator", "defaults",
];

/** The pod settings of one Pulumi program, keyed by the entry of `PLACES` that they apply to. */
type Program = Record<string, any>;

/** Builds the plane's arguments. The agent and the estimator belong to other components, so `defaults` skips them. */
function planeArgs({ backup, restore, etcd, ...others }: Program): object {
    const parts = Object.entries(others).filter(([place]) => place !== "agent" && place !== "estimator");
    const volume = { claimName: "snapshots" };
    return {
        descheduler: {},
        ...Object.fromEntries(parts),
        etcd: { ...etcd, backup: { volume, ...backup }, restore: { volume, snapshot: "old.db", ...restore } },
        encryption: { key: ENCRYPTION_KEY },
    };
}

const isAccepted = (args: object): boolean => !refusalOf(() => resolvePlane("karmada", args));

/** Rendering is slow, so each program takes as many of the settings as the package accepts together. */
function packIntoPrograms(settings: object[]): Program[] {
    const programs: Program[] = [];
    const fits = (program: Program, place: string, more: object): boolean => {
        if (Object.keys(more).some((field) => field in (program[place] ?? {}))) return false;
        const joined = { ...program[place], ...more };
        const isCompanion = place === "agent" || place === "estimator";
        const isFine = isAccepted(isCompanion ? { scheduler: joined } : planeArgs({ ...program, [place]: joined }));
        if (isFine) program[place] = joined;
        return isFine;
    };
    for (const [index, more] of settings.entries()) {
        const places = PLACES.map((_, offset) => PLACES[(index + offset) % PLACES.length]);
        if (programs.some((program) => places.some((place) => fits(program, place, more)))) continue;
        programs.push({ scheduler: more });
    }
    return programs;
}

function renderAll(program: Program): Promise<Rendered> {
    return renderProgram(() => {
        const controlPlane = new KarmadaControlPlane("karmada", planeArgs(program)).connection;
        new KarmadaMember("pull", { controlPlane, mode: "Pull", agent: program.agent });
        const memberKubeconfig = controlPlane.apply(() => "{}");
        new KarmadaSchedulerEstimator("pull", {
            controlPlane,
            clusterName: "pull",
            memberKubeconfig,
            ...program.estimator,
        });
    });
}

/** Returns each workload object and a Pod from its template, because the host checks some rules only on Pods. */
function objectsOf({ resources }: Rendered): object[] {
    return resources.flatMap(({ name, inputs: { apiVersion, kind, spec } }) => {
        const template = (spec?.jobTemplate?.spec ?? spec)?.template;
        if (!template) return [];
        const claims = (spec.volumeClaimTemplates ?? []).map(({ metadata }: any) => ({
            name: metadata.name,
            emptyDir: {},
        }));
        // A dry run has not created the agent's account, and a Pod is admitted only with an account that exists.
        const podSpec = {
            ...template.spec,
            serviceAccountName: "default",
            volumes: [...(template.spec.volumes ?? []), ...claims],
        };
        return [
            { apiVersion, kind, metadata: { name }, spec },
            { apiVersion: "v1", kind: "Pod", metadata: { ...template.metadata, name }, spec: podSpec },
        ];
    });
}

describe("pod settings in a dry run on the host", () => {
    let namespace: string;

    before(async () => {
        namespace = await createNamespace("privileged");
        await eventually(() => host.in(namespace).get("serviceaccount", "default"));
    });

    /** Applies the objects in a dry run, and returns the lines in which the host refuses one. */
    async function refusalsOf(items: object[]): Promise<string[]> {
        const input = JSON.stringify({ apiVersion: "v1", kind: "List", items });
        const apply = [
            "kubectl",
            "apply",
            "--server-side",
            "--dry-run=server",
            // kubectl's own check is stricter than the host: it demands fields that have a default, such as iscsi.lun.
            "--validate=false",
            `--namespace=${namespace}`,
            "--filename=-",
        ];
        const printed = await run(apply, { input }).catch((error) => error.message as string);
        const lines = printed.split("\n").filter((line) => line && !/^(Warning:|Command failed)/.test(line));
        return lines.filter((line) => !line.endsWith("(server dry run)"));
    }

    async function assertHostAccepts(settings: object[]): Promise<void> {
        const refusals: string[] = [];
        let objects = 0;
        for (const program of packIntoPrograms(settings)) {
            const items = objectsOf(await renderAll(program));
            refusals.push(...(await refusalsOf(items)));
            objects += items.length;
        }
        console.log(`      ${settings.length} settings in ${objects} objects`);
        assert.ok(objects > 0);
        assert.deepEqual(refusals, [], `With SEED=${SEED}, the host refused:\n${refusals.join("\n")}`);
    }

    it("is a dry run that refuses an unknown field and a bad value", async () => {
        const podWith = (more: object) => ({
            ...{ apiVersion: "v1", kind: "Pod", metadata: { name: "probe" } },
            spec: { containers: [{ name: "probe", image: "probe", ...more }] },
        });
        assert.deepEqual(await refusalsOf([podWith({})]), []);
        assert.match((await refusalsOf([podWith({ colour: "red" })])).join(), /colour/);
        assert.match((await refusalsOf([podWith({ imagePullPolicy: "Maybe" })])).join(), /imagePullPolicy/);
    });

    it("@core accepts every valid sample, as the host does", () =>
        warningsOf(() => {
            assert.deepEqual(
                VALID_SETTINGS.filter((scheduler) => !isAccepted({ scheduler })),
                [],
            );
            return assertHostAccepts(VALID_SETTINGS);
        }));

    it("accepts no damaged sample that the host refuses", () =>
        warningsOf(() => {
            const samples = fc.sample(podSettings, { seed: SEED, numRuns: SAMPLES });
            const distinct = [...new Map(samples.map((each) => [JSON.stringify(each), each])).values()];
            const accepted = distinct.filter((scheduler) => isAccepted({ scheduler }));
            assert.ok(accepted.length > distinct.length / 10 && accepted.length < distinct.length);
            return assertHostAccepts(accepted);
        }));
});
