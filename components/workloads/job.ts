import * as k8s from "@pulumi/kubernetes";
import { PodPlan, podTemplate } from "./pod";
import { awaitedOptionsOf, childName, metadataOf, optionsOf, Scope } from "./scope";
import { scriptContainer, ScriptPlan, toolsContainer } from "./scripts";

export interface JobPlan extends Pick<PodPlan, "component" | "pod" | "images" | "annotations" | "spec"> {
    /** They run one after another, before `scripts`. */
    steps?: ScriptPlan[];
    /** They run side by side. */
    scripts: ScriptPlan[];
    /** The request of each container. Default: 20m. */
    cpu?: string;
}

/** Each limit is later than the one inside it, so that the script's own message is the one that users see. */
const MARGIN_SECONDS = 20;

/** The scripts do their own retrying, so a failed pod is a failed Job. */
function jobSpec(
    scope: Scope,
    { steps = [], scripts, cpu = "20m", ...plan }: JobPlan,
): k8s.types.input.batch.v1.JobSpec {
    const [initContainers, containers] = [steps, scripts].map((plans) =>
        plans.map((each) => scriptContainer({ ...each, values: { ...each.values, TIMEOUT: scope.timeoutSeconds } })),
    );
    return {
        backoffLimit: 0,
        activeDeadlineSeconds: scope.timeoutSeconds + MARGIN_SECONDS,
        template: podTemplate(scope, {
            ...plan,
            requests: { cpu, memory: "64Mi" },
            initContainers: [toolsContainer(plan.images), ...initContainers],
            containers,
            spec: { restartPolicy: "Never", terminationGracePeriodSeconds: 5, ...plan.spec },
        }),
    };
}

/**
 * Runs once, and again when its pod changes or it has failed. It has no time to live: a refresh would find it gone,
 * and every preview would then show a create.
 */
export function createJob(scope: Scope, plan: JobPlan): k8s.batch.v1.Job {
    const annotations = { "pulumi.com/replaceUnready": "true" };
    const args = { metadata: metadataOf(scope, plan.component, { annotations }), spec: jobSpec(scope, plan) };
    const options = awaitedOptionsOf(scope, args, scope.timeoutSeconds + 2 * MARGIN_SECONDS);
    return new k8s.batch.v1.Job(childName(scope, plan.component), args, options);
}

export function createCronJob(scope: Scope, schedule: string, plan: JobPlan): k8s.batch.v1.CronJob {
    const name = childName(scope, plan.component);
    return new k8s.batch.v1.CronJob(
        name,
        {
            metadata: metadataOf(scope, plan.component, { name }),
            spec: {
                schedule,
                timeZone: "Etc/UTC",
                concurrencyPolicy: "Forbid",
                successfulJobsHistoryLimit: 1,
                failedJobsHistoryLimit: 3,
                jobTemplate: { spec: jobSpec(scope, plan) },
            },
        },
        optionsOf(scope),
    );
}
