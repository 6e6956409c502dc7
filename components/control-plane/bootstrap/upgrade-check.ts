import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { releaseOf } from "../../karmada/releases";
import { metadataOf } from "../../resources/metadata";
import { childName } from "../../resources/names";
import { optionsOf, Scope } from "../../resources/scope";
import { createJob } from "../../workloads/job";
import { Files, mountPath, PKI_FOLDER, secretMount, WORK } from "../../workloads/mounts";
import { mergePodArgs } from "../../workloads/pod-settings";
import { readScript } from "../../workloads/scripts";
import { Stages } from "../lifecycle/stages";
import { apiServer } from "../parts/api-server";
import { Plane, servedPart } from "../parts/part";

const SCRIPT = readScript(__dirname, "removed-values.sh");

const UPGRADE_CHECK = "upgrade-check";
const PASSED = "passed";

const passedName = (scope: Scope): string => childName(scope, `${UPGRADE_CHECK}-${PASSED}`);
const releaseKey = (minor: number): string => `1.${minor}`;

/**
 * Declares the two stages that hold back an upgrade, or a new plane on earlier data, while stored objects use values
 * that the plane's release has removed.
 */
export function checkStoredValues(scope: Scope, plane: Plane, stages: Stages, adminFiles: Files): void {
    if (releaseOf(plane.version).removals.length === 0) return;
    stages.run("upgradeCheck", scope, (stage) => createCheckJob(stage, plane, adminFiles));
    stages.run("upgradeCheckPassed", scope, (stage) => markCheckPassed(stage, plane));
}

function createCheckJob(scope: Scope, plane: Plane, adminFiles: Files): pulumi.Resource {
    const { name, host } = servedPart(plane, apiServer).service;
    const places = releaseOf(plane.version).removals.flatMap(({ minor, places, replacements }) => {
        const pairs = Object.entries(replacements).map((pair) => pair.join("="));
        return places.map(({ resource, field }) => [releaseKey(minor), resource, field, pairs.join(",")].join(" "));
    });
    const passed = { folder: PASSED, source: { configMap: { name: passedName(scope), optional: true } } };
    // The Job runs before the Service is updated, so it takes the Service's present port from the kubelet's variable.
    const port = { name: "PLANE_PORT", value: `$(${name.toUpperCase().replaceAll("-", "_")}_SERVICE_PORT)` };
    return createJob(scope, {
        component: UPGRADE_CHECK,
        pod: mergePodArgs(plane.defaults),
        images: plane.images,
        spec: { enableServiceLinks: true },
        scripts: [
            {
                name: "check",
                image: plane.images.kubectl,
                script: SCRIPT,
                env: [port],
                mounts: [secretMount(scope, UPGRADE_CHECK, PKI_FOLDER, adminFiles), passed, WORK],
                values: {
                    VERSION: plane.version,
                    PLACES: places.join("\n"),
                    HOST: host,
                    PKI: mountPath(PKI_FOLDER),
                    PASSED: mountPath(PASSED),
                    WORK: mountPath(WORK.folder),
                },
            },
        ],
    });
}

/** While this ConfigMap names a release, the Job skips that release's check, and so needs no Karmada API. */
function markCheckPassed(scope: Scope, plane: Plane): pulumi.Resource {
    const name = passedName(scope);
    const note = "Stored objects are no longer checked for the values that this release of Karmada removed.";
    const data = Object.fromEntries(releaseOf(plane.version).removals.map(({ minor }) => [releaseKey(minor), note]));
    return new k8s.core.v1.ConfigMap(
        name,
        { metadata: metadataOf(scope, UPGRADE_CHECK, { name }), data },
        optionsOf(scope),
    );
}
