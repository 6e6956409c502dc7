// A plane with every add-on, a push member and a pull member, and the work that makes each of its programs act.
import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaControlPlane, KarmadaControlPlaneArgs, KarmadaMember, KarmadaSchedulerEstimator } from "../../../index";
import { eventually } from "./eventually";
import { serveMetrics } from "./metrics";
import { uniqueName } from "./names";
import { TestPlane } from "./plane";
import { host, hostKubeconfig, removeMemberOnCleanup, reserveNamespace, sandbox } from "./sandbox";
import { SecondCluster, startSecondCluster } from "./services";
import { propagationPolicy, webDeployment } from "./workload";

export class FullPlane {
    private constructor(
        readonly plane: TestPlane,
        /** The push member `push`. */
        readonly second: SecondCluster,
        /** The name of the pull member, which is the host. */
        readonly pull: string,
        /** A namespace in Karmada, and so in both members. */
        readonly app: string,
    ) {}

    static async deploy(args: KarmadaControlPlaneArgs): Promise<FullPlane> {
        const [app, pull] = [reserveNamespace(), uniqueName("pull")];
        removeMemberOnCleanup(pull);
        const second = await startSecondCluster();
        const alongside = ({ connection: controlPlane }: KarmadaControlPlane) => {
            const [inHost, inSecond] = Object.entries({ host: hostKubeconfig, second: second.kubeconfig }).map(
                ([name, text]) => ({ providers: [new k8s.Provider(name, { kubeconfig: pulumi.secret(text) })] }),
            );
            const apiEndpoint = `https://${sandbox.nodeIp}:6443`;
            const members = {
                push: new KarmadaMember(
                    "push",
                    { controlPlane, apiEndpoint: second.endpoint, estimatorAccess: true },
                    inSecond,
                ),
                [pull]: new KarmadaMember(
                    pull,
                    { controlPlane, mode: "Pull", apiEndpoint, estimatorAccess: true },
                    inHost,
                ),
            };
            for (const [name, { clusterName, estimatorKubeconfig: memberKubeconfig }] of Object.entries(members)) {
                new KarmadaSchedulerEstimator(name, { controlPlane, clusterName, memberKubeconfig }, inHost);
            }
        };
        const addOns = { search: {}, metricsAdapter: {}, descheduler: { extraArgs: ["--descheduling-interval=3s"] } };
        const plane = await TestPlane.deploy({ ...addOns, ...args }, { alongside });
        await plane.karmada.kubectl("create", "namespace", app);
        return new FullPlane(plane, second, pull, app);
    }

    /** Sends a Deployment to both members, and waits until each has reported on it. `more` is added to the policy. */
    async deliver(name: string, more: object = {}): Promise<void> {
        const karmada = this.plane.karmada.in(this.app);
        const [policy, deployment]: any[] = [propagationPolicy(name, ["push", this.pull]), webDeployment(name)];
        Object.assign(policy.spec, more);
        deployment.spec.template.spec.containers[0].resources = { requests: { cpu: "1m" } };
        await karmada.apply(policy, deployment);
        await eventually(async () => {
            const { status } = await karmada.get("deployment", name);
            // The push member has no node, so only the pull member's pod gets ready.
            assert.deepEqual([status.replicas, status.readyReplicas], [2, 1]);
        });
    }

    /** Checks that search and the metrics adapter answer with an object that is new in the push member. */
    async assertAddOnsWork(): Promise<void> {
        const [{ karmada }, name] = [this.plane, uniqueName("needle")];
        await serveMetrics(this.second.cluster.in("default"), name, "123m");
        await karmada.apply({
            apiVersion: "search.karmada.io/v1alpha1",
            kind: "ResourceRegistry",
            metadata: { name: "pods" },
            spec: { targetCluster: { clusterNames: ["push"] }, resourceSelectors: [{ apiVersion: "v1", kind: "Pod" }] },
        });
        for (const path of [
            "/apis/search.karmada.io/v1alpha1/search/cache/api/v1/pods",
            "/apis/search.karmada.io/v1alpha1/proxying/karmada/proxy/api/v1/pods",
            `/apis/metrics.k8s.io/v1beta1/namespaces/default/pods/${name}`,
        ]) {
            await eventually(async () => assert.match(await karmada.kubectl("get", "--raw", path), new RegExp(name)));
        }
    }

    /** The running pods of Karmada's programs: the parts, the estimators and the agent. */
    async pods(): Promise<any[]> {
        const agents = await host
            .in("karmada-cluster")
            .list("pods", `--selector=app.kubernetes.io/instance=${this.pull}`);
        const all = [...(await this.plane.host.list("pods", "--selector=!job-name")), ...agents];
        return all.filter(
            ({ metadata, spec }) => !metadata.deletionTimestamp && spec.containers[0].image.includes("/karmada/"),
        );
    }

    /** Checks that no program has crashed, and that none has logged a refusal. */
    async assertNothingForbidden(): Promise<void> {
        const pods = await this.pods();
        assert.equal(pods.length, 10);
        const agent = ["logs", `--selector=app.kubernetes.io/instance=${this.pull}`, "--tail=-1", "--prefix"];
        const logs = (await this.plane.host.logs()) + (await host.in("karmada-cluster").kubectl(...agent));
        // A member may refuse the first calls of the plane's own parts, because their rights there are created just
        // after the Cluster. That order makes it safe for the member to leave.
        const whileJoining =
            /^\[pod\/karmada-(controller-manager|search|metrics-adapter)-.*serviceaccount:karmada-cluster:/;
        assert.deepEqual(
            (logs.match(/.*forbidden.*/gi) ?? []).filter((line) => !whileJoining.test(line)),
            [],
        );
        const restarted = pods.filter(({ status }) =>
            status.containerStatuses.some(({ restartCount }: any) => restartCount),
        );
        assert.deepEqual(
            restarted.map(({ metadata }) => metadata.name),
            [],
        );
    }
}
