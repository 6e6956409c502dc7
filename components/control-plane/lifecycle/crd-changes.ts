import * as pulumi from "@pulumi/pulumi";
import { sha256 } from "../../inputs/digest";
import { isPending, reveal } from "../../inputs/inputs";
import { localArchive } from "../bootstrap/crd-source";
import type { Plane } from "../parts/part";
import type { PlaneRecord } from "./record";

const releaseArchive = (version: string): string => `the release archive of Karmada ${version}`;

/** Says in words where a plane's CRDs come from. The text changes whenever the bootstrap Job would apply them anew. */
export function describeCrds(plane: Plane): pulumi.Input<string> {
    const { version, args } = plane;
    const archive = localArchive(plane);
    if (archive) return `a local archive for Karmada ${version} (SHA-256 ${sha256(archive)})`;
    const { url, sha256: sum } = args.crds ?? {};
    const pin = sum ? ` (SHA-256 ${sum})` : "";
    if (url === undefined) return releaseArchive(version) + pin;
    const describe = (known: string, isSecret: boolean): string => {
        // A query may hold a signature that grants access.
        const place =
            isSecret || known.includes("?") ? `a private URL with the digest ${sha256(known).slice(0, 8)}` : known;
        return `the archive for Karmada ${version} at ${place}${pin}`;
    };
    if (!isPending(url)) return describe(url, false);
    const output = pulumi.output(url);
    return reveal(output.apply(async (known) => describe(known, await pulumi.isSecret(output))));
}

/** A change of CRDs shows in a diff only as a replaced Job, so the package tells reviewers of it. */
export function announceCrdChange(plane: Plane, record: PlaneRecord, component: pulumi.Resource): void {
    pulumi.all([record.reached, describeCrds(plane)]).apply(async ([{ crds, version }, wanted]) => {
        // Release 0.1.0 recorded only the version.
        const applied = crds ?? (version && version !== plane.version ? `those of Karmada ${version}` : wanted);
        if (applied !== wanted) await pulumi.log.info(`Karmada's CRDs change from ${applied} to ${wanted}.`, component);
    });
}
