import { Mount, mountPath } from "../../workloads/mounts";
import { readScript, ScriptPlan } from "../../workloads/scripts";
import { ServedPart, serviceAddress } from "../parts/part";

const ETCDCTL = readScript(__dirname, "etcdctl.sh");

/** A script that runs in the etcd image and talks to the cluster as a member. `pki` holds the member's files. */
export function etcdScript(part: ServedPart, pki: Mount, plan: Omit<ScriptPlan, "image">): ScriptPlan {
    return {
        ...plan,
        image: part.image,
        script: `${ETCDCTL}\n${plan.script}`,
        values: { ETCD: serviceAddress(part.service), PKI: mountPath(pki.folder), ...plan.values },
        mounts: [pki, ...(plan.mounts ?? [])],
    };
}
