import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import { EncryptionArgs } from "../arguments/security";
import { sha256 } from "../inputs/digest";
import { whenMocked } from "../inputs/mocks";
import { childName } from "../resources/names";
import { protectionOf, Scope } from "../resources/scope";
import { valueAtCreation } from "../resources/value-at-creation";
import { KeyRing, ringOf } from "./key-rings";

/** The keys for Secrets in etcd, each in base64. They exist even while encryption is off. */
export interface EncryptionRing extends KeyRing<pulumi.Output<string>> {
    enabled: boolean;
}

/** The API server stores this name in clear before each encrypted value, so a snapshot tells which key it needs. */
export const encryptionKeyName = (key: string): string => `key-${sha256(key).slice(0, 16)}`;

/** The active key is the one that the plane was created with, given or generated. */
export function createEncryptionRing(scope: Scope, { key, enabled = true }: EncryptionArgs = {}): EncryptionRing {
    const [role, protection] = ["encryption-key", protectionOf(scope)];
    const generated = new random.RandomBytes(
        childName(scope, role),
        { length: 32 },
        { parent: scope.parent, ...protection },
    );
    const offered = pulumi.secret(key ?? whenMocked(generated.base64, ""));
    const first = valueAtCreation(scope, role, offered, {
        additionalSecretOutputs: ["input", "output"],
        ...protection,
    });
    return { ...ringOf(pulumi.secret(first.value)), enabled };
}

/** The API server writes with the first provider and reads with any, so switching either way loses nothing. */
export function encryptionConfiguration({ accepted, enabled }: EncryptionRing): pulumi.Output<string> {
    return pulumi.all(accepted).apply((secrets) => {
        const keys = secrets.map((secret) => ({ name: encryptionKeyName(secret), secret }));
        const providers = [{ secretbox: { keys } }, { identity: {} }];
        return JSON.stringify({
            apiVersion: "apiserver.config.k8s.io/v1",
            kind: "EncryptionConfiguration",
            resources: [{ resources: ["secrets"], providers: enabled ? providers : providers.reverse() }],
        });
    });
}
