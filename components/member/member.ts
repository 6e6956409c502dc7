import * as pulumi from "@pulumi/pulumi";
import type { KarmadaMemberArgs, MemberMode } from "../arguments/member";
import { CLUSTER_NAMESPACE } from "../karmada/api";
import { describeListener, PortInfo } from "../network/listener";
import { ComponentRun } from "../resources/component-run";
import { join } from "./join";
import { resolveMember } from "./settings";

/** Joins the cluster of its Kubernetes provider to a plane, which may live in another stack. */
export class KarmadaMember extends pulumi.ComponentResource {
    /** Its name in Karmada. It resolves only once the member is Ready. */
    declare readonly clusterName: pulumi.Output<string>;
    /** `Push` or `Pull`. */
    declare readonly mode: pulumi.Output<MemberMode>;
    /** The agent's listeners. Empty in push mode. */
    declare readonly ports: pulumi.Output<PortInfo[]>;
    /** Read-only access to the member, for its `KarmadaSchedulerEstimator`. Secret. Empty unless `estimatorAccess` is true. */
    declare readonly estimatorKubeconfig: pulumi.Output<string>;

    constructor(name: string, args: KarmadaMemberArgs, opts?: pulumi.ComponentResourceOptions) {
        const member = resolveMember(name, args);
        const run = new ComponentRun();
        super("karmada:index:KarmadaMember", name, {}, run.options(opts));

        const { joined, estimatorKubeconfig } = join(run.scopeOf({ ...member, namespace: CLUSTER_NAMESPACE }), member);
        const outputs = {
            clusterName: pulumi.all([member.clusterName, joined]).apply(([clusterName]) => clusterName),
            mode: pulumi.output(member.mode),
            ports: pulumi.output(member.agent?.listeners.map(describeListener) ?? []),
            estimatorKubeconfig: estimatorKubeconfig ?? pulumi.secret(""),
        };
        Object.assign(this, outputs);
        this.registerOutputs(run.finish(outputs));
    }
}
