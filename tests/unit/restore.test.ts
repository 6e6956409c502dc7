import assert from "node:assert/strict";
import { planTransition } from "../../components/control-plane/lifecycle/transition";
import { goingLiveProblems, settle } from "../../components/control-plane/restore/going-live";
import { readPending } from "../../components/control-plane/restore/pending";
import { isOlder } from "../../components/delivery/restored";
import { KarmadaMember } from "../../index";
import { flagsOf, render, renderProgram } from "./support/render";
import { ENCRYPTION_KEY } from "./support/samples";

const volume = { claimName: "snapshots" };
const restored = {
    encryption: { key: ENCRYPTION_KEY },
    etcd: { restore: { volume, snapshot: "latest" }, backup: { volume } },
};

describe("a restored plane", () => {
    it("runs no controller that writes to a member, and takes no snapshot", async () => {
        const rendered = await render({ ...restored, controllerManager: { controllers: ["*", "-namespace"] } });
        assert.equal(
            flagsOf(rendered.pod("controller-manager").main).controllers,
            "binding,bindingStatus,cluster,clusterStatus,unifiedAuth",
        );
        assert.deepEqual(
            rendered
                .all("CronJob")
                .map(({ inputs }) => inputs.spec.suspend)
                .sort(),
            [true, undefined],
        );
    });

    it("lets no agent read a Work", async () => {
        for (const paused of [true, undefined]) {
            const controlPlane = {
                kubeconfig: "k",
                clusterIdentifier: "id",
                version: "v1.19.2",
                endpoint: "https://a",
                caCertificate: "ca",
                paused,
            };
            const rendered = await renderProgram(() => new KarmadaMember("east", { controlPlane, mode: "Pull" }));
            assert.equal(
                JSON.stringify(rendered.all("Role").map(({ inputs }) => inputs.rules)).includes("works"),
                !paused,
            );
            assert.equal(flagsOf(rendered.pod("agent").main).controllers, paused ? "clusterStatus" : "*");
        }
    });

    it("goes live once, and is never paused again", () => {
        const live = { version: "v1.19.2", etcdSnapshot: "a.db" };
        const paused = { ...live, paused: true };
        assert.deepEqual(
            [planTransition(paused, live).goesLive, planTransition(paused, paused).goesLive],
            [true, false],
        );
        assert.deepEqual(planTransition({}, paused).problems, []);
        assert.match(planTransition(live, paused).problems[0].message, /live already\. Remove the argument/);
    });

    it("does not let a wait pass on an object that is older than the state's", () => {
        const writtenAt = (time: string): any => ({
            metadata: { managedFields: [{ manager: "pulumi-kubernetes", time }] },
        });
        const template: any = { isPartial: true, content: () => writtenAt("2030-01-02") };
        assert.deepEqual(
            ["2030-01-01", "2030-01-02"].map((time) => isOlder(writtenAt(time), template)),
            [true, false],
        );
    });
});

describe("what going live would do", () => {
    const object = (kind: string, name: string, more: object = {}, annotations = {}): any => ({
        apiVersion: "v1",
        kind,
        metadata: {
            namespace: "shop",
            name,
            uid: name,
            annotations: { "resourcetemplate.karmada.io/uid": name, ...annotations },
        },
        ...more,
    });
    const work = (manifest: object, metadata = {}, spec = {}) => ({
        metadata: { namespace: "karmada-es-east", ...metadata },
        spec: { workload: { manifests: [manifest] }, ...spec },
    });
    const DELETED = { deletionTimestamp: "now" };

    function planeWith(
        works: object[],
        { inMember = [] as any[], inPlane = [] as any[], status = 200, annotations = {} },
    ) {
        const bindings = inPlane.map(({ apiVersion, kind, metadata }) => ({
            metadata,
            spec: { resource: { apiVersion, kind, name: metadata.name }, clusters: [{ name: "east" }] },
        }));
        return {
            deadline: 0,
            clusters: async () => [{ metadata: { name: "east", annotations }, spec: { apiEndpoint: "https://east" } }],
            list: async () => works,
            allBindings: async () => bindings,
            readAll: async () => inPlane,
            listInMember: async (_: string, { kind }: any) => ({
                status,
                text: JSON.stringify({ items: inMember.filter((each) => each.kind === kind) }),
            }),
        } as any;
    }
    const pendingOf = (works: object[], options: object) => readPending(planeWith(works, options));

    it("lists what a member lacks, has in another form, or would lose, and nothing that is held", async () => {
        const map = (name: string, data: object) => object("ConfigMap", name, { data });
        const works = [
            ...["same", "more-keys", "absent"].map((name) => work(map(name, { a: "1" }))),
            work(map("held", {}), {}, { suspendDispatching: true }),
            ...["gone", "long-gone"].map((name) => work(map(name, {}), DELETED)),
        ];
        const inMember = [map("same", { a: "1" }), map("more-keys", { a: "1", b: "2" }), map("gone", {})];
        assert.deepEqual((await pendingOf(works, { inMember })).members, [
            {
                name: "east",
                isRead: true,
                creates: ["shop/ConfigMap/absent"],
                changes: ["shop/ConfigMap/more-keys"],
                deletes: ["shop/ConfigMap/gone"],
            },
        ]);
    });

    it("is refused for a claim that a member has or may have, unless the member allows it or gets the claim again", async () => {
        const claim = object("PersistentVolumeClaim", "data");
        const refusals = async (options: object) =>
            goingLiveProblems(await pendingOf([work(claim, DELETED)], options)).length;
        const annotations = { "karmada-pulumi/allow-claim-deletion": "true" };
        const cases = [
            { inMember: [claim] },
            { status: 503 },
            {},
            { inMember: [claim], annotations },
            { inMember: [claim], inPlane: [claim] },
        ];
        assert.deepEqual(await Promise.all(cases.map(refusals)), [1, 1, 0, 0, 0]);
    });

    it("is refused at the deadline if the Work of an object that a member keeps is still being deleted", async () => {
        await renderProgram(() => undefined);
        const key = object("Secret", "key");
        const { stale } = await settle("karmada", planeWith([work(key, DELETED)], { inPlane: [key] }));
        assert.deepEqual(stale, ["shop/Secret/key"]);
    });

    it("is not refused for a custom resource whose kind has the name of a claim", async () => {
        const custom = { ...object("Namespace", "events"), apiVersion: "servicebus.example.com/v1" };
        const { members, claims } = await pendingOf([work(custom, DELETED)], { inMember: [custom] });
        assert.deepEqual([members[0].deletes, claims], [["shop/Namespace/events"], []]);
    });

    it("is refused while a Work is missing, or older than its object", async () => {
        const [old, current] = ["1", "2"].map((time) =>
            object("Secret", "key", {}, { "karmada-pulumi/awaited-at": time }),
        );
        const stale = async (...works: object[]) => (await pendingOf(works, { inPlane: [current] })).stale;
        assert.deepEqual(
            [await stale(), await stale(work(old)), await stale(work(current))],
            [["shop/Secret/key"], ["shop/Secret/key"], []],
        );
    });
});
