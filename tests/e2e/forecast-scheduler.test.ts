// Compares the forecast with what Karmada's scheduler then does. The members are only Cluster objects with a status.
// FORECAST_SEED=<seed> runs one round alone, such as one that has failed.
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { conditionOf } from "../../components/client/clusters";
import { resolveDelivery } from "../../components/delivery/delivery";
import { propagationSchema } from "../../components/arguments/propagation";
import { ObjectApi } from "../../components/delivery/object-api";
import { planBindings } from "../../components/delivery/planned-bindings";
import { locate } from "../../components/delivery/selection";
import { rulesOf } from "../../components/scheduling/filters";
import { Fleet, keyOf } from "../../components/scheduling/forecast";
import { describeMove } from "../../components/scheduling/move-text";
import { movesOf } from "../../components/scheduling/moves";
import { Changes, withChanges } from "../../components/scheduling/planned-changes";
import { Doubt, isExact, Presence, sharesOf } from "../../components/scheduling/shares";
import { eventually, sandbox, TestPlane, webDeployment } from "./support";
import { connectToPlane, FullKarmadaApi } from "../../components/client/karmada-api";
import { MEMBERS, OBJECTS_IN_A_ROUND, Round, roundOf } from "./support/scheduler-cases";

const CLUSTERS = "/apis/cluster.karmada.io/v1alpha1/clusters";
const API_ENABLEMENTS = [
    { groupVersion: "v1", resources: [{ name: "configmaps", kind: "ConfigMap" }] },
    { groupVersion: "apps/v1", resources: [{ name: "deployments", kind: "Deployment" }] },
];

type Case = Pick<Round["objects"][number], "kind" | "placement" | "replicas">;

/** Every other Deployment tolerates a taint of nodes, which makes it a workload even at zero replicas. */
function manifestOf({ kind, replicas }: Case, index: number): any {
    if (kind !== "Deployment") return { apiVersion: "v1", kind, metadata: { name: `case-${index}` } };
    const deployment: any = webDeployment(`case-${index}`, replicas);
    if (index % 2) deployment.spec.template.spec.tolerations = [{ operator: "Exists" }];
    return deployment;
}

const policyOf = ({ apiVersion, kind, metadata: { name } }: any, placement: object) => ({
    apiVersion: "policy.karmada.io/v1alpha1",
    kind: "PropagationPolicy",
    metadata: { name },
    spec: { resourceSelectors: [{ apiVersion, kind, name }], placement },
});

const fieldsOf = ({ tier, region, zones, taints }: Round["members"][number]) => ({
    metadata: { labels: { tier } },
    spec: { region, zones, taints: taints ?? [] },
});

