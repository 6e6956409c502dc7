import * as pulumi from "@pulumi/pulumi";
import { ClusterClient, describeObject, LiveObject, ObjectReference, valueOrRefuse } from "../cluster/client";
import { deleteLeftover } from "../cluster/leftovers";
import type { Hooks } from "../inputs/hooks";
import { mergeMaps, valueIfKnown } from "../inputs/inputs";
import { Problem, problemIf, refuse } from "../validation/problems";
import { isAsCreated, SPEC_DIGEST, specDigest } from "../workarounds/field-managers";
import { isClaim, isOfPackage, OWNER, WantedObject, whyForeign } from "./ownership";

const AFTER_REFACTORING =
    "If you have renamed the component or given it a new parent, name the old one in the `aliases` option. To move it from another stack, run `pulumi state move`. If the stack's state was lost, delete nothing, and follow the package's docs/recovery.md. Otherwise choose";

/** The component whose names are checked. */
export interface NameHolder {
    subject: string;
    prefix: string;
    timeoutSeconds: number;
    cluster: ClusterClient;
    hooks: Hooks;
}

/**
 * Guards the Kubernetes objects that have fixed names, which may already be taken. Just before Pulumi creates one, a
 * hook looks it up. The hook refuses another installation's object, which some provider versions would overwrite. It
 * deletes an object that an interrupted `up` left behind, on which the other provider versions would fail.
 *
 * Two objects cannot have one name, so each gets `deleteBeforeReplace`. When the hook runs for a replacement, Pulumi has
 * therefore deleted the old object, and what the hook finds is in no state. An object that must never be replaced sets
 * that option to false. The hook then refuses if the object exists, and never deletes it.
 */
export class FixedNames {
    private readonly deletingHook: pulumi.ResourceHook[];
    private readonly keepingHook: pulumi.ResourceHook[];
    private readonly declared: Promise<WantedObject | undefined>[] = [];
    private readonly owner: Promise<string | undefined>;

    /** `owner` distinguishes this installation from any other that has the same name. */
    constructor(
        private readonly holder: NameHolder,
        owner: pulumi.Input<string>,
    ) {
        // An unknown owner annotation is omitted. Otherwise the provider would skip its server-side dry run.
        this.owner = valueIfKnown(owner);
        [this.deletingHook, this.keepingHook] = [true, false].map((deletesFirst) =>
            holder.hooks.guard(`${holder.prefix}-check-name`, (args) => this.beforeCreate(args, deletesFirst)),
        );
    }

