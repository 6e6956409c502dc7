import * as pulumi from "@pulumi/pulumi";
import type { KarmadaControlPlaneArgs } from "./components/arguments/control-plane";
import { Problem, problemIf, refuse } from "./components/validation/problems";
import { isRecord } from "./components/validation/shapes";

/** The secret arguments, by config key. They have keys of their own, so that `controlPlane` stays readable in diffs. */
const SECRET_KEYS: Record<string, string> = {
    caPrivateKey: "certificates.ca.privateKey",
    encryptionKey: "encryption.key",
    etcdClientKey: "etcd.external.clientKey",
    backupSecretAccessKey: "etcd.backup.s3.secretAccessKey",
    restoreSecretAccessKey: "etcd.restore.s3.secretAccessKey",
};

/** A key that is misspelt or indented too little would otherwise be ignored, and the plane would get the defaults. */
function unknownKeyProblems({ name }: pulumi.Config): Problem[] {
    const known = ["controlPlane", ...Object.keys(SECRET_KEYS)];
    const message = `is not a key of this program. Put the plane's arguments under controlPlane. The keys are ${known.join(", ")}.`;
    return Object.keys(pulumi.runtime.allConfig()).flatMap((path) => {
        const [project, key] = path.split(":");
        return problemIf(project === name && !known.includes(key), { path, message });
    });
}

/** The root program's arguments. The component checks them, as it does any caller's. */
export function readStackConfig(config: pulumi.Config): KarmadaControlPlaneArgs {
    refuse("The stack's config", unknownKeyProblems(config));
    // An empty block in YAML reaches the program as empty text.
    let args: unknown = config.get("controlPlane")?.trim() ? config.getObject("controlPlane") : {};
    const problems: Problem[] = [];
    for (const [key, path] of Object.entries(SECRET_KEYS)) {
        const steps = path.split(".");
        const inClear = steps.reduce((value, step) => (isRecord(value) ? value[step] : undefined), args);
        const message = `is a secret. Remove it here, and set it with \`pulumi config set --secret ${key}\`.`;
        problems.push(...problemIf(inClear !== undefined, { path, message }));
        const secret = config.getSecret(key);
        if (secret) args = withValue(args, steps, secret);
    }
    refuse("The config key controlPlane", problems);
    return args as KarmadaControlPlaneArgs;
}

function withValue(block: unknown, [step, ...rest]: string[], value: unknown): unknown {
    if (step === undefined) return value;
    const fields = block || {};
    return isRecord(fields) ? { ...fields, [step]: withValue(fields[step], rest, value) } : block;
}
