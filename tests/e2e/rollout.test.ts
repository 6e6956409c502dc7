// A team with the role `Edit` rolls changes out to three members. Each test goes on from the release that the last one left.
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { assertSettled, eventually, failure, joinMember, startSecondCluster } from "./support";
import { ApplicationProject, applicationProject, buildPackage } from "./support/application-project";
import { markPodsReady } from "./support/services";
import { Watch } from "./support/watch";
import {
    assertArrivedInOrder,
    assertNoHold,
    deployWaveFleet,
    firstHealthy,
    firstSight,
    release,
    WaveFleet,
    WAVES,
} from "./support/waves";

const BROKEN = { image: "docker.io/library/busybox:missing" };

describe("a rollout in waves", () => {
    let fleet: WaveFleet;
    let builtPackage: string;
    let app: ApplicationProject;

    const declare = (content: object, more: object = {}) =>
        app.declare({ namespace: fleet.namespace, rollout: { waves: WAVES }, ...content, ...more });
    const podsInLaterWaves = () =>
        fleet.members.slice(1).map(({ watch }) => {
            const pods = watch.versions.filter(({ object }) => object.kind === "Pod");
            return pods.filter(({ type, object }) => type === "ADDED" || object.metadata.deletionTimestamp).length;
        });
    const sightsOf = (name: string) => fleet.members.map(({ watch }) => !!firstSight(watch, name));

    before(async () => {
        [fleet, builtPackage] = await Promise.all([deployWaveFleet(), buildPackage()]);
        app = await applicationProject("nodejs", builtPackage, fleet.plane.outputs.team);
    });

    it("lists the waves in the preview, and stages even the first release", async () => {
        declare(release("first"));
        const waves = new RegExp(`in waves:\\s+1\\. canary\\s+2\\. ${fleet.members[1].name}\\s+3\\. rest\\n`);
        assert.match((await app.stack.preview()).text, waves);
        const { text } = await app.stack.up();
        assert.match(text, /wave 1 of 3 \(canary\) is healthy[^]*wave 2 of 3[^]*wave 3 of 3 \(rest\) is healthy/);
        assertArrivedInOrder(fleet, "first");
        await assertNoHold(fleet);
        await assertSettled(app.stack, { refresh: true });
    });

    it("sends a good change in order, soaks each wave, and removes an object last", async () => {
        declare(release("second"), { rollout: { waves: WAVES, soakSeconds: 8 } });
        await app.stack.up();
        assertArrivedInOrder(fleet, "second", 8);
        const done = firstHealthy(fleet.members[2].watch, "second")!;
        for (const { watch } of fleet.members) {
            const deletion = () =>
                watch.versions.find(({ type, object }) => type === "DELETED" && object.metadata.name === "first");
            await eventually(() => !!deletion());
            assert.ok(deletion()!.time > done);
        }
    });

    it("keeps a broken change from the later waves and from a member that joins, until it is reverted", async () => {
        const pods = podsInLaterWaves();
        declare(release("broken", BROKEN));
        const { text } = await failure(app.stack.up());
        assert.match(
            text,
            /rollout: has stopped at wave 1 of 3 \(canary\)\. Karmada sends no change, .* to \S+, rest /,
        );
        assert.match(text, /not healthy in the member "canary": .* cannot pull the image/);
        assert.match((await app.stack.preview()).text, /A hold is in force .* failover to \S+, rest\./);

        const late = await startSecondCluster();
        markPodsReady(late, fleet.namespace);
        const paths = ["/api/v1/configmaps", "/apis/apps/v1/deployments"];
        const inLate = new Watch(late.cluster, paths);
        const name = await joinMember(fleet.plane.karmada, late.cluster);
        // A change of labels makes the scheduler look at every binding again.
        await fleet.plane.karmada.kubectl("label", "cluster", name, "ring=late");
        await delay(5000);

        declare(release("second"));
        await app.stack.up();
        assert.deepEqual(sightsOf("broken"), [true, false, false]);
        assert.equal(firstSight(inLate, "broken"), undefined);
        assert.ok(firstSight(inLate, "second"));
        assert.equal((await fleet.members[0].cluster.get("configmap", "settings")).data.release, "second");
        assert.deepEqual(podsInLaterWaves(), pods);
        await assertNoHold(fleet);
        await assertSettled(app.stack);
        await fleet.plane.karmada.kubectl("delete", "cluster", name);
    });

    it("refuses what Karmada cannot hold back, also without a preview", async () => {
        const pods = podsInLaterWaves();
        const replaced = release("second");
        replaced.objects[0].spec.selector = { matchExpressions: [{ key: "app", operator: "Exists" }] };
        declare(replaced);
        for (const operation of [() => app.stack.preview(), () => app.stack.up()])
            assert.match((await failure(operation())).text, /"Deployment web": would be replaced/);

        declare(release("third"), { placement: { clusterAffinity: { exclude: ["rest"] } } });
        assert.match((await failure(app.stack.preview())).text, /placement: may remove objects .*\/web in rest/);

        const outside = release("second");
        outside.objects[0].spec.template.spec.imagePullSecrets = [{ name: "registry" }];
        await fleet.plane.karmada.in(fleet.namespace).kubectl("create", "secret", "generic", "registry");
        declare(outside);
        assert.match((await failure(app.stack.preview())).text, /needs the plane's Secret registry/);

        declare(release("third"), { rollout: { waves: [{ clusterNames: ["canry"] }] } });
        assert.match((await failure(app.stack.up())).text, /rollout.waves: selects none of the application's members/);
        assert.deepEqual(sightsOf("third"), [false, false, false]);
        assert.deepEqual(podsInLaterWaves(), pods);
        await assertNoHold(fleet);
    });

    it("changes a placement that removes a member in an up of its own, and ends a hold when rollout is removed", async () => {
        const placement = { clusterAffinity: { exclude: ["rest"] } };
        declare(release("second"), { placement });
        assert.match((await app.stack.preview()).text, /changes its placement in all members at once/);
        await app.stack.up();
        await eventually(async () => assert.deepEqual(await fleet.members[2].cluster.list("deployments"), []));

        declare(release("failing", BROKEN), { placement });
        await failure(app.stack.up());
        declare(release("fourth"), { rollout: undefined });
        assert.match((await app.stack.preview()).text, /A hold is in force .* releases them all at once/);
        await app.stack.up();
        assert.deepEqual(sightsOf("failing"), [true, false, false]);
        assert.ok(fleet.members.every(({ watch }) => firstHealthy(watch, "fourth")));
        await assertNoHold(fleet);
        await assertSettled(app.stack);
    });

    it("leaves nothing when it is destroyed during a hold", async () => {
        declare(release("last", BROKEN));
        await failure(app.stack.up());
        await app.stack.destroy();
        await eventually(async () => {
            const left = await fleet.plane.karmada.in(fleet.namespace).list("propagationpolicies,resourcebindings");
            // The accesses have bindings of their own.
            assert.deepEqual(
                left.filter(({ metadata }) => !/^(team|viewer)-/.test(metadata.name)),
                [],
            );
            for (const { cluster } of fleet.members) assert.deepEqual(await cluster.list("deployments,secrets"), []);
        });
        assert.deepEqual(sightsOf("last"), [true, false, false]);
    });

    it("works from YAML", async () => {
        app = await applicationProject("yaml", builtPackage, fleet.plane.outputs.team);
        declare(release("yaml"));
        assert.match(
            (await app.stack.preview()).text,
            /in waves:\s+1\. canary[^]*Deployment\/web +canary, .* 0 -> 1 \(new\)/,
        );
        await app.stack.up();
        assertArrivedInOrder(fleet, "yaml");
        await assertNoHold(fleet);
    });
});
