import * as pulumi from "@pulumi/pulumi";
import { AccessRole, accessSchema, KarmadaAccessArgs } from "../arguments/karmada-access";
import { resolveConnection, ResolvedConnection } from "../client/connection";
import { DEFAULT_TIMEOUT_SECONDS } from "../client/workload";
import { holdsPending, isPending, valueIfKnown } from "../inputs/inputs";
import { autonamingProblems } from "../provider/autonaming";
import { namePrefix, nameProblems } from "../resources/names";
import { resolveArguments } from "../validation/parse";
import { Problem, problemIf, refuse } from "../validation/problems";
import { EXCEPTIONS, isTeamThatWrites } from "./limits";

/** These hold the members' tokens, the Works, the bootstrap tokens, and the accounts of the plane's controllers. */
const SYSTEM_NAMESPACES = /^(karmada-(system|cluster|es-.*)|kube-.*)$/;

/** The resolved settings of a KarmadaAccess. No resource exists yet. */
export interface AccessSettings {
    subject: string;
    prefix: string;
    args: KarmadaAccessArgs;
    plane: ResolvedConnection;
    timeoutSeconds: number;
}

export function resolveAccess(name: string, raw: unknown): AccessSettings {
    const subject = `KarmadaAccess "${name}"`;
    const resolve = (args: KarmadaAccessArgs): AccessSettings => ({
        subject,
        prefix: args.namePrefix ?? namePrefix(name),
        args: { ...args, namespaces: holdsPending(args.namespaces) ? checkedLater(subject, args) : args.namespaces },
        plane: resolveConnection(subject, args.controlPlane),
        timeoutSeconds: args.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
    });
    return resolveArguments(subject, accessSchema, raw, resolve, ({ prefix, args }) => [
        ...nameProblems(name, prefix),
        ...autonamingProblems(),
        ...(holdsPending(args.namespaces) ? [] : namespaceProblems(args.role, args.namespaces as string[] | undefined)),
        ...exceptionProblems(args),
    ]);
}

function exceptionProblems(args: KarmadaAccessArgs): Problem[] {
    const restsOn = ["role", "namespaces", "allowPrivilegedWorkloads"];
    if (args.role === "Edit") return [];
    if (isTeamThatWrites(args)) {
        return problemIf(args.allowDelegation && !args.allowPrivilegedWorkloads, {
            path: "allowDelegation",
            value: true,
            message:
                'lets the role "Admin" pass its rights to an account that may run privileged pods. Set allowPrivilegedWorkloads too, or remove it.',
            restsOn,
        });
    }
    const message =
        args.role === "View"
            ? 'has no effect, because the role "View" writes nothing. Remove it.'
            : 'has no effect, because the role "Admin" may do everything if it has no namespaces. Remove it, or list namespaces.';
    return EXCEPTIONS.flatMap((path) =>
        problemIf(args[path] !== undefined, { path, value: args[path], message, restsOn }),
    );
}

/** Each entry of a plain list stays an input of its own, so that one which is unknown at preview does not hide the others. */
function checkedLater(subject: string, { role, namespaces = [] }: KarmadaAccessArgs): KarmadaAccessArgs["namespaces"] {
    const all = pulumi.output(namespaces).apply((known) => {
        refuse(subject, namespaceProblems(role, known));
        return known;
    });
    if (isPending(namespaces)) return all;
    return namespaces.map((entry) =>
        isPending(entry) ? pulumi.all([entry, valueIfKnown(all)]).apply(([name]) => name) : entry,
    );
}

function namespaceProblems(role: AccessRole, namespaces: string[] | undefined): Problem[] {
    if (namespaces === undefined) {
        return problemIf(role === "Edit", {
            path: "namespaces",
            message:
                'is required with the role "Edit". In the whole plane, that role could read the tokens of the members and of every admin. List the namespaces, or use the role "Admin".',
        });
    }
    return [
        ...problemIf(namespaces.length === 0, {
            path: "namespaces",
            message: "is empty, so the role would apply nowhere. List at least one namespace.",
        }),
        ...namespaces.flatMap((value, index) => {
            const path = `namespaces[${index}]`;
            return [
                ...problemIf(SYSTEM_NAMESPACES.test(value), {
                    path,
                    value,
                    message:
                        'belongs to Karmada or Kubernetes, and may hold their credentials. Remove it. For the whole plane, use the role "View" or "Admin" without namespaces.',
                }),
                ...problemIf(namespaces.indexOf(value) < index, {
                    path,
                    value,
                    message: "is there twice. Remove one.",
                }),
            ];
        }),
    ];
}
