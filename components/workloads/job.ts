import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { digestOf } from "../inputs/digest";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { awaitedOptionsOf, optionsOf, Scope } from "../resources/scope";
import { SPEC_DIGEST } from "../workarounds/field-managers";
import { PodPlan, podTemplate } from "./pod";
import { scriptContainer, ScriptPlan, toolsContainer } from "./scripts";

export interface JobPlan extends Pick<PodPlan, "component" | "pod" | "images" | "annotations" | "spec"> {
    /** Scripts that run one after another as init containers. */
    steps?: ScriptPlan[];
    /** Scripts that run in parallel as the pod's main containers. */
    scripts: ScriptPlan[];
    /** The CPU request of each container. Default: 20m. */
    cpu?: string;
    options?: pulumi.CustomResourceOptions;
}

/** The script, the Job and Pulumi time out in that order, this far apart, so users see the script's own message. */
const MARGIN_SECONDS = 20;

/** The property paths of a Job's scripts. Previews hide their diffs, as they are long and no argument changes them. */
const scriptsIn = (specPath: string): string[] =>
    ["initContainers", "containers"].map((list) => `${specPath}.template.spec.${list}[*].command`);

/** The scripts retry by themselves, so the Job fails as soon as one pod fails. */
function jobSpec(
    scope: Scope,
    { steps = [], scripts, cpu = "20m", ...plan }: JobPlan,
): k8s.types.input.batch.v1.JobSpec {
    const [initContainers, containers] = [steps, scripts].map((plans) =>
        plans.map((each) => scriptContainer({ ...each, values: { ...each.values, TIMEOUT: scope.timeoutSeconds } })),
    );
    return {
        backoffLimit: 0,
        // A pod that is evicted by a drain or by preemption is replaced, and does not count as failed.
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
 * Creates a Job that Pulumi replaces when its spec changes or it has failed. The Job has no ttlSecondsAfterFinished,
 * because a refresh would then find it deleted, and every preview would show a create.
 */
export function createJob(scope: Scope, { options, ...plan }: JobPlan): k8s.batch.v1.Job {
    const spec = jobSpec(scope, plan);
    const annotations = { "pulumi.com/replaceUnready": "true", [SPEC_DIGEST]: digestOf(spec) };
    const args = { metadata: metadataOf(scope, plan.component, { annotations }), spec };
    return new k8s.batch.v1.Job(childName(scope, plan.component), args, {
        ...awaitedOptionsOf(scope, args, scope.timeoutSeconds + 2 * MARGIN_SECONDS),
        // Some hosts modify Jobs (GKE Autopilot raises requests), which Pulumi would see as a change in every run.
        ignoreChanges: ["spec"],
        replaceOnChanges: [`metadata.annotations["${SPEC_DIGEST}"]`],
        hideDiffs: scriptsIn("spec"),
        ...options,
    });
}

export interface Timing {
    schedule: string;
    /** How long one run may take. Default: an hour, or the scope's `timeoutSeconds` if that is longer. */
    timeoutSeconds?: number;
    suspend?: boolean;
}

/** `pulumi up` does not wait for a CronJob's runs, so a short `timeoutSeconds` on the component does not limit them. */
export function createCronJob(scope: Scope, timing: Timing, plan: JobPlan): k8s.batch.v1.CronJob {
    const { schedule, suspend, timeoutSeconds = Math.max(scope.timeoutSeconds, 3600) } = timing;
    const name = childName(scope, plan.component);
    return new k8s.batch.v1.CronJob(
        name,
        {
            metadata: metadataOf(scope, plan.component, { name }),
            spec: {
                schedule,
                suspend,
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
