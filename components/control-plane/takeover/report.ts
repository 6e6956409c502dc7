import type { V1Pod } from "@kubernetes/client-node";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { StandbyReport } from "../../arguments/take-over";
import { reveal } from "../../inputs/inputs";
import { isApplying } from "../../inputs/mocks";
import { valueOrRefuse } from "../../cluster/client";
import { Scope } from "../../resources/scope";
import { valueAtCreation } from "../../resources/value-at-creation";
import { Inspection } from "./inspection";

/** What `old-etcd.sh` writes as its container's termination message. */
type Findings = Omit<StandbyReport, "version" | "kubernetesVersion">;

/** Combines what the program and the Job `copy` found. A Stash keeps the report, because the Job's pod may be deleted. */
export function createStandbyReport(
    scope: Scope,
    inspection: pulumi.Output<Inspection>,
    copy: k8s.batch.v1.Job,
): pulumi.Output<StandbyReport> {
    const report = pulumi.all([inspection, copy.metadata]).apply(async ([{ versions, blockers = [] }, job]) => {
        if (!versions) return {};
        if (!isApplying()) return pulumi.unknown;
        const lookup = await scope.cluster.list<V1Pod>("v1", "Pod", job.namespace, { "job-name": job.name });
        const pods = valueOrRefuse(scope.subject, { path: "standby", purpose: "to report on the copy" }, lookup) ?? [];
        const [message] = pods
            .flatMap(({ status }) => status?.containerStatuses ?? [])
            .flatMap(({ state }) => (state?.terminated?.exitCode === 0 && state.terminated.message) || []);
        if (!message) return { ...versions, blockers: [...blockers, "The rehearsal did not find its Job's pod."] };
        const findings: Findings = JSON.parse(message);
        return { ...versions, ...findings, blockers: [...blockers, ...findings.blockers] };
    });
    const stored = valueAtCreation(scope, "standby-report", reveal(report), { ignoreChanges: ["input"] });
    return stored.value as pulumi.Output<StandbyReport>;
}
