import type * as k8s from "@pulumi/kubernetes";
import { StringMap } from "../../inputs/inputs";
import { KUBECONFIG_PATH } from "../../pki/kubeconfig";
import { Scope } from "../../resources/scope";
import { createJob } from "../../workloads/job";
import { configMount, Files, Mount, mountPath, PKI_FOLDER, WORK } from "../../workloads/mounts";
import { mergePodArgs } from "../../workloads/pod-settings";
import { readScript, ScriptPlan } from "../../workloads/scripts";
import { apiServer } from "../parts/api-server";
import { Plane, servedPart, serviceAddress } from "../parts/part";

const KUBECTL = readScript(__dirname, "kubectl.sh");

/** What a Job needs to act as the admin. */
export interface JobAccess {
    /** The kubeconfig and the files that it names. */
    mounts: Mount[];
    annotations?: StringMap;
}

interface AdminJobPlan {
    component: string;
    manifests?: Files;
    /** Runs in the kubectl image. */
    script: Omit<ScriptPlan, "image">;
    /** Scripts that run in further containers of the same pod. */
    beside?: ScriptPlan[];
    cpu?: string;
}

/** A Job that runs kubectl against the plane, as its admin. */
export function createAdminJob(
    scope: Scope,
    plane: Plane,
    access: JobAccess,
    { component, manifests, script, beside = [], cpu }: AdminJobPlan,
): k8s.batch.v1.Job {
    const manifestMount = manifests && configMount(scope, component, "manifests", { data: manifests });
    const main: ScriptPlan = {
        ...script,
        image: plane.images.kubectl,
        script: `${KUBECTL}\n${script.script}`,
        mounts: [...access.mounts, ...(manifestMount ? [manifestMount] : []), WORK, ...(script.mounts ?? [])],
        values: {
            API: serviceAddress(servedPart(plane, apiServer).service),
            KUBECONFIG: KUBECONFIG_PATH,
            CA: mountPath(PKI_FOLDER, "ca.crt"),
            MANIFESTS: manifestMount && mountPath(manifestMount.folder),
            WORK: mountPath(WORK.folder),
            ...script.values,
        },
    };
    const pod = mergePodArgs(plane.defaults);
    return createJob(scope, {
        component,
        pod,
        cpu,
        images: plane.images,
        annotations: access.annotations,
        scripts: [main, ...beside],
    });
}
