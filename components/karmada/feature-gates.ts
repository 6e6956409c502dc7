// Works out whether a feature gate is on, as Karmada's programs do.
import { releaseOf } from "./releases";

/** The value of each gate that is set, by its name. */
export type GateSettings = Partial<Record<string, boolean>>;

/** Each of these two names sets every gate of one stage that has no value of its own. */
const STAGE_SWITCHES = { Alpha: "AllAlpha", Beta: "AllBeta" };

/** The names that `--feature-gates` takes in a release. */
export const gateNames = (version: string): string[] => [
    ...Object.keys(releaseOf(version).featureGates),
    ...Object.values(STAGE_SWITCHES),
];

/** The name in `settings` that decides a gate: its own, or the switch of its stage. Undefined if the default applies. */
export function decidingName(version: string, settings: GateSettings, gate: string): string | undefined {
    const stage = releaseOf(version).featureGates[gate]?.stage;
    return [gate, ...(stage ? [STAGE_SWITCHES[stage]] : [])].find((name) => settings[name] !== undefined);
}

export function isGateOn(version: string, settings: GateSettings, gate: string): boolean {
    const name = decidingName(version, settings, gate);
    return !!(name ? settings[name] : releaseOf(version).featureGates[gate]?.isOnByDefault);
}

/** What a plane's `connection` says about its gates. `featureGates` is the value of the `--feature-gates` flag. */
export interface PlaneGates {
    version: string;
    featureGates: string;
}

export function isGateOnInPlane({ version, featureGates }: PlaneGates, gate: string): boolean {
    const pairs = featureGates.split(",").map((setting) => setting.split("="));
    return isGateOn(version, Object.fromEntries(pairs.map(([name, value]) => [name, value === "true"])), gate);
}
