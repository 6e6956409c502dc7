import * as pulumi from "@pulumi/pulumi";
import type { Issuer } from "../../pki/issuer";
import type { Line } from "../../resources/registration-order";
import { after, Prerequisite, Scope } from "../../resources/scope";
import { createJob } from "../../workloads/job";
import type { Mount } from "../../workloads/mounts";
import { mergePodArgs } from "../../workloads/pod-settings";
import { readScript } from "../../workloads/scripts";
import type { PlaneRecord } from "../lifecycle/record";
import { etcd } from "../parts/etcd";
import { Plane, servedPart } from "../parts/part";
import { createClaims } from "./claims";
import { markFormed } from "./formed";
import { scheduleBackup, scheduleDefragmentation } from "./maintenance";
import { createMemberKeys, createMembers } from "./members";
import { createRestoreJob } from "./restore";
import { etcdScript } from "./scripts";
import { etcdRequest, storageOf } from "./storage";

const RESIZE_SCRIPT = readScript(__dirname, "resize.sh");

export const RESIZE = "etcd-resize";

/** An etcd, bundled or external, as the rest of the plane sees it. */
export interface Store {
    /** What the other parts wait for: not a running etcd, only the knowledge that it can run. */
    canStart: Prerequisite[];
    /** What its pods wait for. */
    groundwork: Prerequisite[];
    /** Its pods. */
    servers: pulumi.Resource[];
    resources: pulumi.Resource[];
    /** What its clients mount beside their own keys. */
    clientMounts: Mount[];
    /** Changes whenever ephemeral data may have been lost, so that the parts restart and the Jobs run again. */
    incarnation?: pulumi.Output<string>;
}

export interface EtcdSupplies {
    record: PlaneRecord;
    issuer: Issuer;
    encryptionKey: pulumi.Output<string>;
    clusterIdentifier: pulumi.Output<string>;
    hosts: pulumi.Input<string[]>;
    line: Line;
}

export function createEtcd(scope: Scope, plane: Plane, supplies: EtcdSupplies): Store {
    const { record, issuer, encryptionKey, clusterIdentifier, hosts, line } = supplies;
    const part = servedPart(plane, etcd);
    const storage = storageOf(plane);
    const claims = storage && createClaims(scope, plane.subject, part.replicas, storage);
    const restore = createRestoreJob(after(scope, claims?.usable ?? []), plane, part, encryptionKey);
    const canStart = [claims?.usable ?? [], restore ? markFormed(after(scope, restore)) : []];
    const ready = after(scope, ...canStart);

    const keys = createMemberKeys(scope, plane, part, issuer, hosts);
    // A restored or retained store holds the size of another plane.
    const sizeKey = pulumi.interpolate`/karmada-pulumi/etcd-replicas/${clusterIdentifier}`;
    // In a resize the cluster changes before its pods do, or those that stay would lose their quorum.
    const isResize = record.reached.apply(
        ({ etcdFormed, etcdReplicas }) => Boolean(etcdFormed) && Number(etcdReplicas) !== part.replicas,
    );
    const resized = isResize.apply((first): pulumi.Resource[] => (first ? [resize] : []));
    const recorded = record.commit(after(ready, resized), "etcd", Object.keys(etcdRequest(plane)));
    const members = createMembers({ ...after(ready, recorded), line }, plane, part, keys, sizeKey, claims);
    const resize = createJob(
        after(
            ready,
            keys.secret,
            isResize.apply((first) => (first ? [] : [members])),
        ),
        {
            component: RESIZE,
            pod: mergePodArgs(plane.defaults),
            images: plane.images,
            scripts: [
                etcdScript(part, keys.mount, {
                    name: "resize",
                    script: RESIZE_SCRIPT,
                    values: { REPLICAS: part.replicas, SIZE_KEY: sizeKey },
                }),
            ],
        },
    );

    const running = after(scope, members);
    record.commit(running, "etcd-formed", ["etcdFormed"]);
    if (claims && !restore) markFormed(running);
    scheduleBackup(running, plane, part, keys.mount);
    scheduleDefragmentation(running, plane, part, keys.mount);
    const incarnation = claims
        ? undefined
        : members.metadata.apply(({ uid, generation }) => `${uid ?? "new"}/${generation ?? 0}`);
    const groundwork = [recorded, keys.secret, claims?.templateKeeper ?? []];
    return { canStart, groundwork, servers: [members], resources: [members, resize], clientMounts: [], incarnation };
}
