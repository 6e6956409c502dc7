import type * as pulumi from "@pulumi/pulumi";
import { sha256 } from "../inputs/digest";

export const ENCRYPTION_FILE = "encryption.json";

/** It is stored in clear before each encrypted value, so a snapshot tells which key it needs. */
export const encryptionKeyName = (key: string): string => `key-${sha256(key).slice(0, 16)}`;

/** The API server writes with the first provider and reads with any, so switching either way loses nothing. */
export function encryptionConfiguration(key: pulumi.Output<string>, enabled: boolean): pulumi.Output<string> {
    return key.apply((secret) => {
        const providers = [{ secretbox: { keys: [{ name: encryptionKeyName(secret), secret }] } }, { identity: {} }];
        return JSON.stringify({
            apiVersion: "apiserver.config.k8s.io/v1",
            kind: "EncryptionConfiguration",
            resources: [{ resources: ["secrets"], providers: enabled ? providers : providers.reverse() }],
        });
    });
}
