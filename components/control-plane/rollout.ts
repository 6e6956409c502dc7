import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { mergeMaps, StringMap } from "../inputs/inputs";
import { CLUSTERS_PATH } from "../karmada/api";
import { timestampOf } from "../pki/files";
import { KUBECONFIG_FILE, KUBECONFIG_FOLDER, podKubeconfig } from "../pki/kubeconfig";
import { factOf } from "../pki/supplied-authority";
import { pairFiles } from "../pki/tls-issuer";
import { after, Scope } from "../resources/scope";
import { confirmRollout } from "../workarounds/rollouts";
import { configMount, PKI_FOLDER, secretMount } from "../workloads/mounts";
import type { ConfirmedDeployment } from "../workloads/server";
import { createBootstrapToken } from "./bootstrap/bootstrap-token";
import { createFailoverJob, endpointAnnotations } from "./bootstrap/failover";
import { createActivationJob, createBootstrapJob, planBootstrap } from "./bootstrap/jobs";
import { createFormChange, ENCRYPTING_SERVERS, rewriteObjects } from "./bootstrap/rewrite";
import { checkStoredValues } from "./bootstrap/upgrade-check";
import { deployPart, mountsOf } from "./deployments";
import { createEtcd, EtcdPlan } from "./etcd/cluster";
import { useExternalEtcd } from "./etcd/external";
import type { Identity } from "./etcd/identity";
import { Exposure } from "./exposure/exposure";
import { apiServer } from "./parts/api-server";
import { etcd } from "./parts/etcd";
import { Part, servedPart, serviceUrl } from "./parts/part";
import { webhook } from "./parts/webhook";
import { clientBundleOf } from "./pki";

export interface Rollout {
    bootstrapToken?: pulumi.Output<string>;
    /** A resource that is done once Karmada serves. */
    finished: pulumi.CustomResource;
    restoreJob?: k8s.batch.v1.Job;
    identity: pulumi.Output<Identity>;
}

export interface RolloutPlan extends EtcdPlan {
    exposure: Exposure;
}

/**
 * Declares every pod and Job of a plane. The table in `lifecycle/stages.ts` says what each of them waits for. `base` waits
 * for every guard and for the stage `services`, and `allowed` only for the guards that come before that stage.
 */
export function rollOut(base: Scope, allowed: Scope, plan: RolloutPlan): Rollout {
    const { plane, status, stages, exposure, pki, installationId } = plan;
    const adminFiles = { "ca.crt": pki.files.admin["ca.crt"], ...pairFiles("client", pki.leaves.admin) };
    checkStoredValues(allowed, plane, stages, adminFiles);

    const keyChange = status.createKeyChange(allowed);
    const beginning = ["schema", "rotationStarted", "encryptionKeysStarted", "takeOver", "standby", "paused"] as const;
    const started = status.commit(base, "keys", [...beginning], { keyChangeStarted: keyChange });
    const afterServices = after(base, exposure.servicesWithoutLoadBalancer, started);
    const external = plane.args.etcd?.external;
    const database = external ? useExternalEtcd(afterServices, plan, external) : createEtcd(afterServices, plan);
    stages.setStartsEmpty(database.startsEmpty);
    const change = createFormChange(base, pki.encryption);
    const scope = after(afterServices, ...database.clientDependencies, change);
    const annotations = database.dataVersion && { "karmada-pulumi/etcd-incarnation": database.dataVersion };

    const api = servedPart(plane, apiServer);
    const kubeconfig = configMount(base, "internal", KUBECONFIG_FOLDER, {
        data: { [KUBECONFIG_FILE]: podKubeconfig(serviceUrl(api.service)) },
    });
    // If `destroy` stopped etcd first, etcd would wait for its clients, and the API server would then wait for etcd.
    // Pulumi deletes resources of equal dependency depth together, so the parts' Secrets get the depth of etcd's.
    const deletedWithEtcd = after(base, ...database.podDependencies);
    const agentConnection = { installationId, endpoint: exposure.of(apiServer).url };
    const deploy = (stageScope: Scope, part: Part, more?: StringMap): ConfirmedDeployment => {
        const mounts = mountsOf(deletedWithEtcd, plane, part, pki, kubeconfig, database.clientMounts);
        return deployPart(stageScope, plane, part, mounts, mergeMaps(annotations, more));
    };
    const server = stages.run("apiServer", scope, (stage) =>
        deploy(stage, api, endpointAnnotations(plane, agentConnection)),
    );

    const admin = { mounts: [secretMount(base, "admin", PKI_FOLDER, adminFiles), kubeconfig], annotations };
    // The bootstrap Job revokes credentials in Karmada that are older than the plane's keys. The front proxy's CA
    // gives that date, because a user cannot supply that CA.
    const createdAt = factOf(pki.authorities["front-proxy-ca"].accepted[0], ({ validFrom }) => timestampOf(validFrom));
    const content = planBootstrap(plane, exposure.of(webhook).url, createdAt, agentConnection);
    const bootstrap = stages.run("bootstrap", scope, (stage) => createBootstrapJob(stage, plane, admin, content));
    status.commit(after(scope, bootstrap), "crds", ["crds"]);

    const otherParts = plane.parts.filter((part) => part !== api && part.definition !== etcd);
    const others = otherParts.map((part) => {
        const needsCrds = part.definition.waitsFor?.paths?.includes(CLUSTERS_PATH);
        return deploy(stages.scopeOf(needsCrds ? "partsThatNeedCrds" : "parts", scope), part);
    });
    const registration = createBootstrapToken(scope, plane, exposure.of(apiServer).url, clientBundleOf(pki));
    const activation = stages.run("activate", scope, (stage) =>
        createActivationJob(stage, plane, admin, content, registration?.objects ?? []),
    );

    const failover = createFailoverJob(
        after(scope, server.rolledOut, activation),
        plane,
        admin,
        agentConnection,
        bootstrap,
    );
    const { statefulSet, memberKeys } = database;
    const otherServers = others.filter((_, index) => ENCRYPTING_SERVERS.includes(otherParts[index].definition));
    const rewrite = rewriteObjects(scope, plane, stages, {
        change,
        keyChange,
        admin,
        memberKeys,
        servers: [server, ...otherServers],
    });

    const deployments = [server, ...others];
    const rollouts = [
        ...deployments.map(({ rolledOut }) => rolledOut),
        statefulSet ? confirmRollout(scope, statefulSet) : [],
    ];
    const resources = [...database.resources, ...deployments, bootstrap, activation, exposure.of(apiServer).resource];
    const finished = status.commit(
        after(scope, ...rollouts, resources, failover, rewrite),
        "versions",
        ["version", "kubernetesVersion", "rotation", "encryptionKeys"],
        { keyChange, encrypts: status.encrypts },
    );
    return {
        bootstrapToken: registration?.token,
        finished,
        restoreJob: database.restoreJob,
        identity: database.identity,
    };
}
