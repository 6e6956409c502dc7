// The plane's admin deploys an operator's chart to a push and a pull member. Each test continues from the one before it.
import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import { issue } from "../unit/support/authorities";
import { assertSettled, Cluster, eventually, failure, host, onCleanup, uniqueName } from "./support";
import { chartFolder, Fleet, only } from "./support/delivery";

const CRD = "widgets.operator.test";
const widget = (version: string) => ({
    apiVersion: `operator.test/${version}`,
    kind: "Widget",
    metadata: { name: "first" },
    spec: { size: 1 },
});

describe("an operator's chart", () => {
    const name = uniqueName("operator");
    let fleet: Fleet;
    let namespace: string;
    let other: string;
    let app: Awaited<ReturnType<Fleet["application"]>>;

    const chartWith = (values = {}) => ({
        chart: chartFolder("operator"),
        values: { otherNamespace: other, ...values },
    });

    /** What the chart has changed in the behaviour of a cluster. */
    async function effectsIn(cluster: Cluster) {
        const refuses = (guard: string) =>
            cluster
                .in(namespace)
                .apply({
                    apiVersion: "v1",
                    kind: "ConfigMap",
                    metadata: { name: uniqueName("try"), labels: { "operator.test/guard": guard } },
                })
                .then(
                    () => false,
                    ({ message }) => /failed calling webhook|refused by the operator/.test(message) || message,
                );
        const may = (...request: string[]) =>
            cluster.kubectl("auth", "can-i", ...request, `--as=system:serviceaccount:${namespace}:operator`).then(
                () => true,
                () => false,
            );
        return {
            webhook: await refuses("webhook"),
            admissionPolicy: await refuses("policy"),
            clusterRoleBinding: await may("list", "secrets", "--all-namespaces"),
            roleBinding: await may("create", "configmaps", `--namespace=${other}`),
            aggregation: JSON.stringify(await cluster.get("clusterrole", "view")).includes("widgets"),
            defaultClass:
                "ingressclass.kubernetes.io/is-default-class" in
                (await cluster.get("ingressclass", name)).metadata.annotations,
            conversion: (await cluster.get("crd", CRD)).spec.conversion.strategy === "Webhook",
        };
    }
    const all = (value: boolean) => ({
        webhook: value,
        admissionPolicy: value,
        clusterRoleBinding: value,
        roleBinding: value,
        aggregation: value,
        defaultClass: value,
        conversion: value,
    });

    before(async () => {
        // Another test's namespace could not be deleted while the host had a kind that it cannot list.
        const leftovers =
            "crd,ingressclasses,validatingwebhookconfigurations,validatingadmissionpolicies,validatingadmissionpolicybindings,clusterroles,clusterrolebindings";
        onCleanup(async () => {
            const found = await host.kubectl(
                "get",
                leftovers,
                "--selector=karmada-pulumi/application",
                "--output=name",
            );
            const own = found.split("\n").filter((each) => each.includes(name) || each.includes(CRD));
            if (own.length > 0) await host.kubectl("delete", ...own, "--wait=false");
        });
        fleet = await Fleet.deploy("Pull");
        [namespace, other] = [fleet.namespace(), fleet.namespace()];
        app = await fleet.application({ namespace, chart: chartWith(), objects: [widget("v1")] }, { name });
    });

    it("works whole in each member, with a custom resource, and has no effect in the plane", async () => {
        await app.stack.preview();
        await app.stack.up();
        for (const member of fleet.members) {
            assert.equal((await member.in(namespace).get("widget", "first")).spec.size, 1);
            await member.in(other).get("configmap", "operator");
            await eventually(async () => assert.deepEqual(await effectsIn(member), all(true)));
        }
        assert.deepEqual(await effectsIn(fleet.plane.karmada), all(false));
        await assertSettled(app.stack, { refresh: true });
    });

    it("keeps the CA that is injected in a member, and the rules that the member has aggregated", async () => {
        const value = btoa(issue("injected").certificate);
        const paths = [
            ["validatingwebhookconfiguration", name, "/webhooks/0/clientConfig/caBundle"],
            ["crd", CRD, "/spec/conversion/webhook/clientConfig/caBundle"],
        ];
        for (const member of fleet.members) {
            for (const [kind, object, path] of paths)
                await member.kubectl(
                    "patch",
                    kind,
                    object,
                    "--type=json",
                    `--patch=${JSON.stringify([{ op: "add", path, value }])}`,
                );
        }
        app.args.chart = chartWith({ timeoutSeconds: 7 });
        await app.stack.up();
        for (const member of fleet.members) {
            const [{ clientConfig, timeoutSeconds }] = (await member.get("validatingwebhookconfiguration", name))
                .webhooks;
            const { spec } = await member.get("crd", CRD);
            assert.deepEqual(
                [timeoutSeconds, clientConfig.caBundle, spec.conversion.webhook.clientConfig.caBundle],
                [7, value, value],
            );
            assert.deepEqual(spec.versions[1].subresources, { status: {} });
            const { rules, metadata } = await member.get("clusterrole", `${name}-all`);
            assert.deepEqual(rules[0].resources, ["widgets"]);
            // If Karmada took the rules away, the member would put them back without end.
            assert.equal(
                (await member.get("clusterrole", `${name}-all`)).metadata.resourceVersion,
                metadata.resourceVersion,
            );
        }
    });

    it("refuses what cannot be made harmless, or would never arrive", async () => {
        const { objects } = app.args;
        app.args.objects = [
            widget("v1beta1"),
            {
                apiVersion: "apiregistration.k8s.io/v1",
                kind: "APIService",
                metadata: { name: "v1.metrics.operator.test" },
            },
            { apiVersion: "coordination.k8s.io/v1", kind: "Lease", metadata: { name: "leader" } },
            { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "system", namespace: "kube-system" } },
        ];
        const { text } = await failure(app.stack.preview());
        assert.match(text, /objects\[0\] = "Widget first": would be sent as operator.test\/v1 without being converted/);
        assert.match(text, /objects\[1\] = "APIService .*": would break the discovery/);
        assert.match(text, /objects\[2\] = "Lease leader": is of a kind that Karmada never sends/);
        assert.match(text, /objects\[3\] = "ConfigMap system": is in the namespace "kube-system", which Karmada skips/);
        app.args.objects = objects;
    });

    it("is destroyed in every member, and leaves the namespaces", async () => {
        await app.stack.destroy();
        for (const cluster of [...fleet.members, fleet.plane.karmada]) {
            // Kubernetes' aggregation controller can create an aggregated ClusterRole again, empty, just after its deletion.
            const isEmptyRole = ({ metadata, rules, aggregationRule }: any) =>
                metadata.name === `${name}-all` && !rules?.length && !aggregationRule;
            const left = async () =>
                (await cluster.list("crd,validatingwebhookconfigurations,clusterroles,clusterrolebindings"))
                    .filter((object) => !isEmptyRole(object))
                    .map(({ metadata }) => metadata.name)
                    .join("\n");
            await eventually(async () => assert.doesNotMatch(await left(), new RegExp(`${name}|${CRD}`)));
            for (const each of [namespace, other])
                assert.equal((await cluster.get("namespace", each)).status.phase, "Active");
        }
    });

    it("has a counterpart in a propagation, which takes objects of any scope but none that has an effect in the plane", async () => {
        const declare = (options: object) => [
            new k8s.rbac.v1.ClusterRole("role", { metadata: { name } }, options),
            new k8s.core.v1.ConfigMap("there", { metadata: { name: "there", namespace: other } }, options),
        ];
        const overrides = [{ overriders: { labelsOverrider: [{ operator: "add" as const, value: { sent: "yes" } }] } }];
        const sent = await fleet.propagation(namespace, declare, { placement: only("second"), overrides });
        await sent.stack.preview();
        await sent.stack.up();
        const copies = await fleet.second.cluster.in(other).list(`clusterrole/${name}`, "configmap/there");
        assert.deepEqual(
            copies.map(({ metadata }) => metadata.labels.sent),
            ["yes", "yes"],
        );
        await assertSettled(sent.stack, { refresh: true });

        const roleRef = { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name };
        sent.declare = (options) => [
            ...declare(options),
            new k8s.rbac.v1.ClusterRoleBinding("all", { roleRef, subjects: [{ kind: "User", name: "ada" }] }, options),
        ];
        assert.match(
            (await failure(sent.stack.preview())).text,
            /"ClusterRoleBinding all-\w+": would take effect in the plane itself/,
        );
    });
});
