import type * as pulumi from "@pulumi/pulumi";
import { clusterName as clusterNameSchema, KarmadaMemberArgs, MemberMode, memberSchema } from "../arguments/member";
import { isKarmadaTaint } from "../client/clusters";
import { resolveConnection, ResolvedConnection } from "../client/connection";
import { clientWorkloadProblems, DEFAULT_TIMEOUT_SECONDS, resolveClientWorkload } from "../client/workload";
import { autonamingProblems } from "../provider/autonaming";
import { namePrefix, nameProblems } from "../resources/names";
import { resolveArguments } from "../validation/parse";
import { Problem, problemIf } from "../validation/problems";
import type { Workload } from "../workloads/workload";
import { AGENT, agentFlags } from "./agent-binary";
import { agentAlertProblems } from "./alerts";

/** A member's resolved settings. No resource exists yet. */
export interface Member {
    subject: string;
    prefix: string;
    args: KarmadaMemberArgs;
    plane: ResolvedConnection;
    clusterName: pulumi.Input<string>;
    mode: MemberMode;
    timeoutSeconds: number;
    /** Only a pull member has an agent. */
    agent?: Workload;
}

export function resolveMember(name: string, raw: unknown): Member {
    const subject = `KarmadaMember "${name}"`;
    const resolve = (args: KarmadaMemberArgs): Member => {
        const { clusterName = name, mode = "Push", timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = args;
        const plane = resolveConnection(subject, args.controlPlane);
        const agent =
            mode === "Pull" ? resolveClientWorkload(AGENT, plane, "agent", args.agent ?? {}, args) : undefined;
        return {
            subject,
            prefix: args.namePrefix ?? namePrefix(name),
            args,
            plane,
            clusterName,
            mode,
            timeoutSeconds,
            agent,
        };
    };
    return resolveArguments(subject, memberSchema, raw, resolve, (member) => [
        ...nameProblems(name, member.prefix),
        ...autonamingProblems(),
        ...clusterNameProblems(name, member),
        ...modeProblems(member),
        ...problemIf(member.args.proxyHeaders !== undefined && member.args.proxyUrl === undefined, {
            path: "proxyHeaders",
            message: "has no proxyUrl to go with it. Remove it, or set proxyUrl.",
            restsOn: ["proxyUrl"],
        }),
        ...problemIf(
            member.args.proxyHeaders !== undefined &&
                typeof member.args.proxyUrl === "string" &&
                member.args.proxyUrl.startsWith("socks5:"),
            {
                path: "proxyHeaders",
                message: "cannot be sent to a SOCKS proxy. Remove it, or give an HTTP or HTTPS proxy as proxyUrl.",
            },
        ),
        ...problemIf(member.args.shareProxyHeaders && member.args.proxyHeaders === undefined, {
            path: "shareProxyHeaders",
            value: true,
            message: "has no proxyHeaders to go with it. Remove it.",
            restsOn: ["proxyHeaders"],
        }),
        ...taintProblems(member),
        ...(member.agent ? agentAlertProblems(member.agent) : []),
        ...(member.agent ? clientWorkloadProblems(member.agent, agentFlags(member), member.args) : []),
    ]);
}

function clusterNameProblems(name: string, { args }: Member): Problem[] {
    const { error, data } = clusterNameSchema.safeParse(name);
    return problemIf(args.clusterName === undefined && data !== name, {
        path: "clusterName",
        value: name,
        message: `comes from the component's name, which ${error?.issues[0].message ?? "has spaces around it. Remove them."}`,
    });
}

function modeProblems({ args, mode }: Member): Problem[] {
    const unused = (fields: (keyof KarmadaMemberArgs)[], message: string): Problem[] =>
        fields.flatMap((path) =>
            problemIf(args[path] !== undefined, { path, value: args[path], message, restsOn: ["mode", "apiEndpoint"] }),
        );
    if (mode === "Pull") {
        return args.apiEndpoint === undefined
            ? unused(
                  ["caCertificate", "publicCertificate", "proxyUrl", "estimatorAccess", "separateImpersonator"],
                  "has no apiEndpoint to go with it. Remove it, or set apiEndpoint.",
              )
            : [];
    }
    return [
        ...problemIf(args.apiEndpoint === undefined, {
            path: "apiEndpoint",
            message:
                'is required in mode "Push". Give the URL at which the plane\'s pods reach the member, or use mode "Pull".',
            restsOn: ["mode"],
        }),
        ...unused(
            ["agent", "allowedPorts", "images", "monitoring"],
            'is for the agent, and mode "Push" has none. Remove it, or use mode "Pull".',
        ),
    ];
}

function taintProblems({ args: { taints = [] } }: Member): Problem[] {
    return taints.flatMap(({ key, effect }, index) => [
        ...problemIf(isKarmadaTaint({ key }), {
            path: `taints[${index}].key`,
            value: key,
            message: "is a taint that Karmada itself sets and removes. Choose another key.",
        }),
        ...problemIf(
            taints.slice(0, index).some((earlier) => earlier.key === key && earlier.effect === effect),
            {
                path: `taints[${index}].key`,
                value: key,
                message: "is there twice with one effect. Remove one.",
            },
        ),
    ]);
}
