// Installs Karmada with its own installers. Only the images, the CRDs' source and local folders differ from the defaults.
import { spawn } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Installer } from "../../../index";
import { onCleanup, temporaryFolder } from "./cleanup";
import { Cluster } from "./cluster";
import { run } from "./command";
import { eventually } from "./eventually";
import { createNamespace, host, removeNamespaceOnCleanup, sandbox } from "./sandbox";

export const [VERSION] = sandbox.karmadaReleases;
export const CHART = sandbox.karmadaFile(VERSION, "source/charts/karmada");
export const imageOf = (part: string) => `docker.io/karmada/karmada-${part}`;

export interface OldInstallation {
    installer: Installer;
    namespace: string;
    /** The Karmada API, through the admin kubeconfig that the installer made. */
    karmada: Cluster;
}

export async function startOperator(): Promise<void> {
    const crd = sandbox.karmadaFile(VERSION, "source/operator/config/crds/operator.karmada.io_karmadas.yaml");
    await host.kubectl("apply", "--server-side", `--filename=${crd}`);
    await eventually(() => host.list("karmadas"));
    // The operator stores the CRDs in /var/lib/karmada, so it gets a private /var/lib.
    const script =
        "mount -t tmpfs tmpfs /var/lib && exec operator --leader-elect=false --metrics-bind-address=0 --health-probe-bind-address=0";
    const operator = spawn("unshare", ["--mount", "sh", "-c", script], {
        stdio: "ignore",
        env: { ...process.env, SSL_CERT_FILE: process.env.SANDBOX_CA },
    });
    onCleanup(() => operator.kill("SIGKILL"));
}

export async function installWithInit(version = VERSION, ...moreFlags: string[]): Promise<OldInstallation> {
    const [namespace, data] = ["karmada-system", temporaryFolder()];
    await host.kubectl("wait", "--for=delete", `namespace/${namespace}`, "--timeout=180s");
    removeNamespaceOnCleanup(namespace);
    await run([
        ...[sandbox.karmadaFile(version, "bin/karmadactl"), "init", `--kubeconfig=${host.kubeconfigFile}`],
        `--crds=${sandbox.crdsArchive(version)}`,
        ...[`--karmada-data=${data}/data`, `--karmada-pki=${data}/pki`, `--etcd-data=${data}/etcd`],
        ...[`--karmada-apiserver-advertise-address=${sandbox.nodeIp}`, "--wait-component-ready-timeout=300"],
        ...["aggregated-apiserver", "controller-manager", "scheduler", "webhook"].map(
            (part) => `--karmada-${part}-image=${imageOf(part)}:${version}`,
        ),
        ...moreFlags,
    ]);
    return { installer: "Karmadactl", namespace, karmada: new Cluster(join(data, "data/karmada-apiserver.config")) };
}

async function kubeconfigIn(namespace: string, secret: string, key: string): Promise<Cluster> {
    const { data } = await eventually(() => host.in(namespace).get("secret", secret), { seconds: 300 });
    const karmada = Cluster.fromKubeconfig(atob(data[key]));
    await eventually(() => karmada.list("clusters"), { seconds: 300 });
    await host.in(namespace).kubectl("wait", "deployments", "--all", "--for=condition=Available", "--timeout=300s");
    return karmada;
}

export async function installWithHelm(): Promise<OldInstallation> {
    const namespace = await createNamespace("privileged");
    // The chart keeps etcd's data in this host path, and grants its Jobs rights in the whole host.
    onCleanup(() => rm(`/var/lib/${namespace}`, { recursive: true, force: true, maxRetries: 5 }));
    onCleanup(() => host.kubectl("delete", "--ignore-not-found", "clusterrole,clusterrolebinding", "karmada-hook-job"));
    const parts = ["scheduler", "webhook", "controllerManager", "aggregatedApiServer"];
    const tags = ["karmadaImageVersion", ...parts.map((part) => `${part}.image.tag`)];
    await run([
        ...["helm", "install", "karmada", CHART, `--namespace=${namespace}`],
        ...tags.map((value) => `--set=${value}=${VERSION}`),
    ]);
    return { installer: "Helm", namespace, karmada: await kubeconfigIn(namespace, "karmada-kubeconfig", "kubeconfig") };
}

/** The `spec` of a `Karmada` resource that uses the sandbox's images and CRDs. */
export function operatorSpec(moreComponents: object = {}): object {
    const own = (part: string) => ({ imageRepository: imageOf(part), imageTag: VERSION });
    return {
        crdTarball: {
            httpSource: { url: `https://github.com/karmada-io/karmada/releases/download/${VERSION}/crds.tar.gz` },
        },
        components: {
            etcd: { local: {} },
            karmadaAggregatedAPIServer: own("aggregated-apiserver"),
            karmadaControllerManager: own("controller-manager"),
            karmadaScheduler: own("scheduler"),
            karmadaWebhook: own("webhook"),
            karmadaMetricsAdapter: own("metrics-adapter"),
            ...moreComponents,
        },
    };
}

export async function installWithOperator(): Promise<OldInstallation> {
    const namespace = await createNamespace("privileged");
    const pods = host.in(namespace);
    await startOperator();
    const metadata = { name: "karmada" };
    await pods.apply({ apiVersion: "operator.karmada.io/v1alpha1", kind: "Karmada", metadata, spec: operatorSpec() });
    onCleanup(async () => {
        for (const each of await pods.list("karmadas")) {
            await pods.kubectl(
                "patch",
                "karmada",
                each.metadata.name,
                "--type=merge",
                '-p={"metadata":{"finalizers":null}}',
            );
        }
    });
    await pods.kubectl("wait", "karmada/karmada", "--for=condition=Ready", "--timeout=400s");
    const karmada = await kubeconfigIn(namespace, "karmada-admin-config", "karmada.config");
    return { installer: "Operator", namespace, karmada };
}
