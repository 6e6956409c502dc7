import * as pulumi from "@pulumi/pulumi";
import { Scope } from "../../resources/scope";
import { Mount, mountPath, WORK } from "../../workloads/mounts";
import { readScript, ScriptPlan } from "../../workloads/scripts";
import { FORMED_FILE, formedMount } from "../etcd/formed";
import { CIPHERS } from "../etcd/scripts";
import { SNAPSHOT_FILE } from "../etcd/snapshot-store";
import { DataSource } from "../etcd/source";
import { DEFAULT_KEY_PREFIX } from "../parts/etcd";
import { Plane } from "../parts/part";
import { OldEtcd } from "./imports";

const OLD_ETCD = readScript(__dirname, "old-etcd.sh");

/** A takeover copies the old installation's own etcd, and uses an external one in place. */
export function oldEtcdSource({ args }: Plane, old: pulumi.Output<OldEtcd | undefined>): DataSource {
    const fetch = (scope: Scope, image: pulumi.Input<string>): ScriptPlan =>
        oldEtcdScript(scope, image, oldCredentialsMount(old), {
            ENDPOINTS: old.apply((known) => known?.endpoints ?? ""),
            PREFIX: DEFAULT_KEY_PREFIX,
            FILE: SNAPSHOT_FILE,
            ...(args.standby && { STANDBY: "true", REPORT: "/dev/termination-log" }),
        });
    return { snapshot: { name: "of the old installation", fetch, replacesCopy: true }, checkInPlace: oldEtcdScript };
}

/** Mounts the old API server's own credentials. They are optional, as the Job may run again after they are deleted. */
function oldCredentialsMount(old: pulumi.Output<OldEtcd | undefined>): Mount {
    const sources = old.apply((known) =>
        Object.entries(known?.files ?? {}).map(([path, { name, key }]) => ({
            secret: { name, optional: true, items: [{ key, path }] },
        })),
    );
    return { folder: "old-etcd", source: { projected: { sources } } };
}

/** The script that checks the etcd of an installation to take over. `tls` holds the client's files. */
function oldEtcdScript(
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
