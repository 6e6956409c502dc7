// The names of etcd's claims and of every other child start with the plane's name. Under a new name, with or without
// `aliases`, Pulumi would therefore create an empty plane and delete the old one.
//
// Pulumi's `protect` stops that deletion too, but only after the empty plane has been created, and only once an `up` has
// written the option into the state. This check stops the run before anything changes.
import * as pulumi from "@pulumi/pulumi";
import { ClusterClient, LiveObject, valueOrRefuse } from "../../cluster/client";
import { valueIfKnown } from "../../inputs/inputs";
import { perRun } from "../../inputs/per-run";
import type { FixedNames } from "../../provider/fixed-names";
import { namePrefix } from "../../resources/names";
import type { Scope } from "../../resources/scope";
import { Problem, refuse } from "../../validation/problems";
import type { Plane } from "../parts/part";
import { factsIn, readRecord, RECORD, STACK_ANNOTATION, stackName } from "./record";

const RECORD_LABELS = { "app.kubernetes.io/name": "karmada", "app.kubernetes.io/component": RECORD };

const declaredPlanes = perRun((): Plane[] => []);

/**
 * Adds the checks to the options of a plane's component. Pulumi registers the component only after them, so a refused
 * run leaves nothing in the state, where it would be protected, or be preferred to an alias.
 */
export function withRenameChecks(
    plane: Plane,
    { cluster, hooks }: Pick<Scope, "cluster" | "hooks">,
    names: () => Pick<FixedNames, "areKnown" | "refuseTakenNames">,
    opts: pulumi.ComponentResourceOptions = {},
): pulumi.ComponentResourceOptions {
    declaredPlanes().push(plane);
    const { subject, prefix } = plane;
    const replaced = replacedPlanes(plane, cluster, opts);
    const checked = replaced.then(async (all) => {
        refuse(
            subject,
            all.filter(({ oldPrefix }) => oldPrefix !== prefix),
        );
        await names().areKnown();
        return [];
    });
    // A plane of the same name in another namespace may be this very component, whose `namespace` has a check of its own.
    const ifNew = hooks.guard(`${prefix}-check-new`, async () => {
        refuse(subject, await replaced);
        await names().refuseTakenNames();
    });
    return {
        ...opts,
        dependsOn: pulumi.output([opts.dependsOn ?? [], checked]).apply((lists) => lists.flat()),
        hooks: { ...opts.hooks, beforeCreate: [...(opts.hooks?.beforeCreate ?? []), ...ifNew] },
    };
}

type Replaced = Problem & { oldPrefix: string };

/** If the plane is not in the host yet: a problem for each plane there that Pulumi would delete. */
export async function replacedPlanes(
    plane: Plane,
    cluster: ClusterClient,
    opts: pulumi.ResourceOptions,
): Promise<Replaced[]> {
    const { subject, prefix } = plane;
    // The host may be one of the component's dependencies.
    const dependencies = await valueIfKnown(opts.dependsOn ?? []);
    await valueIfKnown([dependencies ?? []].flat().map(({ urn }) => urn));
    const namespace = await valueIfKnown(plane.namespace);
    if (namespace && (await readRecord({ subject, prefix, cluster }, namespace))) return [];

    let lookup = await cluster.list("v1", "ConfigMap", undefined, RECORD_LABELS);
    // Credentials for one namespace could not delete a plane in another.
    if (lookup.state === "unreadable" && lookup.status === 403)
        lookup = namespace ? await cluster.list("v1", "ConfigMap", namespace, RECORD_LABELS) : { state: "absent" };
    const purpose = "to see whether this plane replaces another";
    const records = valueOrRefuse(subject, { path: "(name)", value: prefix, purpose }, lookup) ?? [];
    const oldNames = await Promise.all((opts.aliases ?? []).map(nameInAlias));
    const found = records.map(async (record) =>
        (await isDeclared(record)) ? [] : renameProblems(plane, namespace, record, oldNames),
    );
    return (await Promise.all(found)).flat();
}

const prefixOf = ({ metadata }: LiveObject): string => metadata?.labels?.["app.kubernetes.io/instance"] ?? "";

/** A namespace that a preview does not know may be the record's. */
async function isDeclared(record: LiveObject): Promise<boolean> {
    const sameName = declaredPlanes().filter(({ prefix }) => prefix === prefixOf(record));
    const namespaces = await Promise.all(sameName.map(({ namespace }) => valueIfKnown(namespace)));
    return namespaces.some((namespace) => namespace === undefined || namespace === record.metadata?.namespace);
}

async function nameInAlias(alias: pulumi.Input<pulumi.URN | pulumi.Alias>): Promise<string | undefined> {
    const known = await valueIfKnown(alias);
    return typeof known === "string" ? known.split("::")[3] : known?.name;
}

/** `record` belongs to a plane in the same host that the program does not declare. */
function renameProblems(
    { prefix, args }: Plane,
    namespace: string | undefined,
    record: LiveObject,
    oldNames: (string | undefined)[],
): Replaced[] {
    const { annotations, namespace: oldNamespace } = record.metadata ?? {};
    const [oldPrefix, stack, facts] = [prefixOf(record), annotations?.[STACK_ANNOTATION], factsIn(annotations)];
    const isBeside = namespace === oldNamespace;
    const isAliased = isBeside && oldNames.some((name) => name && namePrefix(name) === oldPrefix);
    // Release 0.1.0 did not write the stack into the record, so its plane may be this stack's.
    const mayBeOwn = stack === stackName() || isAliased || (stack === undefined && isBeside);
    // To restore another snapshot than the old plane started from is to ask for a new plane. A standby holds only a copy.
    const isRestore = args.etcd?.restore !== undefined && args.etcd.restore.snapshot !== facts.etcdSnapshot;
    if (!mayBeOwn || isRestore || facts.standby) return [];
    const message =
        `gives a new plane${args.etcd?.restore ? " with only the snapshot's data" : ", with no data"}. ` +
        `${stack ? "Pulumi" : "If this stack holds it, Pulumi"} would delete the plane "${oldPrefix}" in the namespace ${oldNamespace}, with its data. ` +
        `To rename that plane, ${isBeside ? "" : "keep its namespace, "}set namePrefix: "${oldPrefix}", and name the old component in the \`aliases\` option. ` +
        "To replace it, remove it first, in an `up` of its own. If the program still declares it, name it in this plane's `dependsOn` option." +
        (stack ? "" : " If another stack holds it, update that stack to this release of the package first.");
    return [{ path: "(name)", value: prefix, message, oldPrefix }];
}
