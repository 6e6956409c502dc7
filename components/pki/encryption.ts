import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import { EncryptionArgs, EncryptionProvider, ReadKeyArgs } from "../arguments/encryption";
import { sha256 } from "../inputs/digest";
import { reveal } from "../inputs/inputs";
import { whenMocked } from "../inputs/mocks";
import { childName } from "../resources/names";
import { optionsOf, protectionOf, Scope } from "../resources/scope";
import { valueAtCreation } from "../resources/value-at-creation";
import { Problem, problemIf, refuse } from "../validation/problems";
import { KeyRing } from "./types";

/** One key in the API server's EncryptionConfiguration. */
export interface EncryptionKey {
    provider: EncryptionProvider;
    name: string;
    /** The key itself, in base64. */
    secret: string;
}

/** What the servers encrypt as they write it. Whichever it is, they can decrypt every kind. */
export const ENCRYPTED_KINDS = ["nothing", "Secrets", "everything"] as const;
export type EncryptedKinds = (typeof ENCRYPTED_KINDS)[number];

/** The keys for the objects in etcd. The active key is the first accepted one. They exist even while encryption is off. */
export interface EncryptionRing extends KeyRing<pulumi.Output<EncryptionKey>> {
    encrypts: pulumi.Input<EncryptedKinds>;
    /** The key that the plane was created with, given or generated. */
    first: pulumi.Output<EncryptionKey>;
}

/** The API server stores this name in clear before each encrypted value, so a snapshot tells which key it needs. */
export const encryptionKeyName = (key: string): string => `key-${sha256(key).slice(0, 16)}`;

/** What every value that a key has encrypted starts with in etcd, after `k8s:enc:`. */
export const storedPrefixOf = ({ provider, name }: EncryptionKey): string => `${provider}:v1:${name}`;

/** Stands for the keys in the plane's record: a list of public texts, one for each key, separated by commas. */
export function describeKeys(keys: pulumi.Output<EncryptionKey>[]): pulumi.Output<string> {
    const describe = (key: EncryptionKey): string => {
        const ownName = encryptionKeyName(key.secret);
        return key.provider === "secretbox" && key.name === ownName ? ownName : `${storedPrefixOf(key)}:${ownName}`;
    };
    return reveal(pulumi.all(keys).apply((known) => [...new Set(known.map(describe))].join(",")));
}

/** The role of the Stash that holds the key with which a plane was created. */
export const KEY_ROLE = "encryption-key";

export function createEncryptionRing(scope: Scope, subject: string, args: EncryptionArgs = {}): EncryptionRing {
    const { key, enabled = true, readKeys = [] } = args;
    const [role, protection] = [KEY_ROLE, protectionOf(scope)];
    const generated = new random.RandomBytes(childName(scope, role), { length: 32 }, optionsOf(scope, protection));
    const offered = pulumi.secret(key ?? whenMocked(generated.base64, ""));
    const stash = valueAtCreation(scope, role, offered, {
        additionalSecretOutputs: ["input", "output"],
        ...protection,
    });
    const complete = ({ key: given, name, provider = "secretbox" }: ReadKeyArgs): pulumi.Output<EncryptionKey> =>
        pulumi.secret(given).apply((secret) => ({ provider, name: name ?? encryptionKeyName(secret), secret }));
    const active = complete({ key: key ?? stash.value });
    const forReading = readKeys.map((each, index) =>
        complete(each).apply((known) => {
            refuse(subject, readKeyProblems({ ...each, key: known.secret }, index));
            return known;
        }),
    );
    const encrypts = enabled ? "everything" : "nothing";
    return { active, accepted: [active, ...forReading], encrypts, first: complete({ key: stash.value }) };
}

/** A key that comes from another resource passes here, and is checked again once it is known. */
export function readKeyProblems({ key, provider = "secretbox" }: ReadKeyArgs, index: number): Problem[] {
    return problemIf(provider === "secretbox" && typeof key === "string" && Buffer.from(key, "base64").length !== 32, {
        path: `encryption.readKeys[${index}].key`,
        message: "is not 32 bytes, which secretbox needs. For an AES key, set provider to aescbc or aesgcm.",
    });
}

/**
 * A server writes with the first provider and reads with any, so switching either way loses nothing.
 *
 * Every kind is encrypted, because any can hold a secret: a Deployment in its variables, a custom resource anywhere,
 * a Work in its copy of either, and a binding or an Event in an error that quotes the value.
 */
export function encryptionConfiguration({ accepted, encrypts }: EncryptionRing): pulumi.Output<string> {
    return pulumi.all([pulumi.all(accepted), encrypts]).apply(([keys, kinds]) => {
        const ciphers = keys.map(({ provider, name, secret }) => ({ [provider]: { keys: [{ name, secret }] } }));
        const rule = (resource: string, writes: boolean): object => ({
            resources: [resource],
            providers: writes ? [...ciphers, { identity: {} }] : [{ identity: {} }, ...ciphers],
        });
        const forSecrets = kinds === "Secrets" ? [rule("secrets", true)] : [];
        return JSON.stringify({
            apiVersion: "apiserver.config.k8s.io/v1",
            kind: "EncryptionConfiguration",
            resources: [...forSecrets, rule("*.*", kinds === "everything")],
        });
    });
}
