import { readFileSync } from "node:fs";
import * as pulumi from "@pulumi/pulumi";
import { sha256 } from "../../inputs/digest";
import { isPending, reveal } from "../../inputs/inputs";
import { Problem, problemIf } from "../../validation/problems";
import type { Plane } from "../parts/part";

/** A ConfigMap holds 1 MiB, and base64 adds a third on the way. */
const LARGEST_ARCHIVE = 700_000;

export function crdUrl({ args, version }: Plane): pulumi.Input<string> {
    return args.crds?.url ?? `https://github.com/karmada-io/karmada/releases/download/${version}/crds.tar.gz`;
}

export function localArchive({ args }: Plane): Buffer | undefined {
    return args.crds?.path === undefined ? undefined : readFileSync(args.crds.path);
}

/** Says in words where a plane's CRDs come from. The text changes whenever the bootstrap Job would apply them anew. */
export function describeCrds(plane: Plane): pulumi.Input<string> {
    const { version, args } = plane;
    const archive = localArchive(plane);
    if (archive) return `a local archive for Karmada ${version} (SHA-256 ${sha256(archive)})`;
    const { url, sha256: sum } = args.crds ?? {};
    const pin = sum ? ` (SHA-256 ${sum})` : "";
    if (url === undefined) return `the release archive of Karmada ${version}${pin}`;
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

export function crdProblems(plane: Plane): Problem[] {
    const { crds = {} } = plane.args;
    if (crds.path === undefined) return [];
    const forDownload = (["url", "env"] as const).flatMap((field) =>
        problemIf(crds[field] !== undefined, {
            path: `crds.${field}`,
            value: crds[field],
            message: "is for a download, and with crds.path there is none. Remove one of the two.",
        }),
    );
    const problem = (message: string): Problem => ({ path: "crds.path", value: crds.path, message });
    let archive: Buffer;
    try {
        archive = readFileSync(crds.path);
    } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        return [
            ...forDownload,
            problem(`cannot be read (${code}). Give the path of a release's crds.tar.gz, from the program's folder.`),
        ];
    }
    const isArchive = archive.subarray(0, 2).toString("hex") === "1f8b" && archive.length <= LARGEST_ARCHIVE;
    return [
        ...forDownload,
        ...problemIf(
            !isArchive,
            problem(
                `is not a gzip archive of at most ${LARGEST_ARCHIVE} bytes. Give the release's crds.tar.gz as it is.`,
            ),
        ),
        ...problemIf(crds.sha256 !== undefined && crds.sha256 !== sha256(archive), {
            path: "crds.sha256",
            value: crds.sha256,
            message: `is not that of crds.path, which is ${sha256(archive)}. Get the right archive, or correct the sum.`,
        }),
    ];
}
