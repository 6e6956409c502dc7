import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { derive, reveal, valueIfKnown } from "../../inputs/inputs";
import { isMocked } from "../../inputs/mocks";
import { ClusterClient } from "../../provider/cluster-client";
import { FixedNames } from "../../provider/fixed-names";
import { FORCE, metadataOf } from "../../resources/metadata";
import { childName } from "../../resources/names";
import { ensureNamespace } from "../../resources/namespace";
import { after, optionsOf, Prerequisite, Scope } from "../../resources/scope";
import { valueAtCreation } from "../../resources/value-at-creation";
import { refuse } from "../../validation/problems";
import { Plane } from "../parts/part";
import { refuseRename, STACK_ANNOTATION, stackName } from "./renames";
import { DesiredStatus, PlaneStatus, recordedFacts, RecordedFacts } from "./status";
import { planTransition, Transition } from "./transition";

const PREFIX = "karmada-pulumi/";
const ROLE = "record";

/**
 * Keeps a plane's status from one run to the next, because a Pulumi program cannot read its own earlier state.
 *
 * What never changes is in Stashes, which need no cluster. The rest is in the record: a ConfigMap in the host, to which
 * a patch adds annotations as each step of a run finishes.
 */
export class StatusStore {
    /** A scope whose children wait until the facts that cannot change have been compared. That needs no cluster. */
    readonly afterFixedFacts: Scope;
    /** A scope whose children wait for the namespace, and until the whole change is known to be allowed. */
    readonly afterGuards: Scope;
    readonly transition: pulumi.Output<Transition>;
    private readonly record: k8s.core.v1.ConfigMap;
    private readonly annotations: Record<string, pulumi.Input<string>>;

    constructor(
        root: Scope & { fixedNames: FixedNames },
        plane: Plane,
        { fixed, encryptionKey, ...facts }: DesiredStatus,
        firstEncryptionKey: pulumi.Input<string>,
        aliases: pulumi.ResourceOptions["aliases"],
    ) {
        const { client } = root.fixedNames;
        const guard = (transition: pulumi.Output<Transition>): Prerequisite =>
            reveal(transition).apply(async ({ problems, notes }) => {
                refuse(plane.subject, problems);
                for (const note of notes) await pulumi.log.info(note, root.parent);
                return [];
            });
        const compare = (previous: pulumi.Input<PlaneStatus>, desired: DesiredStatus): pulumi.Output<Transition> =>
            pulumi.all([previous, knownFieldsOf(desired)]).apply((both) => planTransition(...both));

        // These facts are compared first, because a new namespace would hold a new, empty record.
        const firstFacts = valueAtCreation(root, "fixed-facts", pulumi.output(fixed)).value;
        const atCreation = pulumi.output({ fixed: firstFacts, encryptionKey: firstEncryptionKey });
        this.afterFixedFacts = after(root, guard(compare(atCreation, { fixed, encryptionKey })));
        const namespace = plane.args.createNamespace === false ? [] : ensureNamespace(this.afterFixedFacts);
        const scope = after(this.afterFixedFacts, namespace);

        const name = childName(scope, ROLE);
        this.annotations = Object.fromEntries(Object.entries(facts).map(([key, fact]) => [key, derive(fact, String)]));
        const annotations = {
            [`${PREFIX}requested`]: pulumi.jsonStringify(this.annotations),
            [STACK_ANNOTATION]: stackName(),
        };
        this.record = new k8s.core.v1.ConfigMap(
            name,
            { metadata: metadataOf(scope, ROLE, { name, annotations }) },
            optionsOf(scope, { hooks: { beforeCreate: refuseRename(plane, client, aliases) } }),
        );
        this.transition = compare(this.readRecord(scope, client), facts);
        this.afterGuards = after(scope, guard(this.transition));
    }

    /** Writes some of the desired facts into the record, once the scope's prerequisites are done. */
    commit(scope: Scope, role: string, keys: (keyof RecordedFacts)[]): pulumi.Resource {
        const annotations = {
            ...Object.fromEntries(keys.map((key) => [PREFIX + key, this.annotations[key]])),
            // If the ConfigMap was deleted and has come back, its new uid makes Pulumi apply the patch again.
            [`${PREFIX}${role}-committed-to`]: this.record.metadata.uid,
            ...FORCE,
        };
        return new k8s.core.v1.ConfigMapPatch(
            childName(scope, `${ROLE}-${role}`),
            { metadata: { name: childName(scope, ROLE), namespace: scope.namespace, annotations } },
            optionsOf(scope, { deletedWith: this.record }),
        );
    }

    /** The ConfigMap's outputs date from its last update, which came before that run's commits, so it is read anew. */
    private readRecord(scope: Scope, client: ClusterClient): pulumi.Output<RecordedFacts> {
        const [{ id, metadata }, name] = [this.record, childName(scope, ROLE)];
        const live = pulumi.all([id, scope.namespace]).apply(async ([knownId, namespace]) => {
            if (isMocked()) return metadata.annotations;
            const found = await client.lookUp({ apiVersion: "v1", kind: "ConfigMap", metadata: { name, namespace } });
            if (!found.failure) return found.live?.metadata?.annotations ?? metadata.annotations;
            return k8s.core.v1.ConfigMap.get(`${name}-live`, knownId, { parent: scope.parent }).metadata.annotations;
        });
        const keys = Object.keys(recordedFacts.shape);
        return pulumi
            .output(live)
            .apply((found) => recordedFacts.parse(Object.fromEntries(keys.map((key) => [key, found?.[PREFIX + key]]))));
    }
}

/** Leaves out the fields that a preview does not know yet, so that the others are still checked. */
async function knownFieldsOf(desired: DesiredStatus): Promise<PlaneStatus> {
    const entries = Object.entries(desired).map(async ([field, value]) => [field, await valueIfKnown(value)]);
    return Object.fromEntries(await Promise.all(entries));
}
