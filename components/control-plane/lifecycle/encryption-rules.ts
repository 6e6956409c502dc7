// The rules of `planTransition` for the encryption keys. No server may meet an object that it cannot decrypt.
import { EncryptedKinds } from "../../pki/encryption";
import { Problem, problemIf } from "../../validation/problems";
import { keysAreSettled } from "./rotation-rules";
import { RecordedFacts } from "./status";

const listOfKeys = (keys: string | undefined): string[] => keys?.split(",") ?? [];

/**
 * Servers restart one by one, so a change from the key A to the key B takes three runs. The first key of a list writes.
 *
 * 1. `A` to `A,B`: every server learns to read B. Until that has finished, B may not write.
 * 2. `A,B` to `B,A`: the objects are rewritten with B. Until that has finished, A may not be dropped.
 * 3. `B,A` to `B`.
 */
export function encryptionKeyProblems(previous: RecordedFacts, desired: RecordedFacts): Problem[] {
    if (!previous.encryptionKeys || !desired.encryptionKeys) return [];
    const [finished, wanted] = [previous, desired].map(({ encryptionKeys }) => listOfKeys(encryptionKeys));
    const started = listOfKeys(previous.encryptionKeysStarted ?? previous.encryptionKeys);
    // Only a key in both lists can have encrypted anything, except in a new plane that starts on earlier data.
    const inUse = previous.version ? finished.filter((key) => started.includes(key)) : started;
    // After a killed run, some API servers may lack any key other than those that write.
    const mayWrite = keysAreSettled(previous) ? inUse : [finished[0], started[0]];
    if (!mayWrite.includes(wanted[0])) {
        const message =
            "is not the key that the plane writes with, nor one that it has finished adding, so its data would be lost. The encryptionKey output has the present key. Set it back. To change the key, first add the new one to encryption.readKeys, in an `up` of its own.";
        return [{ path: "encryption.key", message }];
    }
    return inUse.flatMap((key) =>
        problemIf(!wanted.includes(key) && (key === finished[0] || !keysAreSettled(previous)), {
            path: "encryption.readKeys",
            message: `lacks a key that objects may still be encrypted with (${key}). List it there until an \`up\` has succeeded in rewriting all objects with encryption.key.`,
        }),
    );
}

/** Servers restart one by one, so all of them must be able to decrypt a kind before any of them encrypts it. */
export function encryptedKinds(previous: RecordedFacts, { encrypts = "everything" }: RecordedFacts): EncryptedKinds {
    const decryptsOnlySecrets = previous.version !== undefined && previous.encrypts === undefined;
    return decryptsOnlySecrets && encrypts === "everything" ? "Secrets" : encrypts;
}

export function encryptionNotes(previous: RecordedFacts, desired: RecordedFacts): string[] {
    if (!previous.version) return [];
    return [...formNotes(previous, desired), ...keyNotes(previous, desired)];
}

function formNotes(previous: RecordedFacts, desired: RecordedFacts): string[] {
    const encrypts = encryptedKinds(previous, desired);
    if (!desired.encrypts || encrypts === previous.encrypts) return [];
    const replaced = desired.etcdEndpoints
        ? "Afterwards, compact and defragment your etcd, whose files keep the replaced values until then."
        : "It removes the replaced values from etcd's database, but not from earlier snapshots.";
    const notes: Record<EncryptedKinds, string> = {
        nothing: "Encryption is off, so a Job stores every object in etcd in clear, Secrets included.",
        Secrets:
            "Only Secrets are encrypted in etcd, and not their copies in Works. Encrypting every kind takes two runs of `up`. This one gives the servers the keys. Run `up` once more afterwards, with no edit.",
        everything: `From this run on, every kind is encrypted in etcd, and a Job rewrites the stored objects. ${replaced}`,
    };
    return [notes[encrypts]];
}

function keyNotes(previous: RecordedFacts, desired: RecordedFacts): string[] {
    if (!previous.encryptionKeys || !desired.encryptionKeys) return [];
    const [finished, wanted] = [previous, desired].map(({ encryptionKeys }) => listOfKeys(encryptionKeys));
    const rewrite = `The encryption key changes from ${finished[0]} to ${wanted[0]}, and a Job rewrites all objects.`;
    const dropped = finished.filter((key) => !wanted.includes(key));
    return [
        ...(finished[0] === wanted[0] ? [] : [rewrite]),
        ...dropped.map(
            (key) =>
                `The encryption key ${key} is dropped. Keep a copy for as long as you keep snapshots that need it.`,
        ),
    ];
}
