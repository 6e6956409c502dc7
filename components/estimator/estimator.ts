import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { KarmadaSchedulerEstimatorArgs } from "../arguments/member";
import { DEFAULT_TIMEOUT_SECONDS } from "../client/workload";
import { estimatorListener } from "../karmada/estimator";
import { describeListener, PortInfo } from "../network/listener";
import { FixedNames } from "../provider/fixed-names";
import { ownerOf } from "../provider/ownership";
import { ComponentRun } from "../resources/component-run";
import { metadataOf, selectorOf, SKIP_AWAIT } from "../resources/metadata";
import { childName } from "../resources/names";
import { after, optionsOf, Scope } from "../resources/scope";
import { dryRunPods } from "../workloads/dry-run";
import { PKI_FOLDER, secretMount } from "../workloads/mounts";
import { createDeployment } from "../workloads/server";
import { listenerFlags } from "../workloads/workload";
import { Estimator, resolveEstimator } from "./settings";

/** Tells a plane's scheduler how many replicas fit into one member. It runs in the plane's namespace of the host. */
export class KarmadaSchedulerEstimator extends pulumi.ComponentResource {
    /** Its listeners. */
    declare readonly ports: pulumi.Output<PortInfo[]>;

    constructor(name: string, args: KarmadaSchedulerEstimatorArgs, opts?: pulumi.ComponentResourceOptions) {
        const estimator = resolveEstimator(name, args);
        const run = new ComponentRun();
        super("karmada:index:KarmadaSchedulerEstimator", name, {}, run.options(opts));

        const { subject, prefix, namespace, workload, flags, files, servicePort } = estimator;
        const timeoutSeconds = estimator.args.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
        const owner = ownerOf(this, estimator.installationId);
        const root = run.scopeOf({ subject, prefix, namespace, timeoutSeconds });
        const scope: Scope = { ...after(root, dryRunPods(root, [workload])), fixedNames: new FixedNames(root, owner) };
        createService(scope, estimator);
        const mounts = [secretMount(scope, workload.name, PKI_FOLDER, files)];
        const plan = { flags: [...listenerFlags(workload), ...flags], container: { mounts } };
        const { rolledOut } = createDeployment(scope, workload, plan);

        const listeners = pulumi.output(
            workload.listeners.map((listener) => ({
                ...describeListener(listener),
                ...(listener.spec === estimatorListener && { servicePort }),
            })),
        );
        const ports = pulumi.output(rolledOut).apply(() => listeners);
        Object.assign(this, { ports });
        this.registerOutputs(run.finish({ ports }));
    }
}

function createService(scope: Scope, { workload, serviceName, servicePort }: Estimator): void {
    const { name } = estimatorListener;
    new k8s.core.v1.Service(
        childName(scope, workload.name),
        {
            metadata: metadataOf(scope, workload.name, { name: serviceName, annotations: SKIP_AWAIT }),
            spec: {
                selector: selectorOf(scope, workload.name),
                ports: [{ name, protocol: "TCP", port: servicePort, targetPort: name }],
            },
        },
        optionsOf(scope),
    );
}
