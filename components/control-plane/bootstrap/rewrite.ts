import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import { whenMocked } from "../../inputs/mocks";
import { describeKeys, EncryptionRing } from "../../pki/encryption";
import { metadataOf } from "../../resources/metadata";
import { childName } from "../../resources/names";
import { after, optionsOf, Scope } from "../../resources/scope";
import { Mount, mountPath, WORK } from "../../workloads/mounts";
import { readScript } from "../../workloads/scripts";
import { ConfirmedDeployment, terminationSecondsOf } from "../../workloads/server";
import { COMPACTION, etcdScript } from "../etcd/scripts";
import { Stages } from "../lifecycle/stages";
import { aggregatedApiServer } from "../parts/aggregated-api-server";
import { apiServer } from "../parts/api-server";
import { etcd } from "../parts/etcd";
import { Plane, servedPart } from "../parts/part";
import { createAdminJob, JobAccess } from "./admin-job";

const [SCRIPT, REMOVE_REPLACED] = ["rewrite", "remove-replaced"].map((name) => readScript(__dirname, `${name}.sh`));

export const REWRITE = "rewrite";
const DONE = "done";

/** Search stores objects in etcd too, but these hold no secret, and could not be rewritten while search is off. */
export const ENCRYPTING_SERVERS = [apiServer, aggregatedApiServer];

/**
 * A value that differs for each change of the form in which the servers write objects, even for a return to an earlier
 * form: a killed `up` may have written some objects in between. No server may get the new form before this exists.
 */
export function createFormChange(scope: Scope, { active, encrypts }: EncryptionRing): random.RandomId {
    const args = { byteLength: 8, keepers: { key: describeKeys([active]), encrypts } };
    return new random.RandomId(childName(scope, "encryption-change"), args, optionsOf(scope));
}

interface RewritePlan {
    change: random.RandomId;
    /** Differs for each change of keys, after which the old servers' CAs must leave Karmada. */
    keyChange: pulumi.Output<string>;
    admin: JobAccess;
    /** The keys of the bundled etcd. An external etcd may have other users, so the package does not compact it. */
    memberKeys?: Mount;
    /** The Deployments of `ENCRYPTING_SERVERS`. Until they have rolled out, a pod may write in the earlier form. */
    servers: ConfirmedDeployment[];
}

/**
 * Declares a Job that removes what the old servers have left: their CAs, and objects in the form that they wrote. A
 * ConfigMap names the last changes for which that was done. While it names the present ones, the Job ends at once.
 */
export function rewriteObjects(scope: Scope, plane: Plane, stages: Stages, plan: RewritePlan): pulumi.Resource[] {
    const name = childName(scope, `${REWRITE}-${DONE}`);
    const change = whenMocked(plan.change.hex, "first");
    const parts = ENCRYPTING_SERVERS.map((definition) => servedPart(plane, definition));
    const script = {
        name: REWRITE,
        script: SCRIPT,
        mounts: [{ folder: DONE, source: { configMap: { name, optional: true } } }],
        values: {
            CHANGE: change,
            DONE: mountPath(DONE, "change"),
            KEY_CHANGE: plan.keyChange,
            KEYS_DONE: mountPath(DONE, "keys"),
            OLD_PODS_SECONDS: Math.max(...parts.map(terminationSecondsOf)),
        },
    };
    const removal = {
        name: "remove-replaced",
        script: `${COMPACTION}\n${REMOVE_REPLACED}`,
        mounts: [WORK],
        values: { WORK: mountPath(WORK.folder) },
    };
    const { memberKeys, admin, servers } = plan;
    const beside = memberKeys && [etcdScript(servedPart(plane, etcd), { ...memberKeys, folder: "etcd-pki" }, removal)];
    const done = { metadata: metadataOf(scope, REWRITE, { name }), data: { change, keys: plan.keyChange } };
    return [
        stages.run("rewrite", after(scope, servers, ...servers.map(({ rolledOut }) => rolledOut)), (stage) =>
            createAdminJob(stage, plane, admin, { component: REWRITE, script, beside }),
        ),
        stages.run("rewriteDone", scope, (stage) => new k8s.core.v1.ConfigMap(name, done, optionsOf(stage))),
    ];
}
