import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import { derive, reveal, valueIfKnown } from "../../inputs/inputs";
import { whenMocked } from "../../inputs/mocks";
import { EncryptedKinds } from "../../pki/encryption";
import { FIRST_ROTATION, formatRotation, withGeneration } from "../../pki/rotation";
import { FORCE, metadataOf } from "../../resources/metadata";
import { childName } from "../../resources/names";
import { ensureNamespace } from "../../resources/namespace";
import { after, optionsOf, Prerequisite, protectionOf, Scope } from "../../resources/scope";
import { valueAtCreation } from "../../resources/value-at-creation";
import { refuse } from "../../validation/problems";
import { Plane } from "../parts/part";
import { inspect, Inspection } from "../takeover/inspection";
import { FACT_PREFIX, factsIn, otherRecordProblems, readRecord, RECORD, STACK_ANNOTATION, stackName } from "./record";
import { DesiredStatus, PlaneStatus, RecordedFacts, ROTATION_AT_CREATION } from "./status";
import { planTransition, Transition } from "./transition";

/**
 * Keeps a plane's status from one run to the next, because a Pulumi program cannot read its own earlier state.
 *
 * Immutable settings are kept in the stack's state, by `valueAtCreation`. The rest is in a ConfigMap in the host, called
 * the record. A patch adds annotations to it as each step of a run finishes.
 */
export class StatusStore {
    /** A scope whose children wait for the namespace, and until the whole change is known to be allowed. */
    readonly afterGuards: Scope;
    readonly transition: pulumi.Output<Transition>;
    /** A value that differs for each change of keys, even for one that returns to earlier keys. */
    readonly keyChange: pulumi.Output<string>;
    /** What the servers encrypt from this run on. */
    readonly encrypts: pulumi.Output<EncryptedKinds>;
    /** What was found in the installation that the plane takes over. `afterGuards` waits for it. */
    readonly inspection?: pulumi.Output<Inspection>;
    private readonly record: k8s.core.v1.ConfigMap;
    private readonly annotations: Record<string, pulumi.Input<string>>;

