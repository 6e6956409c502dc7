import { readVersion, Versions } from "../../karmada/versions";
import type { Problem } from "../../validation/problems";

export const VERSION_KEYS = ["version", "kubernetesVersion"] as const;

type Reached = Partial<Versions>;

export const isUpgrade = (reached: Reached, wanted: Versions): boolean =>
    VERSION_KEYS.some((key) => reached[key] !== undefined && reached[key] !== wanted[key]);

/** Whether a plane that has reached a release is yet to reach the given minor version of Karmada. */
export const runsOlderThan = ({ version }: Reached, minor: number): boolean =>
    version !== undefined && readVersion(version).minor < minor;

export function upgradeProblems(reached: Reached, wanted: Versions): Problem[] {
    return VERSION_KEYS.flatMap((path) => {
        const running = reached[path];
        const message = running && whyNot(running, wanted[path]);
        return message ? [{ path, value: wanted[path], message }] : [];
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
