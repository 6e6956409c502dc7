import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { forgetEarlierWriters } from "../../components/member/adoption";
import { issue } from "./support/authorities";

describe("a Cluster that another tool wrote first", () => {
    const authority = issue("authority");
    const { certificate: cert, privateKey: key } = issue("leaf", { issuer: authority, address: "127.0.0.1" });
    const first = { manager: "karmadactl", fieldsV1: { "f:spec": { "f:id": {} } } };
    const other = { manager: "other", fieldsV1: {} };
    /** The status of each request in turn. */
    let statuses: number[];
    let managedFields: object[];
    let patches: unknown[];
    let reads: number;

    const plane = createServer({ cert, key }, async (request, response) => {
        if (request.method === "PATCH") patches.push(await json(request));
        else reads++;
        const cluster = { metadata: { resourceVersion: String(reads), managedFields }, message: "the cause" };
        response.writeHead(statuses.shift()!).end(JSON.stringify(cluster));
    });
    before(() => once(plane.listen(0, "127.0.0.1"), "listening"));
    after(() => plane.close().closeAllConnections());

    function forget(answers: number[], fields: object[] = [first, other]): Promise<void> {
        [statuses, managedFields, patches, reads] = [answers, fields, [], 0];
        const cluster = {
            server: `https://127.0.0.1:${(plane.address() as AddressInfo).port}`,
            "certificate-authority-data": btoa(authority.certificate),
        };
        const kubeconfig = JSON.stringify({ clusters: [{ cluster }], users: [{ user: { token: "token" } }] });
        return forgetEarlierWriters({
            subject: "test",
            plane: { kubeconfig },
            clusterName: "east",
            timeoutSeconds: 10,
        } as any);
    }

    it("loses that field manager, and is read again after a conflict", async () => {
        await forget([200, 409, 200, 200]);
        assert.deepEqual(
            patches,
            ["1", "2"].map((resourceVersion) => ({ metadata: { resourceVersion, managedFields: [other] } })),
        );
    });

    it("also loses its only field manager", async () => {
        await forget([200, 200], [first]);
        assert.deepEqual(patches, [{ metadata: { resourceVersion: "1", managedFields: [{}] } }]);
    });

    it("fails the run if the plane refuses the read or the change", async () => {
        await assert.rejects(forget([403]), /a read of the Cluster "east" with status 403 \(the cause\)/);
        await assert.rejects(forget([200, 422]), /a change to the Cluster "east" with status 422/);
    });
});
