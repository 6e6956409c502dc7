// Runs the commands of docs/migrating.md, as they stand there.
import { setTimeout as delay } from "node:timers/promises";
import { onCleanup, temporaryFolder } from "./cleanup";
import { Cluster } from "./cluster";
import { run } from "./command";
import { OldInstallation, VERSION } from "./installers";
import { codeInManual } from "./manual";
import { TestPlane } from "./plane";

/** Gives a function that runs the shell commands under a heading. `settings` replace the manual's variables. */
export function manualFor({ installer, namespace }: OldInstallation) {
    const folder = temporaryFolder();
    const variables = codeInManual("migrating.md", "Name the installation", "sh");
    return (heading: string, settings: Record<string, string> = {}) => {
        const own = {
            NAMESPACE: namespace,
            ...(installer !== "Karmadactl" && { KCM: "karmada-kube-controller-manager" }),
            ...settings,
        };
        const assignments = Object.entries(own).map(([name, value]) => `${name}=${value}`);
        const script = [`cd ${folder}`, variables, ...assignments, codeInManual("migrating.md", heading, "sh")];
        return run(["bash", "-euo", "pipefail", "-c", script.join("\n")]);
    };
}

export function declareSuccessor({ installer, namespace }: OldInstallation) {
    // The chart switches this gate off by default.
    const featureGates = installer === "Helm" ? { PropagateDeps: false } : undefined;
    return TestPlane.declare({ namespace, version: VERSION, featureGates, takeOver: { installer } }, { name: "fleet" });
}

/** Calls the API once a second while `work` runs, and gives the longest time between two answers, in seconds. */
export async function downtimeDuring(karmada: Cluster, work: () => Promise<unknown>): Promise<number> {
    let [isRunning, answeredAt, longest] = [true, Date.now(), 0];
    onCleanup(() => (isRunning = false));
    const call = async () => {
        await karmada.kubectl(
            "get",
            "--raw=/apis/policy.karmada.io/v1alpha1/propagationpolicies",
            "--request-timeout=2s",
        );
        [longest, answeredAt] = [Math.max(longest, Date.now() - answeredAt), Date.now()];
    };
    const calls = (async () => {
        while (isRunning) await Promise.all([call().catch(() => {}), delay(1000)]);
    })();
    await work().finally(() => (isRunning = false));
    await calls;
    await call();
    return Math.round(longest / 1000);
}
