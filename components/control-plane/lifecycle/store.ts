// Keeps a plane's status from one run to the next, because a Pulumi program cannot read its own earlier state.
//
// What cannot change is kept in the stack's state. The rest is in a ConfigMap in the host, called the record. A patch adds
// annotations to it as each step of a run finishes. This file only reads and commits. `guards.ts` does the refusing.
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import { derive, reveal, valueIfKnown } from "../../inputs/inputs";
import { whenMocked } from "../../inputs/mocks";
import { describeKeys, EncryptedKinds, EncryptionRing } from "../../pki/encryption";
import { FIRST_ROTATION, formatRotation } from "../../pki/rotation";
import { FORCE, metadataOf } from "../../resources/metadata";
import { childName } from "../../resources/names";
import { optionsOf, protectionOf, Scope } from "../../resources/scope";
import { valueAtCreation } from "../../resources/value-at-creation";
import { refuse } from "../../validation/problems";
import { FACT_PREFIX, factsIn, otherRecordProblems, readRecord, RECORD, STACK_ANNOTATION, stackName } from "./record";
import { DesiredStatus, FixedFacts, RecordedFacts, ROTATION_AT_CREATION } from "./status";
import { planTransition, Transition } from "./transition";

/** What a plane was created with, from the stack's state. */
export interface FirstValues {
    fixed: pulumi.Output<FixedFacts>;
    encryptionKey: pulumi.Output<string>;
}

/** What a plane has reached, beside the part of the desired status that this run knows. */
export interface StatusPair {
    previous: RecordedFacts;
    desired: RecordedFacts;
}

export function readFirstValues(scope: Scope, { fixed }: DesiredStatus, encryption: EncryptionRing): FirstValues {
    return {
        fixed: valueAtCreation(scope, "fixed-facts", fixed, protectionOf(scope)).value,
        encryptionKey: describeKeys([encryption.first]),
    };
}

export function pairWith(
    record: pulumi.Input<RecordedFacts>,
    first: FirstValues,
    { recorded }: DesiredStatus,
): pulumi.Output<StatusPair> {
    // Leaves out the facts that a preview does not know yet, so that the others are still checked.
    const entries = Object.entries(recorded).map(async ([fact, value]) => [fact, await valueIfKnown<unknown>(value)]);
    const known: Promise<RecordedFacts> = Promise.all(entries).then(Object.fromEntries);
    return pulumi.all([record, first.fixed, first.encryptionKey, known]).apply(([facts, fixed, key, desired]) => ({
        // A missing record is no proof that any change of keys has finished, so it stands for the keys at creation.
        previous: {
            ...facts,
            rotation: facts.rotation ?? String(fixed[ROTATION_AT_CREATION] ?? formatRotation(FIRST_ROTATION)),
            encryptionKeys: facts.encryptionKeys ?? key,
        },
        desired,
    }));
}

export class StatusStore {
    readonly statuses: pulumi.Output<StatusPair>;
    readonly transition: pulumi.Output<Transition>;
    /** What the servers encrypt from this run on. */
    readonly encrypts: pulumi.Output<EncryptedKinds>;
    private readonly record: k8s.core.v1.ConfigMap;

    constructor(
        scope: Scope,
        first: FirstValues,
        private readonly desired: DesiredStatus,
    ) {
        const name = childName(scope, RECORD);
        this.record = new k8s.core.v1.ConfigMap(
            name,
            { metadata: metadataOf(scope, RECORD, { name, annotations: { [STACK_ANNOTATION]: stackName() } }) },
            // The record is never replaced. It is the first object in the host, so it also stops a replacement of all.
            optionsOf(scope, { deleteBeforeReplace: false, ...protectionOf(scope) }),
        );
        this.statuses = pairWith(this.readFacts(scope), first, desired);
        this.transition = this.statuses.apply((pair) => planTransition(pair.previous, pair.desired));
        this.encrypts = reveal(this.transition.encrypts);
    }

    /** Creates a value that differs for each change of keys, even for one that returns to earlier keys. */
    createKeyChange(scope: Scope): pulumi.Output<string> {
        const { rotation, encryptionKeys } = this.desired.recorded;
        const args = { byteLength: 8, keepers: { rotation, encryptionKeys } };
        return whenMocked(new random.RandomId(childName(scope, "key-change"), args, optionsOf(scope)).hex, "first");
    }

    /** Writes the named facts of the desired status into the record, and `more`. `role` ends the name of the patch. */
    commit(
        scope: Scope,
        role: string,
        names: (keyof RecordedFacts)[],
        more: Partial<DesiredStatus["recorded"]> = {},
    ): pulumi.CustomResource {
        const { recorded } = this.desired;
        const all = { ...recorded, rotationStarted: recorded.rotation, encryptionKeysStarted: recorded.encryptionKeys };
        const facts = [...names.map((name) => [name, all[name]] as const), ...Object.entries(more)];
        const given = facts.filter(([, value]) => value !== undefined);
        const annotations = {
            ...Object.fromEntries(given.map(([name, value]) => [FACT_PREFIX + name, derive(value, String)])),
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
