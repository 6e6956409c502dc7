import * as k8s from "@pulumi/kubernetes";
import { digestOf } from "../inputs/digest";
import { SPEC_DIGEST } from "../provider/field-managers";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { awaitedOptionsOf, optionsOf, Scope } from "../resources/scope";
import { PodPlan, podTemplate } from "./pod";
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

/** The paths of a Job's scripts, which a preview folds: they are long, and no argument changes them. */
const scriptsIn = (specPath: string): string[] =>
    ["initContainers", "containers"].map((list) => `${specPath}.template.spec.${list}[*].command`);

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
        // A pod that a drain or a preemption has ended is started again, and does not count as failed.
        podFailurePolicy: {
            rules: [{ action: "Ignore", onPodConditions: [{ type: "DisruptionTarget", status: "True" }] }],
        },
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
    const spec = jobSpec(scope, plan);
    const annotations = { "pulumi.com/replaceUnready": "true", [SPEC_DIGEST]: digestOf(spec) };
    const args = { metadata: metadataOf(scope, plan.component, { annotations }), spec };
    return new k8s.batch.v1.Job(childName(scope, plan.component), args, {
        ...awaitedOptionsOf(scope, args, scope.timeoutSeconds + 2 * MARGIN_SECONDS),
        // Some hosts rewrite a Job, as GKE Autopilot raises its requests. Pulumi would take that for a change in every run.
        ignoreChanges: ["spec"],
        replaceOnChanges: [`metadata.annotations["${SPEC_DIGEST}"]`],
        hideDiffs: scriptsIn("spec"),
    });
}

export interface Timing {
    schedule: string;
    /** How long one run may take. Default: an hour, or the scope's `timeoutSeconds` if that is longer. */
    timeoutSeconds?: number;
}

/** No `up` waits for a scheduled run, so a short `timeoutSeconds` of the component does not cut it off. */
export function createCronJob(scope: Scope, timing: Timing, plan: JobPlan): k8s.batch.v1.CronJob {
    const { schedule, timeoutSeconds = Math.max(scope.timeoutSeconds, 3600) } = timing;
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
                jobTemplate: { spec: jobSpec({ ...scope, timeoutSeconds }, plan) },
            },
        },
        optionsOf(scope, { hideDiffs: scriptsIn("spec.jobTemplate.spec") }),
    );
}
