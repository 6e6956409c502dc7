// Real certificate authorities, made with the openssl command.
import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface KeyPair {
    certificate: string;
    privateKey: string;
}

export function newKey(kind: "rsa" | "ec" = "ec"): string {
    const { privateKey } =
        kind === "rsa"
            ? generateKeyPairSync("rsa", { modulusLength: 2048 })
            : generateKeyPairSync("ec", { namedCurve: "P-256" });
    return privateKey.export({ type: kind === "rsa" ? "pkcs1" : "sec1", format: "pem" }).toString();
}

interface Request {
    privateKey?: string;
    days?: number;
    issuer?: KeyPair;
    /** Makes a leaf for these, such as `IP:127.0.0.1`. Without them it makes a CA. */
    names?: string;
}

export function issue(subject: string, { privateKey = newKey(), days = 3650, issuer, names }: Request = {}): KeyPair {
    const cwd = mkdtempSync(join(tmpdir(), "karmada-pulumi-"));
    const extensions = names
        ? `subjectAltName=${names}\nbasicConstraints=CA:FALSE`
        : "basicConstraints=critical,CA:TRUE\nkeyUsage=keyCertSign";
    const files = { key: privateKey, extensions, ca: issuer?.certificate ?? "", cakey: issuer?.privateKey ?? "" };
    try {
        for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
        const openssl = (args: string[], input?: string) =>
            execFileSync("openssl", args, { cwd, input, encoding: "utf8", stdio: "pipe" });
        const request = openssl(["req", "-new", "-key", "key", "-subj", `/CN=${subject}`]);
        const signer = issuer ? ["-CA", "ca", "-CAkey", "cakey"] : ["-signkey", "key"];
        return {
            privateKey,
            certificate: openssl(["x509", "-req", ...signer, "-days", String(days), "-extfile", "extensions"], request),
        };
    } finally {
        rmSync(cwd, { recursive: true });
    }
}
