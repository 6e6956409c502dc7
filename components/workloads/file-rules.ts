// Rules for flags that name a file. The root filesystem is read-only, so the file usually has to be on a volume.
import { posix } from "node:path";
import { isPending } from "../inputs/inputs";
import type { FlagRule, RuleContext, Workload } from "./workload";

/** Extracts the file paths from a flag's value. */
type PathReader = (value: string, context: RuleContext) => string[];

const READABLE = ["/plane", "/etc/ssl", "/var/run/secrets", "/dev", "/proc"];
/** `/plane/data` is etcd's volume. */
const WRITABLE = ["/dev", "/proc/self/fd", "/proc/1/fd", "/plane/data"];
const READ_ONLY_SOURCES = ["configMap", "secret", "projected", "downwardAPI", "image"] as const;

export const readsFile = (flag: string | RegExp, paths?: PathReader): FlagRule => fileRule(flag, false, paths);
export const writesFile = (flag: string | RegExp, paths?: PathReader): FlagRule => fileRule(flag, true, paths);

function fileRule(flag: string | RegExp, writes: boolean, pathsIn: PathReader = (value) => [value]): FlagRule {
    return {
        flag,
        check(value, context) {
            const { pathOf } = context.workload;
            const paths = value ? pathsIn(value, context) : [];
            const missing = paths.find((path) => !isProvided(path, writes, context.workload));
            if (missing === undefined) return undefined;
            const advice = `with ${pathOf("extraVolumes")} and ${pathOf("extraVolumeMounts")}`;
            return {
                message: writes
                    ? `writes to ${missing}, which is read-only in the container. Mount a writable volume there ${advice}.`
                    : `reads ${missing}, which no volume provides. Mount it ${advice}.`,
                // A custom image, a transform or an injector such as Vault's may add what the arguments do not show.
                isWarning: true,
                restsOn: ["extraVolumeMounts", "extraVolumes"].flatMap((field) => [pathOf(field), `defaults.${field}`]),
            };
        },
    };
}

function isProvided(path: string, writes: boolean, { pod }: Workload): boolean {
    const { extraVolumeMounts = [], extraVolumes } = pod;
    const folderOf = (each: unknown): string => posix.join("/", String(each), "/");
    const holds = (folder: unknown): boolean => folderOf(path).startsWith(folderOf(folder));
    if (extraVolumeMounts.some(({ mountPath }) => isPending(mountPath))) return true;
    // If mounts are nested, the innermost one holds the file.
    const [mount] = extraVolumeMounts
        .filter(({ mountPath }) => holds(mountPath))
        .sort((a, b) => folderOf(b.mountPath).length - folderOf(a.mountPath).length);
    if (!mount) return (writes ? WRITABLE : READABLE).some(holds);
    const volume = extraVolumes?.find(({ name }) => name === mount.name);
    return !writes || (mount.readOnly !== true && !READ_ONLY_SOURCES.some((source) => volume?.[source]));
}
