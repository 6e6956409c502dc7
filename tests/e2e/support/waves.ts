// Three members that run real pods, and an application whose every part carries the name of its release.
import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as karmada from "../../../index";
import type { Cluster } from "./cluster";
import { uniqueName } from "./names";
import { TestPlane } from "./plane";
import { host, removeMemberOnCleanup, reserveNamespace } from "./sandbox";
import { startSecondCluster } from "./services";
import { Watch } from "./watch";
import { webDeployment } from "./workload";

export interface WaveFleet {
    plane: TestPlane;
    namespace: string;
    /** In the order of their waves. The second is the host, in pull mode. */
    members: { name: string; cluster: Cluster; watch: Watch }[];
}

/** The plane's stack exports the connections `team`, with the role `Edit`, and `viewer`. */
export async function deployWaveFleet(): Promise<WaveFleet> {
    const [namespace, middle] = [reserveNamespace(), uniqueName("middle")];
    removeMemberOnCleanup(middle);
    const [canary, rest] = await Promise.all([1, 2].map(() => startSecondCluster({ hasNode: true })));
    const apiEndpoint = await host.kubectl("config", "view", "--output=jsonpath={.clusters[0].cluster.server}");
    const alongside = ({ connection: controlPlane }: karmada.KarmadaControlPlane) => {
        new karmada.KarmadaMember(middle, { controlPlane, mode: "Pull", apiEndpoint, labels: { ring: "middle" } });
        for (const [ring, { kubeconfig, endpoint }] of Object.entries({ canary, rest })) {
            const providers = [new k8s.Provider(ring, { kubeconfig: pulumi.secret(kubeconfig) })];
            new karmada.KarmadaMember(ring, { controlPlane, apiEndpoint: endpoint, labels: { ring } }, { providers });
        }
        const access = (name: string, role: karmada.AccessRole) =>
            new karmada.KarmadaAccess(name, { controlPlane, role, namespaces: [namespace] }).connection;
        return { team: access("team", "Edit"), viewer: access("viewer", "View") };
    };
    const plane = await TestPlane.deploy({}, { alongside });
    const collections = [
        "/apis/apps/v1/*/deployments",
        "/api/v1/*/configmaps",
        "/api/v1/*/secrets",
        "/api/v1/*/pods",
    ].map((path) => path.replace("*", `namespaces/${namespace}`));
    const members = Object.entries({ canary: canary.cluster, [middle]: host, rest: rest.cluster }).map(
        ([name, cluster]) => ({ name, cluster: cluster.in(namespace), watch: new Watch(cluster, collections) }),
    );
    return { plane, namespace, members };
}

export const WAVES = ["canary", "middle"].map((ring) => ({ labelSelector: { matchLabels: { ring } } }));

/** The release's name is in the pods, a ConfigMap, a Secret, an override, and the name of a ConfigMap that the pods mount. */
export function release(name: string, { image = "", replicas = 1 } = {}) {
    const web: any = webDeployment("web", replicas);
    const { spec: pod } = web.spec.template;
    pod.containers[0].image = image || pod.containers[0].image;
    pod.containers[0].envFrom = [{ configMapRef: { name } }, { secretRef: { name: "token" } }];
    const object = (kind: string, objectName: string, content: object) => ({
        apiVersion: "v1",
        kind,
        metadata: { name: objectName },
        ...content,
    });
    const overriders = { labelsOverrider: [{ operator: "add", value: { release: name } }] };
    return {
        objects: [
            web,
            object("ConfigMap", "settings", { data: { release: name } }),
            object("ConfigMap", name, { data: { RELEASE: name } }),
            object("Secret", "token", { stringData: { RELEASE: name } }),
            object("ConfigMap", "overridden", {}),
        ],
        overrides: [{ resources: [{ kind: "ConfigMap", name: "overridden" }], overriders }],
    };
}

const isOf = (name: string, object: object) =>
    [name, Buffer.from(name).toString("base64")].some((text) => JSON.stringify(object).includes(`"${text}"`));

/** When a member first had any part of a release. Undefined if it never had one. */
export const firstSight = ({ versions }: Watch, name: string) =>
    versions.find(({ object }) => isOf(name, object))?.time;

/** When a member first ran only pods of a release, with all of them available. */
export const firstHealthy = ({ versions }: Watch, name: string) =>
    versions.find(({ object }) => {
        const { kind, metadata, spec, status } = object;
        const counts = [status?.replicas, status?.updatedReplicas, status?.availableReplicas];
        const isCurrent =
            kind === "Deployment" && isOf(name, spec) && status.observedGeneration === metadata.generation;
        return isCurrent && counts.every((count) => count === spec.replicas);
    })?.time;

/** Asserts that each member got all parts of a release, and none before the member of the earlier wave had soaked. */
export function assertArrivedInOrder({ members }: WaveFleet, name: string, soakSeconds = 0): void {
    members.forEach(({ name: member, watch }, index) => {
        const parts = watch.versions.filter(({ object }) => object.kind !== "Pod" && isOf(name, object));
        assert.deepEqual(
            [...new Set(parts.map(({ object }) => object.metadata.name))].sort(),
            ["overridden", name, "settings", "token", "web"].sort(),
            member,
        );
        if (index === 0) return;
        const gap = firstSight(watch, name)! - firstHealthy(members[index - 1].watch, name)!;
        assert.ok(gap >= soakSeconds * 1000, `${member} got ${name} ${gap} ms after the earlier wave was healthy`);
    });
}

/** Asserts that no policy or binding holds a member, and that the placement is the program's empty one. */
export async function assertNoHold({ plane, namespace }: WaveFleet): Promise<void> {
    for (const { spec } of await plane.karmada.in(namespace).list("propagationpolicies,resourcebindings"))
        assert.deepEqual([spec.suspension, spec.placement?.clusterAffinity?.clusterNames], [undefined, undefined]);
}
