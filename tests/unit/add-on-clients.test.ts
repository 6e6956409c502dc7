import assert from "node:assert/strict";
import { isFailoverPaused, pauseFailover } from "../../components/client/failover";
import { reconnectAddOns } from "../../components/member/add-ons";

const FAR = Date.now() + 3_600_000;
const east = { subject: "east", clusterName: "east", apiEndpoint: "https://east" };

/** Answers a call by its method and the last word of its path, in turn. Any other call succeeds with no content. */
function fakeApi(answers: Record<string, [number, unknown][]>) {
    const [calls, bodies]: [string[], any[]] = [[], []];
    const method = (name: string, status: number) => async (path: string, body?: object) => {
        const key = `${name} ${path.split("/").pop()}`;
        calls.push(key);
        if (body) bodies.push(body);
        const list = answers[key] ?? [[status, {}]];
        const [code, content] = list.length > 1 ? list.shift()! : list[0];
        return { status: code, text: JSON.stringify(content) };
    };
    const methods = { get: method("GET", 200), patch: method("PATCH", 200), delete: method("DELETE", 200) };
    return { calls, bodies, ...methods, create: method("POST", 201) };
}

const registries = (...kinds: string[]): [number, object][] => [
    [200, { items: [{ metadata: { name: "all" }, spec: { resourceSelectors: kinds.map((kind) => ({ kind })) } }] }],
];
const cached = (cluster: string): [number, object] => [200, { "resource.karmada.io/cached-from-cluster": cluster }];

describe("giving the add-ons a member's new access", () => {
    it("only changes a proxy header in a plane without search", async () => {
        const api = fakeApi({ "GET resourceregistries": [[404, {}]] });
        await reconnectAddOns(api, east, FAR);
        assert.deepEqual(api.calls, ["PATCH east", "GET resourceregistries"]);
        assert.match(api.bodies[0].spec.proxyHeader["Karmada-Pulumi-Token-Generation"], /^\d+$/);
    });

    it("adds a kind that search does not cache yet, until search has it from this member", async () => {
        const api = fakeApi({
            "GET resourceregistries": registries("Pod", "PriorityClass"),
            "GET apiservices": [cached("eastern"), cached("east")],
        });
        await reconnectAddOns(api, east, FAR);
        assert.deepEqual(api.bodies[1].spec, {
            targetCluster: { clusterNames: ["east"] },
            resourceSelectors: [{ apiVersion: "apiregistration.k8s.io/v1", kind: "APIService" }],
        });
        assert.deepEqual(api.calls.slice(-3), [
            "GET apiservices",
            "GET apiservices",
            "DELETE karmada-pulumi-reconnect-east",
        ]);
    });

    it("fails, and deletes its registry, if search never caches the member", async () => {
        const api = fakeApi({ "GET resourceregistries": registries("Pod") });
        await assert.rejects(reconnectAddOns(api, east, 0), /failed to cache the member in search/);
        assert.equal(api.calls.at(-1), "DELETE karmada-pulumi-reconnect-east");
    });

    it("does not take a search that is unavailable for one that is absent", () =>
        assert.rejects(
            reconnectAddOns(fakeApi({ "GET resourceregistries": [[503, { message: "why" }]] }), east, 0),
            /ResourceRegistries \(status 503: why\)/,
        ));
});

describe("pausing failover for a member", () => {
    it("changes one condition, and starts again if the Cluster has changed meanwhile", async () => {
        const ready = { type: "Ready", status: "True" };
        const status = { conditions: [ready, { type: "CompleteAPIEnablements", status: "True" }] };
        const api = fakeApi({
            "GET east": ["1", "2"].map((resourceVersion) => [200, { metadata: { resourceVersion }, status }]),
            "PATCH status": [
                [409, {}],
                [200, {}],
            ],
        });
        await pauseFailover("east", api, "east", FAR);
        const last = api.bodies.at(-1);
        assert.deepEqual([last.metadata.resourceVersion, last.status.conditions[0]], ["2", ready]);
        assert.ok(isFailoverPaused(last));
    });
});
