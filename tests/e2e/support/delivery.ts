// A plane with members and a team, and stacks that deliver applications through it.
import assert from "node:assert/strict";
import { join } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as karmada from "../../../index";
import { onCleanup } from "./cleanup";
import { Cluster } from "./cluster";
import { uniqueName } from "./names";
import { failure } from "./operation";
import { TestPlane } from "./plane";
import { host, removeMemberOnCleanup, reserveNamespace } from "./sandbox";
import { markPodsReady, SecondCluster, startSecondCluster } from "./services";
import { TestStack } from "./stack";

export const chartFolder = (name: string) => join(__dirname, "../charts", name);

export const only = (...clusterNames: string[]) => ({ clusterAffinity: { clusterNames } });

/** The host is the member `main`, and runs real pods. The push member `second` has no node, and its pods are marked as ready. */
export class Fleet {
    readonly main = uniqueName("main");
    readonly teamNamespace = reserveNamespace();
    plane!: TestPlane;
    second!: SecondCluster;

    static async deploy(mode: karmada.MemberMode, args: karmada.KarmadaControlPlaneArgs = {}): Promise<Fleet> {
        const fleet = new Fleet();
        removeMemberOnCleanup(fleet.main);
        const second = (fleet.second = await startSecondCluster());
        const apiEndpoint = await host.kubectl("config", "view", "--output=jsonpath={.clusters[0].cluster.server}");
        const alongside = ({ connection: controlPlane }: karmada.KarmadaControlPlane) => {
            new karmada.KarmadaMember(fleet.main, { controlPlane, mode, apiEndpoint });
            const providers = [new k8s.Provider("second", { kubeconfig: pulumi.secret(second.kubeconfig) })];
            new karmada.KarmadaMember("second", { controlPlane, apiEndpoint: second.endpoint }, { providers });
            const namespaces = [pulumi.output(fleet.teamNamespace)];
            return { team: new karmada.KarmadaAccess("team", { controlPlane, role: "Edit", namespaces }).connection };
        };
        fleet.plane = await TestPlane.deploy(args, { alongside });
        return fleet;
    }

    get members(): Cluster[] {
        return [host, this.second.cluster];
    }

    /** A new namespace for one test. It does not exist yet. */
    namespace(name = reserveNamespace()): string {
        markPodsReady(this.second, name);
        // Karmada would otherwise create the namespace again in the host, with its workloads.
        onCleanup(() => this.plane.karmada.kubectl("delete", "namespace", name, "--wait=false", "--ignore-not-found"));
        return name;
    }

    /** A stack with one application. A test changes `args` between its operations, and `more` gives those that hold Outputs. */
    async application(
        args: Omit<karmada.KarmadaApplicationArgs, "controlPlane" | "namespace"> & { namespace: string },
        { name = "shop", connection = this.plane.outputs.connection, more = (): object => ({}) } = {},
    ) {
        const app = { args, stack: undefined as unknown as TestStack };
        app.stack = await TestStack.inline(() => {
            const controlPlane = pulumi.secret(connection);
            return {
                clusters: new karmada.KarmadaApplication(name, { controlPlane, ...app.args, ...more() }).clusters,
            };
        });
        return app;
    }

    /** A stack with one propagation of the resources that `declare` gives. */
    async propagation(
        namespace: string,
        declare: (options: pulumi.CustomResourceOptions) => karmada.KarmadaPropagationArgs["resources"],
        args: Partial<karmada.KarmadaPropagationArgs> = {},
    ) {
        const { connection } = this.plane.outputs;
        await this.plane.karmada.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } });
        const app = { declare, args, stack: undefined as unknown as TestStack };
        app.stack = await TestStack.inline(() => {
            const provider = new k8s.Provider("karmada", {
                kubeconfig: pulumi.secret(connection.kubeconfig),
                namespace,
            });
            const resources = app.declare({ provider, transforms: [karmada.propagated] });
            const all = { controlPlane: pulumi.secret(connection), namespace, resources, ...app.args };
            return { clusters: new karmada.KarmadaPropagation("app", all).clusters };
        });
        return app;
    }
}

/** Asserts that `up` fails with this cause, and before its time limit. */
export async function failsEarly(stack: TestStack, cause: RegExp): Promise<void> {
    const { text } = await failure(stack.up());
    assert.match(text, cause);
    assert.doesNotMatch(text, /timeoutSeconds = \d+: has passed/);
}
