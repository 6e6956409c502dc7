// The names of etcd's claims and of every other child start with the plane's name. Under a new name, with or without
// `aliases`, Pulumi would therefore create an empty plane and delete the old one.
import * as pulumi from "@pulumi/pulumi";
import { createHook } from "../../inputs/hooks";
import { valueIfKnown } from "../../inputs/inputs";
import { isMocked } from "../../inputs/mocks";
import { perRun } from "../../inputs/per-run";
import type { ClusterClient, LiveObject } from "../../provider/cluster-client";
import { childName, namePrefix } from "../../resources/names";
import { Problem, refuse } from "../../validation/problems";
import type { Plane } from "../parts/part";

/** The annotation of a plane's record that names its stack. */
export const STACK_ANNOTATION = "karmada-pulumi/stack";

/** Mocks have no organization unless the test names one. */
export const stackName = (): string =>
    `${isMocked() ? "" : pulumi.getOrganization()}/${pulumi.getProject()}/${pulumi.getStack()}`;

const RECORDS = "app.kubernetes.io/name=karmada,app.kubernetes.io/component=record";

const declaredPlanes = perRun((): Plane[] => []);

/** A hook for the creation of a plane's record. It refuses a new plane that takes the place of one in its namespace. */
export function refuseRename(
    plane: Plane,
    client: ClusterClient,
    aliases: pulumi.ResourceOptions["aliases"] = [],
): pulumi.ResourceHook[] {
    declaredPlanes().push(plane);
    if (plane.args.etcd?.restore) return [];
    const check = async (): Promise<void> => {
        const namespace = await valueIfKnown(plane.namespace);
        if (!namespace) return;
        const records = await client.list("v1", "ConfigMap", namespace, RECORDS);
        const oldNames = await Promise.all(aliases.map(nameInAlias));
        const declared = await Promise.all(
            declaredPlanes().map(async (each) => (await valueIfKnown(each.namespace)) === namespace && each.prefix),
        );
        const others = records.filter((record) => !declared.includes(prefixOf(record)));
        refuse(
            plane.subject,
            others.flatMap((record) => renameProblems(plane.prefix, record, oldNames)),
        );
    };
    return createHook(childName(plane, "check-rename"), check, { onDryRun: true });
}

const prefixOf = ({ metadata }: LiveObject): string => metadata?.labels?.["app.kubernetes.io/instance"] ?? "";

async function nameInAlias(alias: pulumi.Input<pulumi.URN | pulumi.Alias>): Promise<string | undefined> {
    const known = await valueIfKnown(alias);
    return typeof known === "string" ? known.split("::")[3] : known?.name;
}

/** `record` belongs to a plane in the same namespace that the program does not declare. */
export function renameProblems(prefix: string, record: LiveObject, oldNames: (string | undefined)[]): Problem[] {
    const oldPrefix = prefixOf(record);
    const stack = record.metadata?.annotations?.[STACK_ANNOTATION];
    const isOwn = stack === stackName() || oldNames.some((name) => name && namePrefix(name) === oldPrefix);
    // Release 0.1.0 did not write down the stack, so its plane may be anyone's.
    if (!isOwn && stack !== undefined) return [];
    const message =
        `gives a new, empty plane. ${isOwn ? "Pulumi" : "If this stack holds it, Pulumi"} would delete the plane "${oldPrefix}" in the same namespace, with its data. ` +
        `To rename that plane, set namePrefix: "${oldPrefix}", and name the old component in the \`aliases\` option. ` +
        "To replace it, remove it first, in an `up` of its own.";
    return [{ path: "(name)", value: prefix, message, isWarning: !isOwn }];
}
