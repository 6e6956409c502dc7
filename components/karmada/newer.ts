// Releases that came out after this package. They are accepted, so that users need not wait for a new package.
import * as pulumi from "@pulumi/pulumi";
import { gateNames } from "./feature-gates";
import { NEWEST_KARMADA_MINOR, NEWEST_KUBERNETES_MINOR, releaseOf } from "./releases";
import { readVersion } from "./versions";

/** What the warning needs of a plane's settings. */
interface ReleaseChoice {
    subject: string;
    version: string;
    kubernetesVersion: string;
    args: { featureGates?: Record<string, boolean>; controllerManager?: { controllers?: string[] } };
}

const isNewerKarmada = (version: string): boolean => readVersion(version).minor > NEWEST_KARMADA_MINOR;

/** Whether a feature gate or a controller that this package does not know could exist in a release. */
export const mayBeNewName = (version: string, name: string): boolean =>
    isNewerKarmada(version) && /^[a-z][\w.-]*$/i.test(name);

/** Gives one warning for a plane, however many of its settings are newer than this package. */
export function warnIfNewer(plane: ReleaseChoice, component: pulumi.Resource): void {
    const { subject, version, kubernetesVersion } = plane;
    const newer = [
        { product: "Karmada", given: version, newest: NEWEST_KARMADA_MINOR },
        { product: "Kubernetes", given: kubernetesVersion, newest: NEWEST_KUBERNETES_MINOR },
    ].filter(({ given, newest }) => readVersion(given).minor > newest);
    if (newer.length === 0) return;
    const unknown = unknownNames(plane);
    const sentences = [
        `${subject} uses ${newer.map(({ product, given }) => `${product} ${given}`).join(" and ")}, which this package does not know yet.`,
        `The plane is set up as for ${newer.map(({ product, newest }) => `${product} 1.${newest}`).join(" and ")}.`,
        ...(unknown.length > 0
            ? [`These feature gates and controllers are passed on unchecked: ${unknown.join(", ")}.`]
            : []),
        "Read the release notes for removed flags and API values, and update this package when you can.",
    ];
    void pulumi.log.warn(sentences.join(" "), component);
}

function unknownNames({ version, args }: ReleaseChoice): string[] {
    const gates = Object.keys(args.featureGates ?? {});
    const controllers = (args.controllerManager?.controllers ?? []).map((entry) => entry.replace(/^-/, ""));
    return [
        ...gates.filter((gate) => !gateNames(version).includes(gate)),
        ...controllers.filter((name) => name !== "*" && !releaseOf(version).controllers.includes(name)),
    ];
}
