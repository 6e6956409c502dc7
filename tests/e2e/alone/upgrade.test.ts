// This test counts failed requests, so no other test file may run on the machine at the same time.
import assert from "node:assert/strict";
import { assertKeepsData, assertSettled, Cluster, failure, host, Step, storeData, underTraffic } from "../support";
import { FullPlane } from "../support/full-plane";
import { hasCrdsOf119, policyWithPurgeMode } from "../support/upgrade";

describe("an upgrade from Karmada 1.18 to 1.19, under traffic, with every add-on and both kinds of member", () => {
    let full: FullPlane;
    let assertData: (karmada: Cluster) => Promise<void>;
    let workloadPods: unknown;

    async function assertNoneFailsTwice(title: string, work: () => Promise<unknown>): Promise<void> {
        assert.deepEqual((await underTraffic(title, full.plane.outputs.kubeconfig, work)).repeatedFailures, []);
    }

    const listWorkloadPods = () =>
        Promise.all(
            [host, full.second.cluster].map(async (member) =>
                (await member.in(full.app).list("pods", "--selector=app=web")).map(({ metadata, status }) => [
                    metadata.uid,
                    status.containerStatuses?.[0].restartCount,
                ]),
            ),
        );
    const runningReleases = async () => [
        ...new Set((await full.pods()).map(({ spec }) => spec.containers[0].image.split(":")[1])),
    ];

    before(async () => {
        full = await FullPlane.deploy({ version: "v1.18.2" });
        assertData = await storeData(full.plane.karmada);
        await full.deliver("web");
        await full.assertAddOnsWork();
        await full.plane.karmada.apply(policyWithPurgeMode("Graciously"));
        workloadPods = await listWorkloadPods();
        full.plane.args.version = "v1.19.2";
    });

    it("is refused while a stored policy uses a removed value", async () => {
        await assertNoneFailsTwice("refused upgrade", async () => {
            assert.match((await failure(full.plane.up())).text, /default\/outdated: .* is Graciously; use Gracefully/);
        });
        assert.deepEqual(await runningReleases(), ["v1.18.2"]);
        assert.equal(await hasCrdsOf119(full.plane.karmada), false);
    });

    it("passes once that is changed, and applies the CRDs before it rolls Karmada's programs", async () => {
        const { karmada, stack } = full.plane;
        await karmada.apply(policyWithPurgeMode("Gracefully"));
        let whenFirstProgramRolls: Promise<boolean> | undefined;
        const onStep = ({ type, name }: Step) => {
            const isKarmada = type.endsWith(":Deployment") && name !== "karmada-apiserver";
            if (isKarmada) whenFirstProgramRolls ??= hasCrdsOf119(karmada);
        };
        await assertNoneFailsTwice("upgrade", async () => assertKeepsData(await stack.up({ onStep })));
        assert.equal(await whenFirstProgramRolls, true);
        assert.deepEqual(await runningReleases(), ["v1.19.2"]);
        await assertSettled(stack);
    });

    it("leaves a plane that has its data, reaches both members, and has restarted no workload's pod", async () => {
        await assertData(full.plane.karmada);
        await full.deliver("later");
        await full.assertAddOnsWork();
        await full.assertNothingForbidden();
        assert.deepEqual(await listWorkloadPods(), workloadPods);
    });
});
