// Runs Karmada's own installers, with the sandbox's images and with etcd on a PersistentVolumeClaim.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { host, run, sandbox, temporaryFolder, uniqueName } from "../e2e/support";
import { operatorSpec, VERSION } from "../e2e/support/installers";
import { idleMebibytes, poll, removeNamespace, secondsOf, untilUsable } from "./measure";

const asJson = (kubeconfig: string) => JSON.stringify(parse(kubeconfig));

export async function installWithOperator(): Promise<{ seconds: number; mebibytes: Record<string, number> }> {
    const name = uniqueName("operator");
    const namespace = host.in(name);
    await host.kubectl("create", "namespace", name);
    const volumeClaim = {
        metadata: { name: "etcd-data" },
        spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "10Gi" } } },
    };
    const spec = operatorSpec({ etcd: { local: { volumeData: { volumeClaim } } } });
    const seconds = await secondsOf(async () => {
        await namespace.apply({
            apiVersion: "operator.karmada.io/v1alpha1",
            kind: "Karmada",
            metadata: { name: "karmada" },
            spec,
        });
        await namespace.kubectl("wait", "--for=create", "secret/karmada-admin-config", "--timeout=300s");
        await untilUsable(asJson(atob((await namespace.get("secret", "karmada-admin-config")).data["karmada.config"])));
    });
    const mebibytes = await idleMebibytes(name);
    await namespace.kubectl("delete", "karmada", "karmada");
    await removeNamespace(name);
    return { seconds, mebibytes };
}

export async function installWithInit(): Promise<number> {
    const data = temporaryFolder();
    const flags = [
        ...[
            `--kubeconfig=${host.kubeconfigFile}`,
            `--crds=${sandbox.crdsArchive(VERSION)}`,
            `--karmada-data=${data}/data`,
            `--karmada-pki=${data}/pki`,
        ],
        ...[
            "--etcd-storage-mode=PVC",
            "--storage-classes-name=standard",
            `--karmada-apiserver-advertise-address=${sandbox.nodeIp}`,
        ],
        ...["aggregated-apiserver", "controller-manager", "scheduler", "webhook"].map(
            (part) => `--karmada-${part}-image=docker.io/karmada/karmada-${part}:${VERSION}`,
        ),
    ];
    const file = join(data, "data/karmada-apiserver.config");
    let command!: Promise<string>;
    const seconds = await secondsOf(async () => {
        command = run(["karmadactl", "init", ...flags]);
        const usable = poll(async () => asJson(readFileSync(file, "utf8"))).then(untilUsable);
        await Promise.race([usable, command.then(() => usable)]);
    });
    await command;
    await removeNamespace("karmada-system");
    return seconds;
}