    constructor(
        root: Scope,
        plane: Plane,
        { fixed, laterCas, rotation, encryptionKeys, ...facts }: DesiredStatus,
        firstEncryptionKey: pulumi.Input<string>,
    ) {
        const guard = (transition: pulumi.Output<Transition>): Prerequisite =>
            reveal(transition).apply(async ({ problems, notes }) => {
                refuse(plane.subject, problems);
                for (const note of notes) await pulumi.log.info(note, root.parent);
                return [];
            });
        const compare = (previous: pulumi.Input<PlaneStatus>, desired: object): pulumi.Output<Transition> =>
            pulumi.all([previous, knownFieldsOf(desired)]).apply((both) => planTransition(...both));

        const firstFacts = valueAtCreation(root, "fixed-facts", fixed, protectionOf(root)).value;
        const compareWithRecord = (record: pulumi.Input<RecordedFacts>): pulumi.Output<Transition> => {
            // A missing record is no proof that any change of keys has finished, so it stands for the keys at creation.
            const previous = pulumi.all([record, firstFacts, firstEncryptionKey]).apply(([recorded, first, key]) => ({
                ...recorded,
                rotation: recorded.rotation ?? String(first[ROTATION_AT_CREATION] ?? formatRotation(FIRST_ROTATION)),
                encryptionKeys: recorded.encryptionKeys ?? key,
            }));
            return compare(previous, { ...facts, rotation, encryptionKeys });
        };

        // Immutable settings come first. In a changed namespace, the empty record would make the plane look new.
        const name = childName(root, RECORD);
        const fixedCheck = pulumi
            .all([compare(pulumi.output({ fixed: firstFacts }), { fixed }), firstFacts])
            .apply(async ([transition, first]): Promise<Transition> => {
                if (transition.problems.length === 0) return transition;
                // This refusal ends the run, so it also lists the changes that the record forbids, if that can be read.
                const live = await readRecord(root, String(first.namespace)).catch(() => undefined);
                const others = live && (await valueIfKnown(compareWithRecord(factsIn(live.metadata?.annotations))));
                return { ...transition, problems: [...transition.problems, ...(others?.problems ?? [])] };
            });
        const afterFixedFacts = after(root, guard(fixedCheck));
        const namespace = plane.args.createNamespace === false ? [] : ensureNamespace(afterFixedFacts);
        const scope = after(afterFixedFacts, namespace);

        const requested = Object.fromEntries(Object.entries(facts).map(([key, fact]) => [key, derive(fact, String)]));
        const annotations = {
            [`${FACT_PREFIX}requested`]: pulumi.jsonStringify(requested),
            [STACK_ANNOTATION]: stackName(),
        };
        this.record = new k8s.core.v1.ConfigMap(
            name,
            { metadata: metadataOf(scope, RECORD, { name, annotations }) },
            // The record is never replaced. It is the first object in the host, so it also stops a replacement of all.
            optionsOf(scope, { deleteBeforeReplace: false, ...protectionOf(scope) }),
        );
        this.transition = compareWithRecord(this.readFacts(scope));
        const checked = guard(this.transition);
        const { takeOver } = plane.args;
        // The change is checked first, because its refusal says more than what an inspection would find.
        // A preview does not know the transition of a new plane.
        const isNew = async (): Promise<boolean> =>
            (await valueIfKnown(pulumi.output(checked).apply(() => this.transition.isNew))) ?? true;
        this.inspection = takeOver && inspect(plane, takeOver, root.cluster, isNew());
        const allowed = after(scope, checked, this.inspection?.apply(() => []) ?? []);

        // Each later CA has a Stash of its own, which is created when the CA is first trusted and deleted with it.
        const sameCas = laterCas.map(({ generation, path, identity }) => {
            const first = valueAtCreation(allowed, `${withGeneration("ca", generation)}-identity`, identity).value;
            return guard(compare(pulumi.output({ laterCas: { [path]: first } }), { laterCas: { [path]: identity } }));
        });
        this.afterGuards = after(allowed, ...sameCas);

        const keys = { rotation, encryptionKeys };
        const change = new random.RandomId(
            childName(scope, "key-change"),
            { byteLength: 8, keepers: keys },
            optionsOf(this.afterGuards),
        );
        this.keyChange = whenMocked(change.hex, "");
        this.encrypts = reveal(this.transition.encrypts);
        this.annotations = { ...requested, encrypts: this.encrypts };
        for (const [key, fact] of Object.entries({ ...keys, keyChange: this.keyChange })) {
            this.annotations[key] = this.annotations[`${key}Started`] = fact;
        }
    }

    /** Writes the named fields of the desired status into the record. `role` ends the name of the patch resource. */
    commit(scope: Scope, role: string, keys: (keyof RecordedFacts)[]): pulumi.Resource {
        const annotations = {
            ...Object.fromEntries(keys.map((key) => [FACT_PREFIX + key, this.annotations[key]])),
            // If the ConfigMap was deleted and has come back, its new uid makes Pulumi apply the patch again.
            [`${FACT_PREFIX}${role}-committed-to`]: this.record.metadata.uid,
            ...FORCE,
        };
        return new k8s.core.v1.ConfigMapPatch(
            childName(scope, `${RECORD}-${role}`),
            { metadata: { name: childName(scope, RECORD), namespace: scope.namespace, annotations } },
            optionsOf(scope, { deletedWith: this.record }),
        );
    }

    /** Reads the live ConfigMap, because its saved outputs lack the annotations that `commit` has patched in since. */
    private readFacts(scope: Scope): pulumi.Output<RecordedFacts> {
        const { id, metadata } = this.record;
        const annotations = pulumi.all([id, scope.namespace]).apply(async ([, namespace]) => {
            // Only mocks, and a provider that writes files in place of objects, give a record that has no live one.
            if (!(await scope.cluster.exists())) return metadata.annotations;
            const live = await readRecord(scope, namespace);
            refuse(scope.subject, otherRecordProblems(scope, namespace, await valueIfKnown(metadata.uid), live));
            return live?.metadata?.annotations;
        });
        return pulumi.output(annotations).apply(factsIn);
    }
}

/** Leaves out the fields that a preview does not know yet, so that the others are still checked. */
async function knownFieldsOf(desired: object): Promise<PlaneStatus> {
    const entries = Object.entries(desired).map(async ([field, value]) => [field, await valueIfKnown(value)]);
    return Object.fromEntries(await Promise.all(entries));
}
