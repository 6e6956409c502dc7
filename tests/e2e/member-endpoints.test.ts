// Members that the plane reaches through something else than their own API server, or with less than `cluster-admin`.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:https";
import type { AddressInfo } from "node:net";
import { rootCertificates } from "node:tls";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { parse } from "yaml";
import { KarmadaApplication, KarmadaMember, KarmadaMemberArgs } from "../../index";
import { issue } from "../unit/support/authorities";
import {
    assertSettled,
    eventually,
    failure,
    host,
    onCleanup,
    removeMemberOnCleanup,
    reserveNamespace,
    sandbox,
    startSecondCluster,
    TestPlane,
    TestStack,
    uniqueName,
    webDeployment,
} from "./support";
import { only } from "./support/delivery";
import { codeInManual } from "./support/manual";
import { markPodsReady, SecondCluster } from "./support/services";

describe("a member", () => {
    let plane: TestPlane;

    before(async () => (plane = await TestPlane.deploy()));

    /** Ends TLS in front of a member with another CA's certificate, as a cloud's endpoint or Rancher does. */
    async function frontOf({ endpoint, kubeconfig }: SecondCluster) {
        const authority = issue("front");
        const { certificate: cert, privateKey: key } = issue("member", { issuer: authority, address: sandbox.nodeIp });
        const ca = atob(parse(kubeconfig).clusters[0].cluster["certificate-authority-data"]);
        const front = {
            refuses: (() => false) as (headers: object) => boolean,
            apiEndpoint: "",
            caCertificate: authority.certificate,
        };
        const server = createServer({ cert, key }, (incoming, outgoing) => {
            const { method, url: path } = incoming;
            const headers = { ...incoming.headers, host: new URL(endpoint).host };
            if (front.refuses(headers)) return outgoing.writeHead(403).end("this gateway does not know you");
            const forwarded = request(endpoint, { method, path, headers, ca }, (answer) =>
                answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
            );
            incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
        });
        await once(server.listen(0, sandbox.nodeIp), "listening");
        onCleanup(() => server.close().closeAllConnections());
        return Object.assign(front, {
            apiEndpoint: `https://${sandbox.nodeIp}:${(server.address() as AddressInfo).port}`,
        });
    }

    async function memberOf({ kubeconfig }: SecondCluster, name: string, args: Partial<KarmadaMemberArgs>) {
        const stack = await TestStack.inline(() => {
            const providers = [new k8s.Provider(name, { kubeconfig: pulumi.secret(kubeconfig) })];
            new KarmadaMember(name, { controlPlane: pulumi.secret(plane.outputs.connection), ...args }, { providers });
        });
        return stack;
    }

    it("can be verified by the public authorities, in place of its own", async () => {
        const second = await startSecondCluster();
        const { apiEndpoint, caCertificate } = await frontOf(second);
        const args: Partial<KarmadaMemberArgs> = { apiEndpoint };
        const stack = await memberOf(second, "public", args);
        assert.match((await failure(stack.up())).text, /cannot be verified by the plane .* set publicCertificate/);

        // No public authority signs for the sandbox, so the front's own CA stands beside them.
        Object.assign(args, { publicCertificate: true, caCertificate });
        await stack.up();
        const { caBundle } = (await plane.karmada.in("karmada-cluster").get("secret", "public")).data;
        assert.ok([caCertificate, ...rootCertificates].every((each) => atob(caBundle).includes(each)));
        assert.match(
            await plane.karmada.kubectl(
                "get",
                "--raw=/apis/cluster.karmada.io/v1alpha1/clusters/public/proxy/api/v1/namespaces",
            ),
            /kube-system/,
        );
        await assertSettled(stack);
    });

    it("shows the answer of a proxy that refuses the plane, or only its cluster proxy", async () => {
        const second = await startSecondCluster();
        const front = await frontOf(second);
        const args = { apiEndpoint: front.apiEndpoint, caCertificate: front.caCertificate, timeoutSeconds: 20 };
        const stack = await memberOf(second, "gated", args);
        front.refuses = () => true;
        assert.match(
            (await failure(stack.up())).text,
            /is not Ready .* answers with status 403 \(this gateway does not know you\)/,
        );

        front.refuses = (headers) => "impersonate-user" in headers;
        args.timeoutSeconds = 300;
        assert.match((await stack.up()).text, /refuses its cluster proxy \(this gateway does not know you\)/);
    });

    it("works with the role that the manual gives, in push and in pull mode", async () => {
        const [second, namespace, pull] = [await startSecondCluster(), reserveNamespace(), uniqueName("pull")];
        const role = { ...parse(codeInManual("members.md", "A role of your own", "yaml")), metadata: { name: pull } };
        removeMemberOnCleanup(pull);
        onCleanup(() => host.kubectl("delete", "clusterrole", pull));
        onCleanup(() => plane.karmada.kubectl("delete", "namespace", namespace, "--wait=false"));
        markPodsReady(second, namespace);
        for (const cluster of [host, second.cluster]) await cluster.apply(role);
        let objects = [webDeployment("web")];
        const stack = await TestStack.inline(() => {
            const common = { controlPlane: pulumi.secret(plane.outputs.connection) };
            const providers = [new k8s.Provider("second", { kubeconfig: pulumi.secret(second.kubeconfig) })];
            const dependsOn = [
                new KarmadaMember(
                    "push",
                    { ...common, clusterRole: pull, apiEndpoint: second.endpoint },
                    { providers },
                ),
                new KarmadaMember(pull, { ...common, clusterRole: pull, mode: "Pull" }),
            ];
            return {
                clusters: new KarmadaApplication(
                    "web",
                    { ...common, namespace, objects, placement: only("push", pull) },
                    { dependsOn },
                ).clusters,
            };
        });
        const { text, outputs } = await stack.up();
        assert.deepEqual(
            outputs.clusters,
            [pull, "push"].map((name) => ({ name, replicas: 1 })),
        );
        assert.doesNotMatch(text, /refuses its cluster proxy/);
        await eventually(async () => (await plane.karmada.get("cluster", pull)).status.nodeSummary.totalNum === 1);

        objects = [
            ...objects,
            {
                apiVersion: "batch/v1",
                kind: "CronJob",
                metadata: { name: "other" },
                spec: {
                    schedule: "@yearly",
                    jobTemplate: {
                        spec: {
                            template: { spec: { restartPolicy: "Never", containers: [{ name: "a", image: "a" }] } },
                        },
                    },
                },
            },
        ];
        assert.match((await failure(stack.up())).text, /"CronJob other": .*cronjobs.batch.* is forbidden/);
    });
});
