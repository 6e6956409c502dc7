import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { Pki } from "../../pki/files";
import { after, Prerequisite, Scope } from "../../resources/scope";
import { createJob } from "../../workloads/job";
import type { Mount } from "../../workloads/mounts";
import { mergePodArgs } from "../../workloads/pod-settings";
import { readScript } from "../../workloads/scripts";
import { Stages } from "../lifecycle/stages";
import { StatusStore } from "../lifecycle/store";
import { etcd } from "../parts/etcd";
import { Plane, servedPart } from "../parts/part";
import { createClaims } from "./claims";
import { markFormed } from "./formed";
import { Identity, storeIdentity } from "./identity";
import { scheduleBackup, scheduleDefragmentation } from "./maintenance";
import { createMemberKeys, createMembers } from "./members";
import { createRestoreJob } from "./restore";
import { etcdScript, releaseValues, REPLICA_KEYS } from "./scripts";
import { DataSource } from "./source";
import { storageOf } from "./storage";

const RESIZE_SCRIPT = readScript(__dirname, "resize.sh");

export const RESIZE = "etcd-resize";

/** An etcd, bundled or external, as the rest of the plane sees it. */
export interface EtcdDeployment {
    /** What etcd's clients wait for: usable claims and any restore. They do not wait for etcd's pods. */
    clientDependencies: Prerequisite[];
    /** What etcd's own pods wait for. */
    podDependencies: Prerequisite[];
    resources: pulumi.Resource[];
    statefulSet?: k8s.apps.v1.StatefulSet;
    /** What etcd's clients mount beside their own keys. */
    clientMounts: Mount[];
    /** The keys with which a Job calls the bundled etcd. */
    memberKeys?: Mount;
    /** Changes whenever ephemeral data may have been lost, so that the parts restart and the Jobs run again. */
    dataVersion?: pulumi.Output<string>;
    /** Whether a new plane's etcd is certain to hold no data of an earlier plane. */
    startsEmpty?: pulumi.Input<boolean>;
    /** The Job that fills the first claim, from a snapshot or from another installation. */
    restoreJob?: k8s.batch.v1.Job;
    identity: pulumi.Output<Identity>;
}

/** What both kinds of etcd are built from. */
export interface EtcdPlan {
    plane: Plane;
    status: StatusStore;
    stages: Stages;
    pki: Pki;
    origin: DataSource;
    /** Unlike the `clusterIdentifier`, it is new in a restored plane. */
    installationId: pulumi.Output<string>;
}

export function createEtcd(
    scope: Scope,
    { plane, status, stages, pki, origin, installationId }: EtcdPlan,
): EtcdDeployment {
    const part = servedPart(plane, etcd);
    const storage = storageOf(plane);
    const claims = storage && createClaims(scope, plane.subject, part.replicas, storage);
    const restore =
        origin.snapshot &&
        createRestoreJob(after(scope, claims?.usable ?? []), plane, part, pki.encryption, origin.snapshot);
    const identity = storeIdentity(scope, installationId, plane.args.etcd?.restore && restore);
    const clientDependencies = [claims?.usable ?? [], restore ? markFormed(after(scope, restore)) : []];
    const ready = after(scope, ...clientDependencies);

    const keys = createMemberKeys(scope, pki);
    // This etcd key stores the replica count. It names the plane, because restored data has the old plane's count.
    const replicaCountKey = pulumi.interpolate`${REPLICA_KEYS}${installationId}`;
    const facts = storage ? (["etcdSnapshot", "etcdSize", "etcdClass"] as const) : [];
    const recorded = status.commit(stages.scopeOf("etcd", ready), "etcd", ["etcdReplicas", ...facts]);
    const members = stages.run("etcd", after(ready, recorded), (stage) =>
        createMembers(stage, plane, part, keys, replicaCountKey, claims),
    );
    const script = {
        name: "resize",
        script: RESIZE_SCRIPT,
        values: {
            REPLICAS: part.replicas,
            SIZE_KEY: replicaCountKey,
            IDENTIFIER: identity.clusterIdentifier,
            ...releaseValues(plane),
        },
    };
    const job = { component: RESIZE, pod: mergePodArgs(plane.defaults), images: plane.images };
    const resize = stages.run("etcdResize", after(ready, keys.secret), (stage) =>
        createJob(stage, { ...job, scripts: [etcdScript(part, keys.mount, script)] }),
    );

    const running = after(scope, members);
    // Two markers say that etcd has data: the record's is for the next `up`, and the ConfigMap is for etcd's pods.
    status.commit(running, "etcd-formed", ["etcdFormed"]);
    if (claims && !restore) markFormed(running);
    scheduleBackup(running, plane, part, keys.mount, identity);
    scheduleDefragmentation(running, plane, part, keys.mount);
    const dataVersion = claims
        ? undefined
        : members.metadata.apply(({ uid, generation }) => `${uid ?? "new"}/${generation ?? 0}`);
    const podDependencies = [recorded, keys.secret, claims?.templateStash ?? []];
    return {
        clientDependencies,
        podDependencies,
        resources: [members, resize],
        statefulSet: members,
        clientMounts: [],
        memberKeys: keys.mount,
        dataVersion,
        startsEmpty: !restore && (claims?.isFresh ?? true),
        restoreJob: restore,
        identity,
    };
}
