import { readVersion } from "../../karmada/versions";
import type { Problem } from "../../validation/problems";
import { PlaneStatus } from "./status";

/** Karmada and Kubernetes support an upgrade by one minor release at a time, and no downgrade. */
export function upgradeProblems(previous: PlaneStatus, desired: PlaneStatus): Problem[] {
    return (["version", "kubernetesVersion"] as const).flatMap((path) => {
        const [running, value] = [previous[path], desired[path]];
        const message = running && value && whyNot(running, value);
        return message ? [{ path, value, message }] : [];
    });
}

function whyNot(running: string, wanted: string): string | undefined {
    const [from, to] = [running, wanted].map(readVersion);
    if (to.minor > from.minor + 1) {
        return `skips a minor release: the plane runs ${running}. Upgrade to a ${from.major}.${from.minor + 1} release first.`;
    }
    if (to.minor < from.minor || (to.minor === from.minor && to.patch < from.patch)) {
        return `is older than ${running}, which the plane runs. Set it to ${running} or later; to go back, restore a backup into a new plane.`;
    }
    return undefined;
}
