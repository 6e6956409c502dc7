import * as k8s from "@pulumi/kubernetes";
import { PodPlan, podTemplate } from "./pod";
import { awaitedOptionsOf, childName, metadataOf, Scope } from "./scope";
import { scriptContainer, ScriptPlan, toolsContainer } from "./scripts";

export interface JobPlan extends Pick<PodPlan, "component" | "pod" | "images" | "annotations"> {
    /** They run side by side. */
    scripts: ScriptPlan[];
}

/** Each limit is later than the one inside it, so that the script's own message is the one that users see. */
const MARGIN_SECONDS = 20;

/** The scripts do their own retrying, so a failed pod is a failed Job. */
export function jobSpec(scope: Scope, { scripts, ...plan }: JobPlan): k8s.types.input.batch.v1.JobSpec {
    return {
        backoffLimit: 0,
        activeDeadlineSeconds: scope.timeoutSeconds + MARGIN_SECONDS,
        template: podTemplate(scope, {
            ...plan,
            requests: { cpu: "20m", memory: "64Mi" },
            initContainers: [toolsContainer(plan.images)],
            containers: scripts.map((each) =>
                scriptContainer({ ...each, values: { ...each.values, TIMEOUT: scope.timeoutSeconds } }),
            ),
            spec: { restartPolicy: "Never", terminationGracePeriodSeconds: 5 },
        }),
    };
}

/**
 * Runs once, and again when its pod changes or it has failed. It has no time to live: a refresh would find it gone,
 * and every preview would then show a create.
 */
export function createJob(scope: Scope, plan: JobPlan): k8s.batch.v1.Job {
    const annotations = { "pulumi.com/replaceUnready": "true" };
    return new k8s.batch.v1.Job(
        childName(scope, plan.component),
        { metadata: metadataOf(scope, plan.component, { annotations }), spec: jobSpec(scope, plan) },
        awaitedOptionsOf(scope, scope.timeoutSeconds + 2 * MARGIN_SECONDS),
    );
}
