// The demo deploys a control plane with the root program, joins a member, and propagates a Deployment to it.
import type { OutputMap } from "@pulumi/pulumi/automation";
import { cleanUp, onCleanup, temporaryFolder } from "../e2e/support/cleanup";
import { Cluster } from "../e2e/support/cluster";
import { eventually } from "../e2e/support/eventually";
import { uniqueName } from "../e2e/support/names";
import { propagationPolicy, webDeployment } from "../e2e/support/workload";
import { joinHost } from "./join-host";
import { withKarmada } from "./port-forward";
import { createRootStack } from "./root-stack";

const interruption = new AbortController();
const host = new Cluster(process.env.KUBECONFIG!);
const planeNamespace = uniqueName("karmada-demo");
const appNamespace = `${planeNamespace}-app`;
const memberName = "member1";

function announce(text: string): void {
    console.log(`\n== ${new Date().toTimeString().slice(0, 8)} ${text}`);
}

function beginStep(text: string): void {
    interruption.signal.throwIfAborted();
    announce(text);
}

function until(condition: () => Promise<boolean>): Promise<boolean> {
    return eventually(() => interruption.signal.aborted || condition(), { seconds: 300 });
}

async function deployPlane(): Promise<OutputMap> {
    const stack = await createRootStack({ namespace: planeNamespace, protectData: false });
    const onOutput = (text: string) => process.stdout.write(text);
    // `destroy` deletes neither the plane's namespace nor what Karmada propagated to the member.
    onCleanup(() => host.kubectl("delete", "namespace", planeNamespace, appNamespace, "--ignore-not-found"));
    onCleanup(() => stack.destroy({ onOutput, suppressOutputs: true }));
    interruption.signal.throwIfAborted();
    return (await stack.up({ onOutput, suppressOutputs: true })).outputs;
}

async function join(karmada: Cluster): Promise<void> {
    await joinHost(host, karmada, memberName, planeNamespace);
    await until(async () => {
        const { conditions } = (await karmada.get("cluster", memberName)).status;
        return conditions.some(({ type, status }: any) => type === "Ready" && status === "True");
    });
    console.log(await karmada.kubectl("get", "clusters"));
}

async function propagate(karmada: Cluster): Promise<void> {
    const app = karmada.in(appNamespace);
    await karmada.kubectl("create", "namespace", appNamespace);
    await app.apply(propagationPolicy("web", [memberName]), webDeployment("web", 2));
    await until(async () => (await app.get("deployment", "web")).status.readyReplicas === 2);
    console.log(`In Karmada:\n${await app.kubectl("get", "deployments")}`);
    console.log(`In ${memberName}:\n${await host.in(appNamespace).kubectl("get", "pods")}`);
}

function printOutputs(outputs: OutputMap): void {
    for (const [name, { value, secret }] of Object.entries(outputs)) {
        console.log(`${name}:`, secret ? "[secret]" : value);
    }
}

async function demonstrate(): Promise<void> {
    beginStep("Checking the host cluster");
    process.env.KUBECACHEDIR = temporaryFolder();
    console.log(await host.kubectl("get", "nodes"));

    beginStep(`Running pulumi up on the root program, in namespace ${planeNamespace}`);
    const outputs = await deployPlane();

    await withKarmada(host, outputs, async (karmada) => {
        beginStep(`Joining the host cluster to Karmada as ${memberName}`);
        await join(karmada);

        beginStep("Propagating a Deployment");
        await propagate(karmada);
    });

    beginStep("The stack's outputs");
    printOutputs(outputs);
}

async function main(): Promise<void> {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => interruption.abort());
    const report = (error: unknown) => {
        console.error(String(error));
        process.exitCode = 1;
    };
    await demonstrate().catch((error) => interruption.signal.aborted || report(error));
    announce("Cleaning up");
    await cleanUp().catch(report);
    if (interruption.signal.aborted) process.exitCode = 130;
    announce(process.exitCode ? "The demo did not finish" : "Done");
}

void main();