    /** Adds the hook and the annotations to a child. Patches of shared objects have no labels, and are skipped. */
    readonly transformation: pulumi.ResourceTransformation = ({ type, props, opts }) => {
        const { apiVersion, kind, metadata, spec } = props;
        if (!type.startsWith("kubernetes:") || metadata?.name === undefined || !metadata.labels) return undefined;
        const reference = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace } };
        const ownAnnotations = isClaim(reference)
            ? {}
            : {
                  [OWNER]: this.owner as Promise<string>,
                  ...(spec && {
                      [SPEC_DIGEST]: specDigest(this.holder.cluster, pulumi.output<ObjectReference>(reference), spec),
                  }),
              };
        const annotated = { ...metadata, annotations: mergeMaps(metadata.annotations, ownAnnotations) };
        const { labels } = metadata;
        // A name that is an Output may be known only after other children have been created.
        if (typeof metadata.name === "string")
            this.declared.push(valueIfKnown({ ...reference, metadata: { ...reference.metadata, labels } }));
        const { deleteBeforeReplace = true } = opts as pulumi.CustomResourceOptions;
        const beforeCreate = [
            ...(opts.hooks?.beforeCreate ?? []),
            ...(deleteBeforeReplace ? this.deletingHook : this.keepingHook),
        ];
        return {
            props: { ...props, metadata: annotated },
            opts: { ...opts, deleteBeforeReplace, hooks: { ...opts.hooks, beforeCreate } },
        };
    };

    /** Resolves when the names and labels of the children are known, as far as this run can know them. */
    async areKnown(): Promise<void> {
        await Promise.all(this.declared);
    }

    /** For a component that Pulumi is about to create. It owns nothing yet, so none of its names may be taken. */
    async refuseTakenNames(): Promise<void> {
        refuse(this.holder.subject, await this.takenNames(undefined, true));
    }

    private async beforeCreate(
        { type, newInputs = {} }: pulumi.ResourceHookArgs,
        deletesFirst: boolean,
    ): Promise<void> {
        const { subject, prefix } = this.holder;
        const { apiVersion, kind, metadata: { name, namespace, labels } = {} as WantedObject["metadata"] } = newInputs;
        const wanted = await valueIfKnown({ apiVersion, kind, metadata: { name, namespace, labels } });
        const live = wanted?.metadata.name && (await this.lookUp(wanted));
        if (!live) return;
        const owner = await this.owner;
        const foreign = this.problemsWith(wanted, live, owner, true);
        if (foreign.length > 0) refuse(subject, [...foreign, ...(await this.takenNames(owner, false, wanted))]);
        // A preview deletes nothing, so it finds the old object of each replacement.
        if (type.endsWith("Patch") || (deletesFirst && pulumi.runtime.isDryRun())) return;
        const object = describeObject(wanted);
        const remove = `\`kubectl delete ${kind.toLowerCase()} ${name} --namespace ${namespace}\``;
        const problem = (message: string): Problem => ({ path: "(name)", value: prefix, message });
        refuse(subject, [
            ...problemIf(
                !deletesFirst,
                problem(
                    `would create ${object} again, which exists. It cannot be replaced: leave out \`--replace\`, and if only the provider's address has changed, give the provider a clusterIdentifier first. If the very first \`up\` was killed while it created that object, run ${remove}.`,
                ),
            ),
            ...problemIf(
                isClaim(wanted) && live.status?.phase !== "Pending",
                problem(
                    `would create ${object}, which exists, may hold data, and is not in this stack's state. To use it, set etcd.storage.retainOnDelete to true. To give up its data, run ${remove}.`,
                ),
            ),
        ]);
        // A killed `up` leaves only objects that were never updated. Any other means that state was lost, so it must stay.
        if (!isAsCreated(live)) return;
        await pulumi.log.info(`An interrupted run left ${object} behind. It is created anew.`);
        await deleteLeftover(this.holder, wanted, live.metadata?.uid ?? "", "Orphan");
    }

    private async lookUp(wanted: WantedObject): Promise<LiveObject | undefined> {
        const { subject, prefix, cluster } = this.holder;
        // Read-only credentials often may not read Secrets. A preview changes nothing, and `up` makes this check again.
        const lookup = await cluster.lookUp(wanted);
        if (lookup.state === "unreadable" && lookup.status === 403 && pulumi.runtime.isDryRun()) return undefined;
        const purpose = "to see whether another installation has that name";
        return valueOrRefuse(subject, { path: "(name)", value: prefix, purpose }, lookup);
    }

    private problemsWith(
        wanted: WantedObject,
        live: LiveObject,
        owner: string | undefined,
        isCreating: boolean,
    ): Problem[] {
        const reason = whyForeign(wanted, live, { owner, isCreating });
        if (!reason) return [];
        const message = `would take over ${describeObject(wanted)}, which ${reason}. ${isOfPackage(live) ? AFTER_REFACTORING : "Choose"} another name or namespace, or delete that object if nothing uses it.`;
        return [{ path: "(name)", value: this.holder.prefix, message }];
    }

    /** Finds all the names that are taken, so that the error which ends the run can list them. */
    private async takenNames(
        owner: string | undefined,
        isCreating: boolean,
        except?: WantedObject,
    ): Promise<Problem[]> {
        const found = this.declared.map(async (pending) => {
            const wanted = await pending;
            if (!wanted || (except && describeObject(wanted) === describeObject(except))) return [];
            const live = await this.lookUp(wanted);
            return live ? this.problemsWith(wanted, live, owner, isCreating) : [];
        });
        return (await Promise.all(found)).flat();
    }
}
