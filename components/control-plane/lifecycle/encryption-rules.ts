// The rules of `planTransition` for the encryption keys. No API server may meet a Secret that it cannot decrypt.
import { Problem, problemIf } from "../../validation/problems";
import { keysAreSettled } from "./rotation-rules";
import { PlaneStatus } from "./status";

const listOfKeys = (keys: string | undefined): string[] => keys?.split(",") ?? [];

export function encryptionKeyProblems(previous: PlaneStatus, desired: PlaneStatus): Problem[] {
    if (!previous.encryptionKeys || !desired.encryptionKeys) return [];
    const [finished, wanted] = [previous, desired].map(({ encryptionKeys }) => listOfKeys(encryptionKeys));
    const started = listOfKeys(previous.encryptionKeysStarted ?? previous.encryptionKeys);
    // Only a key in both lists can have encrypted anything, except in a new plane that starts on earlier data.
    const inUse = previous.version ? finished.filter((key) => started.includes(key)) : started;
    // After a killed run, some API servers may lack any key other than those that write.
    const mayWrite = keysAreSettled(previous) ? inUse : [finished[0], started[0]];
    if (!mayWrite.includes(wanted[0])) {
        const message =
            "is not the key that the plane writes with, nor one that it has finished adding, so its Secrets would be lost. The encryptionKey output has the present key. Set it back. To change the key, first add the new one to encryption.readKeys, in an `up` of its own.";
        return [{ path: "encryption.key", message }];
    }
    return inUse.flatMap((key) =>
        problemIf(!wanted.includes(key) && (key === finished[0] || !keysAreSettled(previous)), {
            path: "encryption.readKeys",
            message: `lacks a key that Secrets may still be encrypted with (${key}). List it there until an \`up\` has succeeded in rewriting all Secrets with encryption.key.`,
        }),
    );
}

export function encryptionNotes(previous: PlaneStatus, desired: PlaneStatus): string[] {
    if (!previous.version || !previous.encryptionKeys || !desired.encryptionKeys) return [];
    const [finished, wanted] = [previous, desired].map(({ encryptionKeys }) => listOfKeys(encryptionKeys));
    const rewrite = `The encryption key changes from ${finished[0]} to ${wanted[0]}, and a Job rewrites all Secrets.`;
    const dropped = finished.filter((key) => !wanted.includes(key));
    return [
        ...(finished[0] === wanted[0] ? [] : [rewrite]),
        ...dropped.map(
            (key) =>
                `The encryption key ${key} is dropped. Keep a copy for as long as you keep snapshots that need it.`,
        ),
    ];
}
