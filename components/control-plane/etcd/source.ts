import type * as pulumi from "@pulumi/pulumi";
import { PodArgs } from "../../arguments/pod";
import { Scope } from "../../resources/scope";
import { Mount } from "../../workloads/mounts";
import { ScriptPlan } from "../../workloads/scripts";

/** Where a new plane's etcd gets its data. A plane that starts empty has no field of it. */
export interface DataSource {
    /** How the bundled etcd's first claim is filled. */
    snapshot?: {
        /** Names the snapshot in the Job's log. */
        name: pulumi.Input<string>;
        /** The script that leaves the snapshot at `SNAPSHOT_FILE`. `image` is etcd's. */
        fetch(scope: Scope, image: pulumi.Input<string>): ScriptPlan;
        /** The user's settings for the Job's pod. */
        pod?: PodArgs;
        /** Whether the snapshot takes the place of a copy that an unfinished `up` has left in the claim. */
        replacesCopy?: boolean;
    };
    /** The script that checks the data in an external etcd, which the plane then uses in place. */
    checkInPlace?(scope: Scope, image: pulumi.Input<string>, tls: Mount, values: ScriptPlan["values"]): ScriptPlan;
}
