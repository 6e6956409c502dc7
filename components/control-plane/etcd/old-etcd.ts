import * as pulumi from "@pulumi/pulumi";
import { reveal } from "../../inputs/inputs";
import { EncryptionRing, storedPrefixOf } from "../../pki/encryption";
import { Scope } from "../../resources/scope";
import { Mount, mountPath, WORK } from "../../workloads/mounts";
import { readScript, ScriptPlan } from "../../workloads/scripts";
import { OldEtcd } from "../takeover/imports";
import { FORMED_FILE, formedMount } from "./formed";

export const CIPHERS = readScript(__dirname, "ciphers.sh");
const OLD_ETCD = readScript(__dirname, "old-etcd.sh");

/** The value of `READABLE_KEY` for `ciphers.sh`: one line for each key that the plane can decrypt with. */
export const readableKeysOf = ({ accepted }: EncryptionRing): pulumi.Output<string> =>
    reveal(pulumi.all(accepted).apply((keys) => keys.map(storedPrefixOf).join("\n")));

/** Mounts the old API server's own credentials. They are optional, as the Job may run again after they are deleted. */
export function oldCredentialsMount(old: pulumi.Output<OldEtcd | undefined>): Mount {
    const sources = old.apply((known) =>
        Object.entries(known?.files ?? {}).map(([path, { name, key }]) => ({
            secret: { name, optional: true, items: [{ key, path }] },
        })),
    );
    return { folder: "old-etcd", source: { projected: { sources } } };
}

/** The script that checks the etcd of an installation to take over. `tls` holds the client's files. */
export function oldEtcdScript(
    scope: Scope,
    image: pulumi.Input<string>,
    tls: Mount,
    values: ScriptPlan["values"],
): ScriptPlan {
    return {
        name: "old-etcd",
        image,
        script: `${CIPHERS}\n${OLD_ETCD}`,
        mounts: [WORK, formedMount(scope), tls],
        values: { FORMED: FORMED_FILE, WORK: mountPath(WORK.folder), TLS: mountPath(tls.folder), ...values },
    };
}
