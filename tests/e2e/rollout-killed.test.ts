// Kills `up`, with its program, in each step of a rollout, and finishes the rollout with the next `up`.
import assert from "node:assert/strict";
import { assertSettled, failure } from "./support";
import { ApplicationProject, applicationProject, buildPackage } from "./support/application-project";
import { Version, Watch } from "./support/watch";
import { assertArrivedInOrder, assertNoHold, deployWaveFleet, release, WaveFleet, WAVES } from "./support/waves";

const SOAK_SECONDS = 3;

describe("a rollout whose up is killed", () => {
    let fleet: WaveFleet;
    let app: ApplicationProject;
    let inPlane: Watch;
    let count = 0;

    const declare = (name: string) =>
        app.declare({
            namespace: fleet.namespace,
            rollout: { waves: WAVES, soakSeconds: SOAK_SECONDS },
            ...release(name),
        });

    async function killUp(watch: Watch, isMoment: (version: Version) => unknown): Promise<void> {
        let killed: Promise<void> | undefined;
        watch.onVersion = (version) => void (isMoment(version) && (killed ??= app.stack.kill({ withChildren: true })));
        const { text } = await failure(app.stack.up());
        watch.onVersion = undefined;
        assert.ok(killed, `The up failed before it could be killed:\n${text}`);
        await killed;
    }

    const policy =
        (test: (spec: any) => unknown) =>
        ({ object }: Version) =>
            object.kind === "PropagationPolicy" && test(object.spec);
    const holdsAll = policy(({ suspension }) => suspension?.dispatching);
    const holds = (members: number) =>
        policy(({ suspension }) => suspension?.dispatchingOnClusters?.clusterNames.length === members);

    before(async () => {
        const [deployed, builtPackage] = await Promise.all([deployWaveFleet(), buildPackage()]);
        fleet = deployed;
        app = await applicationProject("nodejs", builtPackage, fleet.plane.outputs.team);
        const collections = ["/apis/policy.karmada.io/v1alpha1/*/propagationpolicies", "/api/v1/*/configmaps"];
        inPlane = new Watch(
            fleet.plane.karmada,
            collections.map((path) => path.replace("*", `namespaces/${fleet.namespace}`)),
        );
        declare("release-0");
        await app.stack.up();
    });

    it("ends a hold that came before any write, although the program is reverted", async () => {
        declare("abandoned");
        await killUp(inPlane, holdsAll);
        declare("release-0");
        assert.match((await app.stack.preview()).text, /A hold is in force .* to all members/);
        await app.stack.up();
        await assertNoHold(fleet);
        await assertSettled(app.stack);
    });

    const hasSeenHold = () => {
        let wasHeld = false;
        return policy(({ suspension }) => (wasHeld ||= !!suspension) && !suspension);
    };
    const moments: Record<string, () => Promise<void>> = {
        "once all members are held": () => killUp(inPlane, holdsAll),
        "while Pulumi writes": () =>
            killUp(inPlane, ({ type, object }) => type === "ADDED" && object.kind === "ConfigMap"),
        "once the placement is pinned": () =>
            killUp(
                inPlane,
                policy(({ placement }) => placement.clusterAffinity),
            ),
        "once the first wave is released": () => killUp(inPlane, holds(2)),
        "as the first wave becomes healthy": () =>
            killUp(fleet.members[0].watch, ({ type, object }) => type === "DELETED" && object.kind === "Pod"),
        "once the second wave is released": () => killUp(inPlane, holds(1)),
        "once the last wave is released": () => killUp(inPlane, hasSeenHold()),
    };
    for (const [moment, kill] of Object.entries(moments)) {
        it(`is finished in order after a kill ${moment}`, async () => {
            const name = `release-${++count}`;
            declare(name);
            await kill();
            const { text } = await app.stack.up();
            assertArrivedInOrder(fleet, name, SOAK_SECONDS);
            await assertNoHold(fleet);
            if (moment.includes("second wave")) assert.match(text, /^(?![^]*wave 1 of 3)[^]*wave 2 of 3/);
        });
    }
});
