import * as k8s from "@pulumi/kubernetes";
import { mergeMaps, StringMap } from "../inputs/inputs";
import { metadataOf, selectorOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { awaitedOptionsOf, optionsOf, Scope } from "../resources/scope";
import { confirmRollout } from "../workarounds/rollouts";
import { certificateProbesOf } from "./certificate-probes";
import { commandLine, Flag, POD_IP, POD_IP_VARIABLE } from "./flags";
import { createPodMonitor, scrapeAnnotations } from "./monitoring";
import { rollingUpdateOf } from "./placement";
import { ContainerPlan, fieldVariable, PodPlan, podTemplate, unlessEmpty } from "./pod";
import { probesOf } from "./probes";
import type { Workload } from "./workload";

/** What a workload's pod needs beyond its settings. */
export interface ServerPlan {
    flags: Flag[];
    /** Fields that are added to the main container, or that override its defaults. */
    container?: Partial<ContainerPlan>;
    initContainers?: ContainerPlan[];
    /** Containers that run beside the main one. */
    sidecars?: ContainerPlan[];
    annotations?: StringMap;
    spec?: PodPlan["spec"];
}

/** The longest time that one of the workload's pods takes to stop. */
export const terminationSecondsOf = ({ shutdownDelaySeconds, binary }: Workload): number =>
    shutdownDelaySeconds + (binary.stopSeconds ?? 10);

export function serverTemplate(
    scope: Scope,
    workload: Workload,
    plan: ServerPlan,
): k8s.types.input.core.v1.PodTemplateSpec {
    const { name, binary, pod, images, listeners, shutdownDelaySeconds } = workload;
    const sleeps = binary.drainsBy === "sleep" && shutdownDelaySeconds > 0;
    const usesPodIp = plan.flags.some(({ value }) => value === POD_IP);
    const main: ContainerPlan = {
        name,
        image: workload.image,
        command: [binary.executable],
        args: commandLine(plan.flags, workload),
        ports: unlessEmpty(
            listeners.map(({ spec, port }) => ({ name: spec.name, containerPort: port, protocol: "TCP" })),
        ),
        bindsLowPorts: binary.listeners.some((spec) => spec.bindsLowPorts),
        lifecycle: sleeps ? { preStop: { sleep: { seconds: shutdownDelaySeconds } } } : undefined,
        ...probesOf(listeners),
        ...plan.container,
        env: [...(usesPodIp ? [fieldVariable(POD_IP_VARIABLE, "status.podIP")] : []), ...(plan.container?.env ?? [])],
    };
    return podTemplate(scope, {
        component: name,
        pod,
        images,
        requests: binary.requests,
        initContainers: plan.initContainers,
        containers: [main, ...(plan.sidecars ?? [])],
        annotations: mergeMaps(scrapeAnnotations(workload), plan.annotations),
        spreads: true,
        spec: { terminationGracePeriodSeconds: terminationSecondsOf(workload), ...plan.spec },
    });
}

export interface ConfirmedDeployment extends k8s.apps.v1.Deployment {
    /** Resolves once only the new pods run, which the provider can report too early. Whatever records success waits for it. */
    rolledOut: Promise<[]>;
}

export function createDeployment(scope: Scope, workload: Workload, plan: ServerPlan): ConfirmedDeployment {
    const name = childName(scope, workload.name);
    const matchLabels = selectorOf(scope, workload.name);
    createBudgetAndMonitor(scope, workload);
    const args = {
        metadata: metadataOf(scope, workload.name, { name }),
        spec: {
            replicas: workload.replicas,
            selector: { matchLabels },
            strategy: { type: "RollingUpdate", rollingUpdate: rollingUpdateOf(workload.pod, matchLabels) },
            template: serverTemplate(scope, workload, withCertificateProbes(workload, plan)),
        },
    };
    const deployment = new k8s.apps.v1.Deployment(name, args, awaitedOptionsOf(scope, args));
    const rolledOut = confirmRollout(scope, deployment);
    return Object.assign(deployment, { rolledOut });
}

function withCertificateProbes(workload: Workload, plan: ServerPlan): ServerPlan {
    const { initContainers, mounts, probes } = certificateProbesOf(workload);
    return {
        ...plan,
        initContainers: [...initContainers, ...(plan.initContainers ?? [])],
        container: { ...plan.container, mounts: [...(plan.container?.mounts ?? []), ...mounts], ...probes },
    };
}

/** Creates the PodDisruptionBudget and PodMonitor of a workload, which may be a Deployment or a StatefulSet. */
export function createBudgetAndMonitor(scope: Scope, workload: Workload): void {
    createDisruptionBudget(scope, workload);
    createPodMonitor(scope, workload);
}

/** Allows one eviction at a time. An unhealthy pod can always be evicted, so that it never blocks a node drain. */
function createDisruptionBudget(scope: Scope, { name: component, replicas }: Workload): void {
    if (replicas < 2) return;
    const name = childName(scope, component);
    const selector = { matchLabels: selectorOf(scope, component) };
    const metadata = metadataOf(scope, component, { name });
    const spec = { selector, maxUnavailable: 1, unhealthyPodEvictionPolicy: "AlwaysAllow" };
    new k8s.policy.v1.PodDisruptionBudget(name, { metadata, spec }, optionsOf(scope));
}
