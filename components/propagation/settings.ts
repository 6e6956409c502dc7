import * as pulumi from "@pulumi/pulumi";
import type { AccessRole } from "../arguments/karmada-access";
import { KarmadaPropagationArgs, propagationSchema } from "../arguments/propagation";
import { resolveConnection, ResolvedConnection } from "../client/connection";
import { DEFAULT_TIMEOUT_SECONDS } from "../client/workload";
import { namePrefix, nameProblems } from "../resources/names";
import { resolveArguments } from "../validation/parse";
import { placementProblems } from "./placement-rules";
import { resolveTemplates, Template } from "./templates";

/** The resolved settings of a KarmadaPropagation. No resource exists yet. */
export interface Propagation {
    subject: string;
    prefix: string;
    args: KarmadaPropagationArgs;
    plane: ResolvedConnection;
    namespace: pulumi.Input<string>;
    templates: pulumi.Output<Template[]>;
    timeoutSeconds: number;
}

const whyNot = (role: AccessRole): string | undefined =>
    role === "View" ? 'is the connection of a KarmadaAccess that may not write. Give it the role "Edit".' : undefined;

export function resolvePropagation(name: string, raw: unknown): Propagation {
    const subject = `KarmadaPropagation "${name}"`;
    const resolve = (args: KarmadaPropagationArgs): Omit<Propagation, "templates"> => ({
        subject,
        prefix: args.namePrefix ?? namePrefix(name),
        args,
        plane: resolveConnection(subject, args.controlPlane, whyNot),
        namespace: args.namespace,
        timeoutSeconds: args.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
    });
    const settings = resolveArguments(subject, propagationSchema, raw, resolve, ({ prefix, args }) => [
        ...nameProblems(name, prefix),
        ...placementProblems(args.placement ?? {}),
    ]);
    return { ...settings, templates: resolveTemplates(subject, settings.args) };
}
