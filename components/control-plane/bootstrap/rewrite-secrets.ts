import * as pulumi from "@pulumi/pulumi";
import { Scope } from "../../resources/scope";
import { readScript } from "../../workloads/scripts";
import { terminationSecondsOf } from "../../workloads/server";
import { apiServer } from "../parts/api-server";
import { Plane, servedPart } from "../parts/part";
import { createAdminJob, JobAccess } from "./admin-job";

const SCRIPT = readScript(__dirname, "rewrite-secrets.sh");

/** A Job that has the API server store every Secret again, under the active key. It runs once for each `keyChange`. */
export function createRewriteJob(
    scope: Scope,
    plane: Plane,
    access: JobAccess,
    keyChange: pulumi.Input<string>,
): pulumi.Resource {
    const values = { KEY_CHANGE: keyChange, OLD_PODS_SECONDS: terminationSecondsOf(servedPart(plane, apiServer)) };
    return createAdminJob(scope, plane, access, {
        component: "rewrite-secrets",
        script: { name: "rewrite", script: SCRIPT, values },
    });
}
