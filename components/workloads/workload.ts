import type * as pulumi from "@pulumi/pulumi";
import type { IpFamily, ListenerArgs } from "../arguments/listeners";
import type { MonitoringArgs } from "../arguments/monitoring";
import type { PartArgs, PodArgs } from "../arguments/pod";
import { imageReference, PublishedImage } from "../karmada/images";
import type { Listener, ListenerSpec } from "../network/listener";
import type { Problem } from "../validation/problems";
import { Flag, setBy } from "./flags";
import { flagsAmong, GivenFlag, GivenFlags, readEntry, readVariables } from "./given-flags";
import { ImageSettings, mergePodArgs, PodBlock, Requests } from "./pod-settings";

/** What a rule may look at besides the flag's value. */
export interface RuleContext {
    given: GivenFlags;
    workload: Workload;
    /** Whether the program gets a flag, from the user or from the package. */
    hasFlag(name: string): boolean;
}

export type FlagProblem = Pick<Problem, "message" | "isWarning" | "restsOn">;

/** One way in which a user's flag conflicts with the package's flags, probes or Jobs. */
export interface FlagRule {
    flag: string | RegExp;
    check(value: string | undefined, context: RuleContext): FlagProblem | undefined;
}

/** The facts about a long-running program that do not depend on the user's arguments. */
export interface Binary {
    /** The name that appears in child resource names, in labels and in the `ports` output. */
    name: string;
    executable: string;
    listeners: ListenerSpec[];
    requests: Requests;
    /** How the program keeps serving while its Service removes the pod: by its own flag, or by a preStop sleep. */
    drainsBy?: "flag" | "sleep";
    /** How long the program may take to exit after the shutdown delay. Default: 10. */
    stopSeconds?: number;
    /** Rules that find the user's flags that conflict with the package's flags, probes or Jobs. */
    flagRules?: FlagRule[];
    /** Set for a program that reads a variable such as `<prefix>LOG_LEVEL` as the flag `--log-level`. */
    flagVariablePrefix?: string;
    /** Finds the user's environment variables, other than flags, that conflict with the package's settings. */
    variableProblems?(workload: Workload): Problem[];
    /** True if the user's flags might disable anonymous requests, which the kubelet's HTTP probes need. */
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
export interface Workload extends PodBlock {
    name: string;
    binary: Binary;
    args: WorkloadArgs;
    images: ImageSettings;
    image: pulumi.Input<string>;
    replicas: number;
    extraArgs: string[];
    /** The user's environment variables. */
    variables: GivenFlag[];
    /** The user's flags, from `extraArgs` and from variables. */
    given: GivenFlags;
    flagRules: FlagRule[];
    shutdownDelaySeconds: number;
    /** The listeners that are enabled. */
    listeners: Listener[];
    monitoring?: MonitoringArgs;
}

/** `path` names the argument that holds `args`. It is empty if `args` are the component's top-level arguments. */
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
        // The schema has validated these fields. The cast is needed because their names come from `spec.keys`.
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

/** The flags that bind the workload's enabled listeners and disable the others. */
export function listenerFlags(workload: Workload): Flag[] {
    return workload.binary.listeners.flatMap((spec) => {
        const { port, bindAddress } = listenerPaths(spec, workload.pathOf);
        return setBy(`${port} and ${bindAddress}`, spec.flags(listenerOf(workload, spec)));
    });
}
