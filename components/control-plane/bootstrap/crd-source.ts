import { readFileSync } from "node:fs";
import type * as pulumi from "@pulumi/pulumi";
import { sha256 } from "../../inputs/digest";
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
