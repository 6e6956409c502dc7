import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { StandbyReport } from "../../arguments/take-over";
import { reveal } from "../../inputs/inputs";
import { isApplying } from "../../inputs/mocks";
import { Scope } from "../../resources/scope";
import { valueAtCreation } from "../../resources/value-at-creation";
import { readTerminationMessage } from "../../workloads/termination-message";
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
        const message = await readTerminationMessage(scope, job, { path: "standby", purpose: "to report on the copy" });
        if (!message) return { ...versions, blockers: [...blockers, "The rehearsal did not find its Job's pod."] };
        const findings: Findings = JSON.parse(message);
        return { ...versions, ...findings, blockers: [...blockers, ...findings.blockers] };
    });
    const stored = valueAtCreation(scope, "standby-report", reveal(report), { ignoreChanges: ["input"] });
    return stored.value as pulumi.Output<StandbyReport>;
}
