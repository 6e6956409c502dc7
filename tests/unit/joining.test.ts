// The plan for joining a member, and the steps that carry it out against a fake Karmada API.
import assert from "node:assert/strict";
import { listClusters } from "../../components/client/clusters";
import { planJoin } from "../../components/member/plan";
import { awaitReady } from "../../components/member/readiness";
import { restartControllerManager, shareRestart } from "../../components/member/restart";

const cluster = (name: string, id: string, syncMode = "Push", joined = "old") => ({
    metadata: { name, annotations: { "karmada-pulumi/joined": joined } },
    spec: { id, syncMode },
});

describe("the plan for a member", () => {
    const wanted = { clusterName: "east", id: "1", mode: "Push", digest: "new" } as const;
    // prettier-ignore
    const cases: [string, any[], object, { waits: boolean; restarts: boolean }][] = [
        ["a new member waits", [cluster("west", "2")], {}, { waits: true, restarts: false }],
        ["an unchanged member does nothing", [cluster("east", "1", "Push", "new")], {}, { waits: false, restarts: false }],
        ["new access for a push member restarts", [cluster("east", "1")], {}, { waits: true, restarts: true }],
        ["a change from push to pull restarts", [cluster("east", "1")], { mode: "Pull" }, { waits: true, restarts: true }],
        ["new access for a pull member only waits", [cluster("east", "1", "Pull")], { mode: "Pull" }, { waits: true, restarts: false }],
        ["new access for a pull member that the plane calls restarts", [{ ...cluster("east", "1"), spec: { id: "1", syncMode: "Pull", apiEndpoint: "https://e" } }], { mode: "Pull" }, { waits: true, restarts: true }],
        ["a new CA restarts", [cluster("east", "1", "Push", "new-ca1")], { digest: "new-ca2" }, { waits: true, restarts: true }],
        ["a stored note without a CA holds", [cluster("east", "1", "Push", "new")], { digest: "new-ca1" }, { waits: false, restarts: false }],
    ];
    for (const [title, clusters, changes, expected] of cases) {
        it(`says that ${title}`, () => {
            const { problems, waits, restarts } = planJoin(clusters, { ...wanted, ...changes });
            assert.deepEqual({ problems, waits, restarts }, { problems: [], ...expected });
        });
    }

    it("reports a taken name and a second name at once, and leaves the list as it was", () => {
        const clusters = Object.freeze([cluster("east", "2"), cluster("west", "1")]) as any;
        const [second, taken] = planJoin(clusters, wanted).problems.map(({ message }) => message);
        assert.match(second, /second name for the cluster that has joined as "west"/);
        assert.match(taken, /name of another cluster/);
    });

    it("refuses nothing while a preview does not know the member's id", () =>
        assert.deepEqual(planJoin([cluster("east", "2")], { ...wanted, id: undefined }).problems, []));
});

/** Answers each path, by its last word, with the next of its answers, and then repeats the last one. */
function fakeApi(answers: Record<string, [number, unknown][]>) {
    const calls: string[] = [];
    const answer = async (method: string, path: string) => {
        const key = `${method} ${path.split("/").pop()}`;
        calls.push(key);
        const [status, body] = answers[key].length > 1 ? answers[key].shift()! : answers[key][0];
        return { status, text: JSON.stringify(body) };
    };
    return { calls, get: (path: string) => answer("GET", path), patch: (path: string) => answer("PATCH", path) };
}

const [PASSED, FAR] = [0, Date.now() + 3_600_000];
const ready = (status: string): [number, object] => [
    200,
    { status: { conditions: [{ type: "Ready", status, message: "why" }] } },
];

describe("waiting for a member", () => {
    const member = {
        subject: "east",
        clusterName: "east",
        mode: "Push",
        timeoutSeconds: 9,
        apiEndpoint: "https://e",
    } as const;

    it("ends only once the Cluster is Ready and the proxy reaches it", async () => {
        const api = fakeApi({
            "GET east": [ready("False"), ready("True")],
            "GET version": [
                [200, {}],
                [503, {}],
                [200, {}],
            ],
        });
        await awaitReady(api, member, FAR);
        assert.equal(api.calls.length, 6);
    });

    it("does not believe a Ready condition from before the member's access changed", () => {
        const paused = { type: "CompleteAPIEnablements", status: "Unknown" };
        const api = fakeApi({
            "GET east": [[200, { status: { conditions: [{ type: "Ready", status: "True" }, paused] } }]],
        });
        return assert.rejects(awaitReady(api, { ...member, mode: "Pull" }, PASSED), /has not reported since/);
    });

    it("does not ask the proxy for a pull member", async () => {
        const api = fakeApi({ "GET east": [ready("True")] });
        await awaitReady(api, { ...member, mode: "Pull" }, FAR);
        assert.deepEqual(api.calls, ["GET east"]);
    });

    // prettier-ignore
    const failures: [string, [number, object], number, RegExp][] = [
        ["at once for a certificate that cannot be verified", [503, { message: "x509: unknown" }], FAR, /apiEndpoint.*x509: unknown/],
        ["at once for a refused token", [401, {}], FAR, /leads to another cluster/],
        ["at the deadline for an address that cannot be reached", [503, { message: "timeout" }], PASSED, /cannot be reached.*timeout/],
        ["at the deadline with the Cluster's own message", [200, {}], PASSED, /not Ready after 9 seconds \(why\)/],
    ];
    for (const [title, probe, deadline, message] of failures) {
        it(`fails ${title}`, () =>
            assert.rejects(
                awaitReady(fakeApi({ "GET east": [ready("False")], "GET version": [probe] }), member, deadline),
                message,
            ));
    }
});

describe("restarting the controller manager", () => {
    const [take, read] = ["PATCH karmada-controller-manager", "GET karmada-controller-manager"];
    const heldBy = (holderIdentity: string): [number, object] => [200, { spec: { holderIdentity } }];

    it("takes its Lease, and waits until a new process holds it", async () => {
        const api = fakeApi({ [take]: [[200, {}]], [read]: [heldBy("karmada-pulumi"), heldBy("new pod")] });
        await restartControllerManager("east", api, FAR);
        assert.deepEqual(api.calls, [take, read, read]);
    });

    it("fails if no process comes back", () =>
        assert.rejects(
            restartControllerManager(
                "east",
                fakeApi({ [take]: [[200, {}]], [read]: [heldBy("karmada-pulumi")] }),
                PASSED,
            ),
            /did not restart/,
        ));

    it("happens once for all members whose access was written before it began", async () => {
        let count = 0;
        const restart = async () => void count++;
        await Promise.all([1, 2, 3].map((writtenAt) => shareRestart("a plane", writtenAt, restart)));
        assert.equal(count, 1);
        await shareRestart("a plane", FAR, restart);
        assert.equal(count, 2);
    });
});

describe("listing a plane's Clusters", () => {
    it("waits out an unavailable API, but not a refused certificate", async () => {
        const api = fakeApi({
            "GET clusters": [
                [503, {}],
                [200, { items: [cluster("east", "1")] }],
                [401, {}],
            ],
        });
        assert.deepEqual(await listClusters("east", api, FAR), [cluster("east", "1")]);
        await assert.rejects(listClusters("east", api, FAR), /may have expired/);
    });
});
