import type * as pulumi from "@pulumi/pulumi";
import type { IpFamily, ListenerArgs } from "../arguments/listeners";
import type { MonitoringArgs } from "../arguments/monitoring";
import type { PartArgs, PodArgs } from "../arguments/pod";
import { imageReference, PublishedImage } from "../karmada/images";
import type { Listener, ListenerSpec } from "../network/listener";
import type { Problem } from "../validation/problems";
import type { FlagRule } from "./flag-rules";
import { Flag, setBy } from "./flags";
import { flagsAmong, GivenFlag, GivenFlags, readEntry, readVariables } from "./given-flags";
import { ImageSettings, mergePodArgs, Requests } from "./pod-settings";

/** What is fixed about a long-running program. */
export interface Binary {
    /** In child names, labels and `ports`. */
    name: string;
    executable: string;
    listeners: ListenerSpec[];
    requests: Requests;
    /** How it serves on while its Service drops it: it has a flag for that, or the kubelet holds back the signal. */
    drainsBy?: "flag" | "sleep";
    /** How long it may take to stop after that. Default: 10. */
    stopSeconds?: number;
    /** The user's flags that conflict with the package's flags, probes or Jobs. */
    flagRules?: FlagRule[];
    /** Set for a program that reads a variable such as `<prefix>LOG_LEVEL` as the flag `--log-level`. */
    flagVariablePrefix?: string;
    /** The user's other variables that conflict with the package's. */
    variableProblems?(workload: Workload): Problem[];
    /** Whether the user's flags may keep the kubelet's own probes out. */
    refusesAnonymous?(given: GivenFlags): boolean;
}

export interface WorkloadArgs extends PartArgs {
    health?: ListenerArgs;
    metrics?: ListenerArgs;
    shutdownDelaySeconds?: number;
}

/** What the workloads of one component share. */
export interface WorkloadDefaults {
    defaults?: PodArgs;
    images: ImageSettings;
    ipFamily?: IpFamily;
    monitoring?: MonitoringArgs;
}

/** A binary with the user's choices and the defaults applied. */
export interface Workload {
    name: string;
    binary: Binary;
    /** The path of one of its arguments, for messages. */
    pathOf(field: string): string;
    /** What was given for it alone. */
    args: WorkloadArgs;
    /** Its pod fields on top of `defaults`. */
    pod: PodArgs;
    images: ImageSettings;
    image: pulumi.Input<string>;
    replicas: number;
    extraArgs: string[];
    /** The user's variables. */
    variables: GivenFlag[];
    /** The user's flags, from `extraArgs` and from variables. */
    given: GivenFlags;
    flagRules: FlagRule[];
    shutdownDelaySeconds: number;
    /** Those that are open. */
    listeners: Listener[];
    monitoring?: MonitoringArgs;
}

/** `path` is the block that holds `args`; it is empty when they are the component's own. */
export function resolveWorkload(
    binary: Binary,
    image: PublishedImage,
    path: string,
    args: WorkloadArgs,
    { defaults, images, ipFamily, monitoring }: WorkloadDefaults,
): Workload {
    const pathOf = (field: string): string => (path ? `${path}.${field}` : field);
    const pod = mergePodArgs(defaults, args);
    const { extraArgs = [] } = args;
    const entries = extraArgs.map((entry, index) => readEntry(entry, pathOf(`extraArgs[${index}]`)));
    const variables = readVariables(args, pathOf("env"), defaults);
    const open = (spec: ListenerSpec): Listener[] => {
        const block = spec.block && args[spec.block];
        if (!(block ? block.enabled !== false : !spec.offUnlessGiven)) return [];
        // The schema has checked these fields; only the spec knows their names.
        const given = (spec.block ? (block ?? {}) : args) as Record<string, unknown>;
        const keys = keysOf(spec);
        return [
            {
                spec,
                component: binary.name,
                port: (given[keys.port] as number | undefined) ?? spec.defaultPort,
                bindAddress:
                    (given[keys.bindAddress] as string | undefined) ?? (ipFamily === "IPv6" ? "::" : "0.0.0.0"),
                hostNetwork: pod.hostNetwork ?? false,
                paths: listenerPaths(spec, pathOf),
            },
        ];
    };
    return {
        name: binary.name,
        binary,
        pathOf,
        args,
        pod,
        images,
        image: args.image ?? imageReference(image, images.registry, images.kubernetesRegistry),
        replicas: args.replicas ?? 1,
        extraArgs,
        variables,
        given: new GivenFlags([...entries, ...flagsAmong(variables, binary.flagVariablePrefix)]),
        flagRules: binary.flagRules ?? [],
        shutdownDelaySeconds: binary.drainsBy ? (args.shutdownDelaySeconds ?? 3) : 0,
        listeners: binary.listeners.flatMap(open),
        monitoring,
    };
}

const keysOf = (spec: ListenerSpec): Required<ListenerSpec>["keys"] =>
    spec.keys ?? { port: "port", bindAddress: "bindAddress" };

function listenerPaths(spec: ListenerSpec, pathOf: Workload["pathOf"]): Listener["paths"] {
    const within = (key: string): string => pathOf(spec.block ? `${spec.block}.${key}` : key);
    return {
        port: within(keysOf(spec).port),
        bindAddress: within(keysOf(spec).bindAddress),
        hostNetwork: pathOf("hostNetwork"),
        enabled: spec.block && within("enabled"),
    };
}

export function listenerOf({ listeners }: Workload, spec: ListenerSpec): Listener | undefined {
    return listeners.find((listener) => listener.spec === spec);
}

/** The flags that open its listeners, and keep the others shut. */
export function listenerFlags(workload: Workload): Flag[] {
    return workload.binary.listeners.flatMap((spec) => {
        const { port, bindAddress } = listenerPaths(spec, workload.pathOf);
        return setBy(`${port} and ${bindAddress}`, spec.flags(listenerOf(workload, spec)));
    });
}