for (const version of sandbox.karmadaReleases) {
    describe(`the forecast, against the scheduler of Karmada ${version}`, () => {
        let plane: TestPlane;
        let api: ObjectApi;
        let raw: FullKarmadaApi;
        const tally = { cases: 0, moved: 0, exact: 0, removals: 0, withoutRoom: 0 };

        const patch = async (path: string, body: object) => {
            const { status, text } = await raw.patch(path, body);
            assert.equal(status, 200, text);
        };

        before(async () => {
            // No agent renews the members' leases.
            const patient = ["--cluster-monitor-grace-period=10h", "--cluster-startup-grace-period=10h"];
            plane = await TestPlane.deploy({ version, controllerManager: { extraArgs: patient } });
            const deadline = Date.now() + 3_600_000;
            api = new ObjectApi("test", plane.outputs.kubeconfig, deadline);
            raw = connectToPlane("test", plane.outputs.kubeconfig, deadline);
            for (const name of MEMBERS) await raw.create(CLUSTERS, { metadata: { name }, spec: { syncMode: "Pull" } });
        });

        after(() => console.log(`      ${version}: ${JSON.stringify(tally)}`));

        async function setMembers({ members, room }: Round): Promise<void> {
            const lastTransitionTime = new Date().toISOString();
            const conditions = [{ type: "Ready", status: "True", reason: "Test", message: "", lastTransitionTime }];
            await eventually(async () => {
                for (const [index, name] of MEMBERS.entries()) {
                    const resourceSummary = { allocatable: { pods: String(room[index]) } };
                    await patch(`${CLUSTERS}/${name}/status`, {
                        status: { conditions, apiEnablements: API_ENABLEMENTS, resourceSummary },
                    });
                    await patch(`${CLUSTERS}/${name}`, fieldsOf(members[index]));
                }
                await delay(500);
                return (await api.clusters()).every(({ spec }) =>
                    (spec.taints ?? []).every(({ key }) => key === "spot"),
                );
            });
        }

        /** Reads the fleet once every binding has its case's settings, and then nothing has changed for two seconds. */
        async function settled(namespace: string, cases: Case[]): Promise<Fleet> {
            let [last, since] = ["", 0];
            for (const deadline = Date.now() + 120_000; Date.now() < deadline; await delay(400)) {
                const [bindings, policies] = await Promise.all([
                    api.bindings([namespace]),
                    api.list<any>(policyOf(manifestOf(cases[0], 0), {}), namespace),
                ]);
                const state = JSON.stringify(bindings.map(({ spec, status }) => [spec, status?.conditions]));
                if (state !== last) [last, since] = [state, Date.now()];
                const isCurrent = bindings.every(({ metadata, spec, status }) => {
                    const { kind, replicas } = cases[Number(spec.resource.name.slice("case-".length))];
                    const policy = policies.find((each) => each.metadata.name === spec.resource.name);
                    return (
                        (status?.schedulerObservedGeneration === metadata.generation ||
                            conditionOf(status, "Scheduled")?.status === "False") &&
                        JSON.stringify(spec.placement) === JSON.stringify(policy.spec.placement) &&
                        (spec.replicas ?? 0) === (kind === "Deployment" ? replicas : 0)
                    );
                });
                if (isCurrent && bindings.length === cases.length && Date.now() - since > 2000)
                    return { bindings, clusters: await api.clusters(), rules: rulesOf({ version, featureGates: "" }) };
            }
            throw new Error(`The bindings did not settle: ${last}`);
        }

        function compare(live: Fleet, changes: Changes, real: Fleet): void {
            const moves = movesOf(live, withChanges(live, changes));
            for (const binding of real.bindings) {
                const isSame = (other: typeof binding) => keyOf(other.metadata) === keyOf(binding.metadata);
                const [old, move] = [live.bindings.find(isSame), moves.find((each) => isSame(each.binding))];
                const [before, got] = [old, binding].map((each) => sharesOf(each?.spec.clusters));
                const forecast = move?.after ?? before;
                const details = JSON.stringify(
                    {
                        forecast: move && describeMove(move),
                        before: old,
                        after: binding,
                        clusters: real.clusters.map(({ metadata, spec }) => [metadata.name, metadata.labels, spec]),
                    },
                    (key, value) =>
                        /^(managedFields|resourceModels|ownerReferences|annotations|finalizers)$/.test(key)
                            ? undefined
                            : value,
                );
                const failure = conditionOf(binding.status, "Scheduled")!;
                tally.cases++;
                if (failure.status === "False" && /enough/.test(failure.message) && got.size > 0 === before.size > 0) {
                    // A forecast that needs room says so. Without that room, the object stays where it was.
                    const wasStuck = /enough/.test(conditionOf(old?.status, "Scheduled")?.message ?? "");
                    const saysSo = move?.doubts.some((each) => each === Doubt.ByRoom || each === Doubt.NeedsRoom);
                    assert.ok(saysSo || (wasStuck && !move), details);
                    tally.withoutRoom++;
                    continue;
                }
                for (const name of MEMBERS) {
                    const [share, expected] = [got.get(name), forecast.get(name)];
                    if (!share) assert.ok((expected?.presence ?? 0) <= Presence.Maybe, `${name} lacks it: ${details}`);
                    else
                        assert.ok(
                            expected && expected.least <= share.most && share.most <= expected.most,
                            `${name}: ${details}`,
                        );
                }
                if (!move || !describeMove(move).text) continue;
                assert.equal(isExact(forecast) || move.doubts.length > 0, true, `A range has no remark: ${details}`);
                tally.moved++;
                if (isExact(forecast)) tally.exact++;
                if ([...before.keys()].some((name) => !got.has(name))) tally.removals++;
            }
        }

        async function runRound(seed: number): Promise<void> {
            const round = roundOf(seed);
            const namespace = `round-${seed}`;
            await plane.karmada.kubectl("create", "namespace", namespace);
            await setMembers(round);

            const write = async (live: Fleet, cases: Case[]): Promise<Fleet> => {
                const manifests = cases.map(manifestOf);
                const templates = await locate(
                    manifests.map((object) => ({ path: "", object })),
                    namespace,
                );
                const args = { controlPlane: plane.outputs.connection, namespace, resources: manifests };
                const settings = resolveDelivery("test", "test", propagationSchema, args);
                const planned = cases.map(({ placement }, index) =>
                    planBindings(api, settings, placement, [templates[index]], live.bindings),
                );
                const bindings = (await Promise.all(planned)).flat();
                const policies = cases.map(({ placement }, index) => policyOf(manifests[index], placement));
                // An application writes its policies first, and a propagation its objects.
                await plane.karmada
                    .in(namespace)
                    .apply(...(seed % 2 ? [policies, manifests] : [manifests, policies]).flat());
                const real = await settled(namespace, cases);
                compare(live, { bindings }, real);
                return real;
            };
            const rules = rulesOf({ version, featureGates: "" });
            const created = await write({ clusters: await api.clusters(), bindings: [], rules }, round.objects);
            const cases = round.objects.map(
                ({ kind, placement, replicas, newAffinity, newPlacement, newReplicas }) => ({
                    kind,
                    replicas: newReplicas ?? replicas,
                    placement:
                        newPlacement ??
                        (newAffinity
                            ? { ...placement, clusterAffinities: undefined, clusterAffinity: newAffinity }
                            : placement),
                }),
            );
            const changed = await write(created, cases);

            const [name, member] = round.changedMember;
            const fields = fieldsOf(member);
            await patch(`${CLUSTERS}/${name}`, fields);
            const change = (live: any) => ({
                ...live,
                metadata: { ...live.metadata, ...fields.metadata },
                spec: { ...live.spec, ...fields.spec },
            });
            compare(changed, { clusters: new Map([[name, change]]) }, await settled(namespace, cases));
            await plane.karmada.in(namespace).kubectl("delete", "deployments,configmaps", "--all", "--wait=false");
        }

        async function runRounds(count: number): Promise<void> {
            const given = process.env.FORECAST_SEED;
            const seeds = given
                ? [Number(given)]
                : Array.from({ length: count }, () => Math.floor(Math.random() * 1e9));
            const failures: string[] = [];
            for (const seed of seeds)
                await runRound(seed).catch((error) => failures.push(`FORECAST_SEED=${seed}: ${error.message}`));
            if (failures.length > 0) throw new Error(failures.join("\n\n"));
        }

        const core = version === sandbox.karmadaReleases[0] ? " @core" : "";
        it(`holds for ${2 * OBJECTS_IN_A_ROUND} objects that are created, changed, and meet a changed member${core}`, () =>
            runRounds(2));

        it(`holds for ${20 * OBJECTS_IN_A_ROUND} more`, () => runRounds(20));
    });
}
