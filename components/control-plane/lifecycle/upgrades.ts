import { readVersion } from "../../karmada/versions";
import { Problem, problemIf } from "../../validation/problems";
import { PlaneStatus } from "./status";

/** Karmada and Kubernetes support an upgrade by one minor release at a time, and no downgrade. */
export function upgradeProblems(previous: PlaneStatus, desired: PlaneStatus): Problem[] {
    return (["version", "kubernetesVersion"] as const).flatMap((path) => {
        const [running, value] = [previous[path], desired[path]];
        const message = running && value && whyNot(running, value);
        return message ? [{ path, value, message }] : [];
    });
}

/** Each minor release has CRDs of its own. With the earlier ones, the API server would drop the new release's fields. */
export function staleCrdProblems(previous: PlaneStatus, desired: PlaneStatus): Problem[] {
    const [from, to] = [previous.version, desired.version];
    if (!from || !to || readVersion(from).minor === readVersion(to).minor) return [];
    // Only the description of an archive that the user gives has these words. An unfinished upgrade may have recorded its own.
    const archiveOf = (crds = "", version: string): string | undefined => crds.split(` for Karmada ${version} `)[1];
    const earlier = archiveOf(previous.crds, from);
    return problemIf(earlier !== undefined && earlier === archiveOf(desired.crds, to), {
        path: "crds",
        message: `still names the archive that Karmada ${from} uses. Give the crds.tar.gz of ${to}. If its URL is the same, set crds.sha256 to the new file's checksum.`,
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
