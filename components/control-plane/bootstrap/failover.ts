import type * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import {
    AgentConnection,
    CONNECTION_ANNOTATION,
    connectionDigest,
    FAILOVER_TAINT,
    PAUSED,
    REPORT_CONDITION,
} from "../../client/failover";
import { derive, StringMap } from "../../inputs/inputs";
import { CLUSTERS } from "../../karmada/api";
import { rotationAt, stepOf } from "../../pki/rotation";
import type { Scope } from "../../resources/scope";
import { isOn } from "../../validation/switches";
import { readScript } from "../../workloads/scripts";
import { terminationSecondsOf } from "../../workloads/server";
import { apiServer } from "../parts/api-server";
import { Plane, servedPart } from "../parts/part";
import { createAdminJob, JobAccess } from "./admin-job";
import { FEATURE_LABEL, KarmadaObject, manifest } from "./objects";

const SCRIPT = readScript(__dirname, "failover.sh");

export const FAILOVER_FEATURE = "failover";

/** The policy has this label, with the `connectionDigest` of the plane that applied it. */
const CONNECTION_LABEL = "karmada-pulumi/connection";

export type PlaneIdentity = Omit<AgentConnection, "rotation">;

/** The digest of an agent's connection at the plane's step of rotation, or at one that is `offset` steps away. */
const digestAt = ({ certificates }: Plane, identity: PlaneIdentity, offset = 0): pulumi.Output<string> =>
    connectionDigest({ ...identity, rotation: rotationAt(stepOf(certificates.rotation) + offset) });

export function outdatedPolicySelector(plane: Plane, identity: PlaneIdentity): pulumi.Output<string> | undefined {
    if (!isOn(plane.args.failover)) return undefined;
    return pulumi.interpolate`${FEATURE_LABEL}=${FAILOVER_FEATURE},${CONNECTION_LABEL}!=${digestAt(plane, identity)}`;
}

/**
 * Restarts the API server when the endpoint changes. An agent could otherwise keep its connection to the old endpoint
 * for days, and would be taken for down when that connection ends.
 */
export const endpointAnnotations = ({ args }: Plane, { endpoint }: PlaneIdentity): StringMap | undefined =>
    isOn(args.failover) ? { "karmada-pulumi/endpoint": endpoint } : undefined;

const whenIs = (conditionType: string, ...statusValues: string[]): object => ({
    conditionType,
    operator: "In",
    statusValues,
});

/** The policy that taints a member while it is down. Karmada evicts the workloads that do not tolerate the taint. */
const taintPolicy = (digest: string): KarmadaObject => ({
    apiVersion: "policy.karmada.io/v1alpha1",
    kind: "ClusterTaintPolicy",
    metadata: {
        name: "karmada-pulumi-failover",
        labels: { [FEATURE_LABEL]: FAILOVER_FEATURE, [CONNECTION_LABEL]: digest },
    },
    spec: {
        // A push member that is down is "False", and a pull member whose agent is silent is "Unknown".
        addOnConditions: [whenIs("Ready", "False", "Unknown"), whenIs(REPORT_CONDITION, "True", "False")],
        removeOnConditions: [whenIs("Ready", "True")],
        taints: [{ key: FAILOVER_TAINT, effect: "NoExecute" }],
    },
});

/**
 * The Job that pauses failover for members with stale credentials, and then applies the policy. `scope` must wait until
 * Karmada works and the API server has rolled out. A plane without failover has no such Job, and neither has a standby.
 */
export function createFailoverJob(
    scope: Scope,
    plane: Plane,
    access: JobAccess,
    identity: PlaneIdentity,
    bootstrap: k8s.batch.v1.Job,
): pulumi.Resource[] {
    if (!isOn(plane.args.failover) || plane.args.standby) return [];
    // An agent can log in if it is at most one step of rotation away from the plane.
    const accepted = [-1, 0, 1].map((offset) => digestAt(plane, identity, offset));
    const values = {
        // The script does not read this value. Each bootstrap Job may delete the policy, so this Job must follow it.
        BOOTSTRAP: bootstrap.metadata.name,
        ACCEPTED: derive(accepted, (digests) => digests.join(" ")),
        ANNOTATION: CONNECTION_ANNOTATION,
        CLUSTERS,
        CONDITION: REPORT_CONDITION,
        PAUSE: JSON.stringify([
            { op: "test", path: "/status/conditions/@INDEX@/type", value: REPORT_CONDITION },
            ...Object.entries(PAUSED).map(([field, value]) => ({
                op: "replace",
                path: `/status/conditions/@INDEX@/${field}`,
                value,
            })),
        ]),
        STOP_SECONDS: terminationSecondsOf(servedPart(plane, apiServer)),
    };
    const manifests = { "failover.json": digestAt(plane, identity).apply((digest) => manifest([taintPolicy(digest)])) };
    const script = { name: "failover", script: SCRIPT, values };
    return [createAdminJob(scope, plane, access, { component: "failover", manifests, script })];
}
