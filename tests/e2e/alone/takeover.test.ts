// Follows docs/migrating.md on a real installation of each of Karmada's installers.
import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaMember } from "../../../index";
import {
    assertNoLeaks,
    assertSettled,
    assertWorks,
    Cluster,
    etcdctl,
    failure,
    host,
    rolledParts,
    Step,
    TestPlane,
    TestStack,
} from "../support";
import { installWithHelm, installWithInit, installWithOperator, OldInstallation } from "../support/installers";
import { holdersOf } from "../support/keys";
import { declareSuccessor, downtimeDuring, manualFor } from "../support/migration";
import { assertPropagates, createFleet, Fleet, objectsIn, workloadsOf } from "../support/old-fleet";

const INSTALLERS = { Karmadactl: installWithInit, Helm: installWithHelm, Operator: installWithOperator };

for (const [installer, install] of Object.entries(INSTALLERS)) {
    describe(`taking over from the installer ${installer}`, () => {
        let old: OldInstallation;
        let fleet: Fleet;
        let plane: TestPlane;
        let members: TestStack;
        let follow: ReturnType<typeof manualFor>;
        let workloads: string[];
        let caKey: string;
        let apiEndpoint: string | undefined;

        const assertUntouched = async (karmada: Cluster) => {
            await assertPropagates(karmada, fleet);
            assert.deepEqual(await workloadsOf(fleet), workloads);
        };
        const oldObjects = async () =>
            (await plane.host.list("deployments,statefulsets,services,secrets"))
                .filter(({ metadata }) => !metadata.name.startsWith("fleet-"))
                .map(({ metadata, spec, data }) => ({ name: metadata.name, uid: metadata.uid, spec, data }));
        const stopOldInstallation = async () => {
            if (installer === "Operator") await follow("Suspend the operator");
            await follow("Stop the old installation");
        };

        before(async () => {
            old = await install();
            fleet = await createFleet(old);
            follow = manualFor(old);
            workloads = await workloadsOf(fleet);
            plane = await declareSuccessor(old);
            const { data } = await plane.host.get("secret", "karmada-cert");
            caKey = atob(data["ca.key"] ?? data["server-ca.key"]);
            members = await TestStack.inline(() => {
                const controlPlane = pulumi.secret(plane.outputs.connection);
                const { kubeconfig, endpoint } = fleet.second;
                const providers = [new k8s.Provider("second", { kubeconfig: pulumi.secret(kubeconfig) })];
                new KarmadaMember(fleet.push, { controlPlane, apiEndpoint: endpoint }, { providers });
                new KarmadaMember(fleet.pull, { controlPlane, mode: "Pull", apiEndpoint });
            });
        });

        it("rehearses on a copy that runs no controller, and can never go live", async () => {
            const before = await oldObjects();
            await plane.up({ standby: true });
            const { blockers, ...found } = plane.outputs.standbyReport;
            assert.deepEqual(found, {
                version: "v1.19.2",
                kubernetesVersion: "v1.36.2",
                members: 2,
                policies: 3,
                bindings: 2,
            });
            assert.deepEqual(
                blockers.map((text: string) => text.split(" ")[0]),
                installer === "Operator" ? ["metricsAdapter"] : [],
            );
            assert.equal((await plane.karmada.list("clusters")).length, 2);
            const names = await plane.host.kubectl(
                "get",
                "deployments",
                "-l=app.kubernetes.io/instance=fleet",
                "-o=name",
            );
            assert.doesNotMatch(names, /controller|scheduler/);
            await assertSettled(plane.stack);
            assert.match(
                (await failure(plane.preview({ standby: false }))).text,
                /standby = false: would start controllers/,
            );
            await plane.stack.destroy();
            assert.deepEqual(await oldObjects(), before);
            plane.args = { ...plane.args, standby: undefined, ...(installer === "Operator" && { metricsAdapter: {} }) };
        });

        it("starts nothing while the old installation runs", async () => {
            assert.match(
                (await failure(plane.preview({ version: "v1.18.2" }))).text,
                /version = "v1.18.2": differs from v1.19.2/,
            );
            const { text } = await failure(plane.up());
            assert.match(text, /these Deployments have pods: karmada-apiserver/);
            if (installer === "Operator") assert.match(text, /spec.suspend/);
            assert.deepEqual(await plane.host.list("pods", "-l=app.kubernetes.io/instance=fleet"), []);
        });

        it("finishes an up that was killed, and can then go back", async () => {
            await stopOldInstallation();
            let killed: Promise<void> | undefined;
            const onStep = ({ type, name }: Step) => {
                if (!type.endsWith(":Job") || name !== "fleet-etcd-restore") return;
                const exists = ["wait", "--for=create", "pods", "-l=app.kubernetes.io/component=etcd-restore"];
                killed ??= plane.host
                    .kubectl(...exists)
                    .catch(() => {})
                    .then(() => plane.stack.kill());
            };
            const { text } = await failure(plane.stack.up({ onStep }));
            assert.ok(killed, text);
            await killed;
            await plane.up();
            await assertWorks(old.karmada);

            await plane.stack.unprotectAndDestroy();
            await follow("The way back");
            if (installer === "Operator") await follow("Resume the operator");
            // The kubelet would delay the old agent's next start by minutes.
            await host.in(fleet.agentNamespace).kubectl("delete", "pods", "--all");
            await assertUntouched(old.karmada);
        });

        it("keeps every object, the old kubeconfig and the old agent, and encrypts the Secrets", async () => {
            const objects = await objectsIn(old.karmada);
            const texts = [(await plane.preview()).text];
            const seconds = await downtimeDuring(old.karmada, async () => {
                await stopOldInstallation();
                const before = await oldObjects();
                texts.push((await plane.up()).text);
                assert.deepEqual(await oldObjects(), before);
            });
            console.log(`      The API was down for ${seconds} s`);
            const now = await objectsIn(old.karmada);
            assert.deepEqual(
                objects.filter((object) => !now.includes(object) && !/probe-/.test(object)),
                [],
            );
            await assertUntouched(old.karmada);
            const stored = await etcdctl(plane.host, ["get", `/registry/secrets/${fleet.app}/word`], "fleet-etcd-0");
            assert.match(stored, /k8s:enc:secretbox/);
            await assertNoLeaks(plane.stack, texts, [caKey.split("\n")[1]]);
        });

        it("takes over both members, once the old agent is stopped", async () => {
            ({ apiEndpoint } = (await old.karmada.get("cluster", fleet.pull)).spec);
            const clusters = async () => (await old.karmada.list("clusters")).map(({ metadata }) => metadata.uid);
            const before = await clusters();
            assert.match((await members.preview()).text, /still has an agent of another installer/);
            await follow("Stop the old agent", { AGENT_NAMESPACE: fleet.agentNamespace });
            await members.up();
            assert.deepEqual(await clusters(), before);
            await follow("Remove the old access", {
                MEMBER: fleet.push,
                "export KUBECONFIG": fleet.second.cluster.kubeconfigFile,
            });
            await assertUntouched(plane.karmada);
        });

        it("drops takeOver with no restart, and outlives the old installation", async () => {
            assert.deepEqual(rolledParts(await plane.up({ takeOver: undefined })), []);
            await assertWorks(old.karmada);
            await follow(
                { Karmadactl: "After karmadactl init", Helm: "After Helm", Operator: "After the operator" }[
                    old.installer
                ],
            );
            assert.deepEqual(
                (await oldObjects()).map(({ name }) => name),
                [],
            );
            await assertWorks(plane.karmada);
            await assertSettled(plane.stack);
            await assertUntouched(plane.karmada);
        });

        if (installer !== "Karmadactl") return;

        it("serves on 443 with no node port, and a rotation ends the old admin's access", async () => {
            const service = { type: "LoadBalancer", port: 443, allocateLoadBalancerNodePorts: false } as const;
            const rotate = async (phase: "Trust" | "Switch" | "Finish") => {
                await plane.up({ apiServer: { service }, rotation: { generation: 2, phase } });
                await members.up();
            };
            const asOldAdmin = () =>
                old.karmada.kubectl(
                    "get",
                    "clusters",
                    `--server=${plane.outputs.endpoint}`,
                    "--insecure-skip-tls-verify",
                );
            await rotate("Trust");
            assert.match(plane.outputs.endpoint, /^https:\/\/[\d.]+(:443)?$/);
            const ports = (await plane.host.list("services")).flatMap(({ spec }) => spec.ports ?? []);
            assert.deepEqual(
                ports.filter(({ nodePort }) => nodePort),
                [],
            );
            await rotate("Switch");
            await asOldAdmin();
            await rotate("Finish");
            await assert.rejects(asOldAdmin(), /logged in|Unauthorized|provide credentials/);
            assert.deepEqual(await holdersOf([caKey], [plane.stack, members]), []);
            await assertUntouched(plane.karmada.fromOutside);
        });
    });
}
