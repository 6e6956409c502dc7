import type * as pulumi from "@pulumi/pulumi";
import { CLUSTERS_PATH } from "../karmada/api";
import type { KeyPair } from "../pki/issuer";
import { adminFilesOf, KUBECONFIG_FILE, KUBECONFIG_FOLDER, podKubeconfig } from "../pki/kubeconfig";
import { confirmRollout } from "../provider/rollouts";
import { after } from "../resources/scope";
import { configMount, PKI_FOLDER, secretMount } from "../workloads/mounts";
import { createBootstrapToken } from "./bootstrap/bootstrap-token";
import { creationTimeOf } from "./bootstrap/earlier-credentials";
import { createActivationJob, createBootstrapJob } from "./bootstrap/jobs";
import { deployPart } from "./deployments";
import { createEtcd } from "./etcd/cluster";
import { useExternalEtcd } from "./etcd/external";
import type { Exposure } from "./exposure/exposure";
import type { Foundation } from "./foundation";
import { isUpgrade, VERSION_KEYS } from "./lifecycle/upgrades";
import { apiServer } from "./parts/api-server";
import { etcd } from "./parts/etcd";
import { Part, Plane, servedPart, serviceUrl } from "./parts/part";
import { webhook } from "./parts/webhook";

/** On a small machine, pods that can only wait yet would take the processor from etcd, which they all wait for. */
const ETCD_HEAD_START_SECONDS = 6;

export interface Rollout {
    admin: KeyPair;
    bootstrapToken?: pulumi.Output<string>;
    /** Done once Karmada serves. */
    finished: pulumi.Resource;
}

/**
 * Makes every pod and Job. Except in an upgrade, they are made at once and wait for each other in the host. Each may
 * wait only for those that are made before it here: see `Line`.
 */
export function rollOut(plane: Plane, foundation: Foundation, exposure: Exposure): Rollout {
    const { line, record, issuer } = foundation;
    const reachable = after(foundation.scope, exposure.immediate);
    const external = plane.args.etcd?.external;
    const store = external
        ? useExternalEtcd(reachable, plane, external, record)
        : createEtcd(reachable, plane, { ...foundation, hosts: exposure.of(etcd).hosts });
    const scope = { ...after(reachable, ...store.canStart), line };
    const annotations = store.incarnation && { "karmada-pulumi/etcd-incarnation": store.incarnation };

    const api = servedPart(plane, apiServer);
    const kubeconfig = configMount(foundation.scope, "internal", KUBECONFIG_FOLDER, {
        data: { [KUBECONFIG_FILE]: podKubeconfig(serviceUrl(api.service)) },
    });
    // Pulumi deletes by depth of dependency. On Secrets this deep, the parts stop together with etcd. If etcd went
    // first, it would wait for its clients, and then the API server would wait for it.
    const besideEtcd = after(foundation.scope, ...store.groundwork);
    const supplies = {
        ...foundation,
        scope: besideEtcd,
        exposure,
        kubeconfig,
        annotations,
        etcdMounts: store.clientMounts,
    };
    const server = deployPart(scope, plane, api, supplies);
    // Only in a new plane. A running etcd spends that time stopping, and the others would then start just as it does.
    const leaders = record.reached.apply(({ version }) => (version ? [] : store.servers));
    line.giveHeadStart(leaders, ETCD_HEAD_START_SECONDS);

    const admin = issuer.leaf("admin", { name: "admin" });
    const access = {
        mounts: [secretMount(foundation.scope, "admin", PKI_FOLDER, adminFilesOf(issuer)), kubeconfig],
        annotations,
    };
    const bootstrap = createBootstrapJob(scope, plane, access, exposure.of(webhook).url, creationTimeOf(issuer));

    record.commit(after(scope, bootstrap.job), "crds", ["crds"]);

    // Only an upgrade may wait on the inner API: that is absent at creation, and down when certificates have expired.
    const upgraded = after(
        scope,
        record.reached.apply((reached) => (isUpgrade(reached, plane) ? [server, bootstrap.job] : [])),
    );
    // Pulumi finishes the steps under way before it reports a failure. Whatever needs the CRDs therefore starts after
    // the bootstrap Job, or a failed download would leave `up` waiting for it until the time-out.
    const bootstrapped = after(upgraded, bootstrap.job);
    const needsCrds = ({ definition }: Part): boolean => definition.waitsFor?.paths?.includes(CLUSTERS_PATH) ?? false;
    const others = plane.parts
        .filter((part) => part !== api && part.definition !== etcd)
        .map((part) => deployPart(needsCrds(part) ? bootstrapped : upgraded, plane, part, supplies));
    const registration = createBootstrapToken(scope, plane, exposure.of(apiServer).url, issuer.authority("ca").chain);
    const activation = createActivationJob(bootstrapped, plane, access, bootstrap, registration?.objects ?? []);

    const rollouts = [server, ...others].map((each) =>
        confirmRollout(each, scope.fixedNames?.client, scope.timeoutSeconds),
    );
    const serving = after(scope, ...rollouts, [
        ...store.resources,
        server,
        bootstrap.job,
        ...others,
        activation,
        exposure.of(apiServer).resource,
    ]);
    return {
        admin,
        bootstrapToken: registration?.token,
        finished: record.commit(serving, "versions", [...VERSION_KEYS]),
    };
}
