import * as pulumi from "@pulumi/pulumi";
import { reveal } from "../../inputs/inputs";
import { EncryptionRing, storedPrefixOf } from "../../pki/encryption";
import { Mount, mountPath } from "../../workloads/mounts";
import { readScript, ScriptPlan } from "../../workloads/scripts";
import { Plane, ServedPart, serviceAddress } from "../parts/part";

const ETCDCTL = readScript(__dirname, "etcdctl.sh");

export const COMPACTION = readScript(__dirname, "compaction.sh");
export const CIPHERS = readScript(__dirname, "ciphers.sh");

/** The value of `READABLE_KEY` for `ciphers.sh`: one line for each key that the plane can decrypt with. */
export const readableKeysOf = ({ accepted }: EncryptionRing): pulumi.Output<string> =>
    reveal(pulumi.all(accepted).apply((keys) => keys.map(storedPrefixOf).join("\n")));

/** Each plane stores its number of etcd members under this prefix and its `installationId`. */
export const REPLICA_KEYS = "/karmada-pulumi/etcd-replicas/";

/** etcd holds the plane's releases and its identifier under keys of its own, so that each snapshot does too. The keys cannot change. */
export const releaseValues = ({ version, kubernetesVersion }: Plane): ScriptPlan["values"] => ({
    RELEASE_KEYS: "/karmada-pulumi/release/",
    VERSION: version,
    KUBERNETES_VERSION: kubernetesVersion,
});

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
