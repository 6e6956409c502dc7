import assert from "node:assert/strict";
import { MOVED_PORTS } from "../unit/support/samples";
import { assertKeepsData, assertSettled, assertWorks, createHostName, sandbox, storeData, TestPlane } from "./support";

describe("a plane with every listener and Service port moved", () => {
    let plane: TestPlane;
    before(async () => (plane = await TestPlane.deploy(MOVED_PORTS)));

    async function webhookUrls(): Promise<string[]> {
        const objects = await plane.karmada.list("mutatingwebhookconfigurations,validatingwebhookconfigurations,crds");
        const hooks = objects.flatMap(({ webhooks, spec }) => webhooks ?? spec.conversion.webhook ?? []);
        return hooks.map(({ clientConfig }) => new URL(clientConfig.url).host);
    }

    /** The whole numbers in the specs, annotations and data of the plane's objects, in the host and inside Karmada. */
    async function numbersInUse(): Promise<Set<string>> {
        const objects = [
            ...(await plane.host.list("deployments,statefulsets,jobs,services,configmaps")),
            await plane.karmada.get("apiservice", "v1alpha1.cluster.karmada.io"),
        ];
        const text = JSON.stringify([
            objects.map(({ spec, data }) => [spec, { ...data, "ca.crt": "" }]),
            await webhookUrls(),
            plane.outputs.ports,
        ]);
        return new Set(text.match(/(?<=[:="])\d+(?=[",/}\\ ])/g));
    }

    it("works, and keeps no default port anywhere @core", async () => {
        await assertWorks(plane.karmada);
        const numbers = await numbersInUse();
        assert.ok(numbers.has("13004") && numbers.has("12013"));
        const defaults = [443, 2379, 2380, 2381, 5443, 7443, 8000, 8080, 8443, 10257, 10351, 10357];
        assert.deepEqual(
            defaults.filter((port) => numbers.has(String(port))),
            [],
        );
    });

    it("moves all but the peer port again in one up, and keeps its data @core", async () => {
        const assertData = await storeData(plane.karmada);
        const moved = JSON.parse(JSON.stringify(MOVED_PORTS), (key, value) =>
            typeof value === "number" && key !== "peerPort" ? value + 100 : value,
        );
        assertKeepsData(await plane.up(moved));
        await assertWorks(plane.karmada);
        await assertData(plane.karmada);
        assert.deepEqual(
            [...(await numbersInUse())].filter((number) => /^1[23]0\d\d$/.test(number)),
            ["12002"],
        );
        await assertSettled(plane.stack);
    });

    it("has its webhook called at another address", async () => {
        const address = sandbox.externalIps[1];
        const host = await createHostName(address);
        await plane.up({
            webhook: { ...plane.args.webhook, service: { port: 9443, externalIPs: [address] }, advertise: { host } },
        });
        assert.deepEqual(await webhookUrls(), Array(24).fill(`${host}:9443`));
        await assertWorks(plane.karmada);
    });
});
