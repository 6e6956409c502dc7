import { readVersion } from "../../karmada/versions";
import { Problem, problemIf } from "../../validation/problems";
import { RecordedFacts } from "./status";

/** Karmada and Kubernetes support an upgrade by one minor release at a time, and no downgrade. */
export function upgradeProblems(previous: RecordedFacts, desired: RecordedFacts): Problem[] {
    return (["version", "kubernetesVersion"] as const).flatMap((path) => {
        const [running, value] = [previous[path], desired[path]];
        const message = running && value && whyNot(running, value);
        return message ? [{ path, value, message }] : [];
    });
}

/** In a diff, an upgrade shows only as new image tags. A new default of this package causes one without any edit. */
export function upgradeNotes(previous: RecordedFacts, desired: RecordedFacts): string[] {
    const products = { version: "Karmada", kubernetesVersion: "The plane's Kubernetes API server" };
    return (["version", "kubernetesVersion"] as const).flatMap((path) => {
        const [from, to] = [previous[path], desired[path]];
        return from && to && from !== to
            ? [`${products[path]} is upgraded from ${from} to ${to}. To prevent that, set ${path} to "${from}".`]
            : [];
    });
}

/** Each minor release has CRDs of its own. With the earlier ones, the API server would drop the new release's fields. */
export function staleCrdProblems(previous: RecordedFacts, desired: RecordedFacts): Problem[] {
    const [from, to] = [previous.version, desired.version];
    if (!from || !to || readVersion(from).minor === readVersion(to).minor) return [];
    // Only where the user names an archive or its checksum does text follow the version. An unfinished upgrade may have
    // recorded the new version.
    const archiveOf = (crds = "", version: string): string | undefined => crds.split(` Karmada ${version} `)[1];
    const earlier = archiveOf(previous.crds, from);
    return problemIf(earlier !== undefined && earlier === archiveOf(desired.crds, to), {
        path: "crds",
        message: `still names the archive that Karmada ${from} uses. Give the crds.tar.gz of ${to}, or set version to "${from}". If the URL is the same, set crds.sha256 to the new file's checksum.`,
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
