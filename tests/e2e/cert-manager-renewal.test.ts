// cert-manager issues no certificate for less than an hour, so this test takes a little longer than that.
import assert from "node:assert/strict";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { connect } from "node:tls";
import {
    assertSettled,
    assertWorks,
    callApi,
    eventually,
    joinMember,
    propagationPolicy,
    runCronJob,
    startSecondCluster,
    TestPlane,
    webDeployment,
} from "./support";
import { useCertManager } from "./support/cert-manager";
import { serverPods } from "./support/keys";

const MINUTE = 60_000;
const POLICIES = "/apis/policy.karmada.io/v1alpha1/namespaces/default/propagationpolicies?dryRun=All";
const READS = [
    "/apis/cluster.karmada.io/v1alpha1/clusters",
    "/apis/search.karmada.io/v1alpha1/resourceregistries",
    "/apis/metrics.k8s.io/v1beta1",
];

/** The serial number of the certificate that a server presents now. */
async function serialAt({ ip, port }: { ip: string; port: number }): Promise<string> {
    // etcd then ends the connection, because it has no client certificate.
    const socket = connect({ host: ip, port, rejectUnauthorized: false }).on("error", () => {});
    await once(socket, "secureConnect");
    const { serialNumber } = socket.getPeerCertificate();
    socket.destroy();
    return serialNumber;
}

describe("a plane whose certificates last one hour", () => {
    it("works past their expiry with no `up` and no failed request", async () => {
        await useCertManager();
        const certificates = { certManager: { validityHours: 1 } };
        const plane = await TestPlane.deploy({ certificates, search: {}, metricsAdapter: {} });
        const { kubeconfig } = plane.outputs;
        const servers = await serverPods(plane.host);
        assert.equal(servers.length, 6);
        const firstSerials = await Promise.all(servers.map(serialAt));
        const leaves = (await plane.host.list("secrets")).filter(({ metadata }) => metadata.name.includes("-tls-"));
        const lastExpiry = Math.max(
            ...leaves.map(({ data }) => Date.parse(new X509Certificate(atob(data["tls.crt"])).validTo)),
        );
        assert.ok(lastExpiry <= Date.now() + 60 * MINUTE);

        const failures: string[] = [];
        let requests = 0;
        while (Date.now() < lastExpiry + 2 * MINUTE) {
            const calls = [
                ...READS.map((path) => callApi(kubeconfig, "GET", path)),
                callApi(kubeconfig, "POST", POLICIES, propagationPolicy("trial", ["nowhere"])),
            ];
            requests += calls.length;
            const note = (error: unknown) => failures.push(`${new Date().toISOString()} ${error}`);
            await Promise.all([delay(2000), ...calls.map((call) => call.catch(note))]);
        }
        console.log(`      ${failures.length} of ${requests} requests failed`);
        assert.deepEqual(failures, []);

        assert.deepEqual(await serverPods(plane.host), servers);
        for (const [index, server] of servers.entries())
            assert.notEqual(await serialAt(server), firstSerials[index], server.part);
        // A program that exited when its certificate expired would come back with the new one, and so hide the fault.
        const restarted = (await plane.host.list("pods")).filter(({ status }) =>
            status.containerStatuses.some(
                ({ lastState }: any) => Date.parse(lastState.terminated?.finishedAt) > lastExpiry - 5 * MINUTE,
            ),
        );
        assert.deepEqual(
            restarted.map(({ metadata }) => metadata.name),
            [],
        );

        // A workload needs the controller manager and the scheduler, and deleting it needs kube-controller-manager.
        const [{ karmada }, { cluster }] = [plane, await startSecondCluster()];
        await joinMember(karmada, cluster);
        const [{ metadata }] = await karmada.list("clusters");
        await karmada.kubectl("create", "namespace", "app");
        await karmada.in("app").apply(propagationPolicy("web", [metadata.name]), webDeployment("web"));
        await eventually(() => cluster.in("app").get("deployment", "web"));
        await karmada.kubectl("delete", "namespace", "app");
        await assertWorks(karmada);
        assert.ok((await runCronJob(plane.host, "karmada-etcd-defrag")).succeeded);
        await assertSettled(plane.stack);
    }).timeout(80 * MINUTE);
});
