import type * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import type { PlaneRecord } from "../guards/record";
import { etcd } from "../parts/etcd";
import { Plane, servedPart } from "../parts/part";
import type { Issuer } from "../pki/issuer";
import { createJob } from "../workloads/job";
import { mergePodArgs } from "../workloads/pod-settings";
import { after, Prerequisite, Scope } from "../workloads/scope";
import { readScript } from "../workloads/scripts";
import { createClaims } from "./claims";
import { createMemberKeys, createMembers } from "./members";
import { etcdScript } from "./scripts";
import { etcdRequest, storageOf } from "./storage";

const RESIZE = readScript(__dirname, "resize.sh");

export interface Store {
    /** What the other parts wait for: not a running etcd, only the knowledge that it can run. */
    canStart: Prerequisite;
    members: k8s.apps.v1.StatefulSet;
    resources: pulumi.Resource[];
    /** Changes whenever ephemeral data may have been lost, so that the parts restart and the Jobs run again. */
    incarnation?: pulumi.Output<string>;
}

export function createEtcd(
    scope: Scope,
    plane: Plane,
    record: PlaneRecord,
    issuer: Issuer,
    hosts: pulumi.Input<string[]>,
): Store {
    const part = servedPart(plane, etcd);
    const storage = storageOf(plane);
    const claims = storage && createClaims(scope, plane.subject, part.replicas, storage);
    const canStart = claims?.usable ?? [];
    const keys = createMemberKeys(scope, plane, part, issuer, hosts);
    const resize = createJob(after(scope, canStart, keys.secret), {
        component: "etcd-resize",
        pod: mergePodArgs(plane.defaults),
        images: plane.images,
        scripts: [
            etcdScript(part, keys.mount, { name: "resize", script: RESIZE, values: { REPLICAS: part.replicas } }),
        ],
    });
    // Members leave the cluster before their pods go, or those that stay would lose their quorum.
    const shrunk = record.reached.apply(({ etcdReplicas }) => (Number(etcdReplicas) > part.replicas ? [resize] : []));
    const recorded = record.commit(after(scope, canStart, shrunk), "etcd", Object.keys(etcdRequest(plane)));
    const members = createMembers(after(scope, canStart, recorded), plane, part, keys, claims);
    const incarnation = claims
        ? undefined
        : members.metadata.apply(({ uid, generation }) => `${uid ?? "new"}/${generation ?? 0}`);
    return { canStart, members, resources: [members, resize], incarnation };
}
