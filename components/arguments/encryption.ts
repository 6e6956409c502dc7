import type * as pulumi from "@pulumi/pulumi";
import { decodeBase64, isPath, pathProblem } from "../validation/file-content";
import { boolean, matching, oneOf, textAs } from "../validation/scalars";
import { block, input, list, Schema, secret } from "../validation/shapes";

export const EncryptionProvider = {
    /** XSalsa20 and Poly1305, with a key of 32 bytes. The package writes with this provider. */
    Secretbox: "secretbox",
    /** AES in CBC mode. */
    AesCbc: "aescbc",
    /** AES in GCM mode. */
    AesGcm: "aesgcm",
} as const;
/** A provider in Kubernetes' EncryptionConfiguration. */
export type EncryptionProvider = (typeof EncryptionProvider)[keyof typeof EncryptionProvider];

/** A key that decrypts objects, but encrypts none. */
export interface ReadKeyArgs {
    /** The key, in base64. */
    key: pulumi.Input<string>;
    /** For a key of another installer: its name in that EncryptionConfiguration. Default: a name derived from the key. */
    name?: string;
    /** For a key of another installer: its provider in that EncryptionConfiguration. Default: `secretbox`. */
    provider?: EncryptionProvider;
}

/** Encryption of Karmada's objects in etcd. */
export interface EncryptionArgs {
    /** Whether objects are encrypted. After a change, a Job rewrites those that are stored. Default: true. */
    enabled?: boolean;
    /** The key, as `openssl rand -base64 32` prints it. A new key must be in `readKeys` first. Default: a generated key. */
    key?: pulumi.Input<string>;
    /** Keys that only decrypt. After a change of `key`, and on earlier data, a Job rewrites all objects with `key`. */
    readKeys?: ReadKeyArgs[];
}

/** A schema for a key in base64 that has one of the given lengths in bytes. */
function keyOf(...lengths: number[]): Schema<pulumi.Input<string>> {
    const isKey = (text: string): boolean =>
        /^[A-Za-z0-9+/]+={0,2}$/.test(text) && lengths.includes(Buffer.from(text, "base64").length);
    const rule = (text: string): string => {
        if (isKey(decodeBase64(text))) {
            return "is a key that was encoded in base64 twice, as in a Secret's data. Decode it once with `base64 --decode`.";
        }
        const wrongLength = `is not ${lengths.join(" or ")} bytes in base64. Make one with \`openssl rand -base64 32\`.`;
        return isPath(text) ? pathProblem("key") : wrongLength;
    };
    return input(
        secret(textAs(rule, (text) => (isKey(text) ? Buffer.from(text, "base64").toString("base64") : undefined))),
    );
}

const readKeySchema = block<ReadKeyArgs>(
    {
        key: keyOf(16, 24, 32),
        name: matching(/^[^\s:,]+$/, "is not the name of a key. Give it without spaces, colons and commas."),
        provider: oneOf(EncryptionProvider),
    },
    ["key"],
);

/** @internal */
export const encryptionSchema = block<EncryptionArgs>({
    enabled: boolean,
    key: keyOf(32),
    readKeys: secret(list(readKeySchema)),
});
