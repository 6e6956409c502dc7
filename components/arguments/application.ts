import type * as pulumi from "@pulumi/pulumi";
import { anyMap } from "../validation/any-value";
import { boolean, integer, matching, text, url } from "../validation/scalars";
import { block, input, list } from "../validation/shapes";
import { ClusterAffinityArgs, clusterAffinitySchema, someOf } from "./placement";
import { MOST_OBJECTS, PolicyArgs, policyShape } from "./policy";

/** A Helm chart. Pulumi renders it and manages its objects, so Helm itself lists no release. */
export interface ChartArgs {
    /** The path of a folder or an archive, the chart's name in `repository`, or an `oci://` address without a tag. */
    chart: string;
    /** The version of a chart in a repository or a registry. Default: the newest. */
    version?: pulumi.Input<string>;
    /** The URL of the chart's repository. Default: none. */
    repository?: pulumi.Input<string>;
    /** The name that the templates get as `.Release.Name`. Default: `namePrefix`, or the component's name. */
    releaseName?: string;
    /** Values for the templates. They take precedence over `valueFiles`. */
    // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Pulumi's schema has no other type for any JSON value.
    values?: pulumi.Input<Record<string, any>>;
    /** The paths of YAML files with values. A later file takes precedence. */
    valueFiles?: string[];
    /** Deploys the chart without its hooks, which Pulumi cannot run. Default: a chart with any but test hooks is refused. */
    skipHooks?: boolean;
}

/** Sends each change to one wave of members at a time. The next wave gets it only once the earlier ones are healthy. */
export interface RolloutArgs {
    /** The waves, in their order. A member is in the first wave that selects it. The members that none selects come last. */
    waves: ClusterAffinityArgs[];
    /** How many seconds each wave runs the change, once it is healthy, before it is checked again. Default: 0. */
    soakSeconds?: number;
}

/** The arguments of `KarmadaApplication`. Give at least one of `chart`, `files` and `objects`. It needs no Kubernetes provider. */
export interface KarmadaApplicationArgs extends PolicyArgs {
    /** A Helm chart. */
    chart?: ChartArgs;
    /** The paths of YAML files, each with any number of Kubernetes objects. */
    files?: string[];
    /** Kubernetes objects, each with its `apiVersion`, `kind` and `metadata.name`. */
    // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Pulumi's schema has no other type for any JSON value.
    objects?: pulumi.Input<pulumi.Input<Record<string, any>>[]>;
    /** Sends changes out in waves. Default: all members get a change at once. */
    rollout?: RolloutArgs;
}

const releaseName = matching(
    /^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$/,
    "is not the name of a release. Use at most 53 lower-case letters, digits, inner hyphens and dots.",
    53,
);

/** @internal */
export const applicationSchema = block<KarmadaApplicationArgs>(
    {
        ...policyShape,
        chart: block<ChartArgs>(
            {
                chart: text,
                version: input(text),
                repository: input(url("https", "http")),
                releaseName,
                values: anyMap,
                valueFiles: list(text),
                skipHooks: boolean,
            },
            ["chart"],
        ),
        files: list(text),
        objects: input(list(anyMap, MOST_OBJECTS)),
        rollout: block<RolloutArgs>({ waves: someOf(clusterAffinitySchema), soakSeconds: integer(0, 86400) }, [
            "waves",
        ]),
    },
    ["controlPlane", "namespace"],
);
