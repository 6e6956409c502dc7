// Helpers that make a plane's certificates expire, or come close to it, without waiting.
import { X509Certificate } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./cleanup";
import { run } from "./command";
import { TestPlane } from "./plane";
import { TestStack } from "./stack";

const isLeaf = ({ type }: any) => type.endsWith(":LocallySignedCert");

/** Changes the expiry of the matching leaf certificates in Pulumi's state only. The certificates stay valid. */
export function ageLeaves(stack: TestStack, hoursLeft: number, names = /./): Promise<void> {
    const validityEndTime = new Date(Date.now() + hoursLeft * 3_600_000).toISOString();
    return stack.editState((resources) =>
        resources
            .filter((each) => isLeaf(each) && names.test(each.urn))
            .forEach(({ outputs }) => Object.assign(outputs, { validityEndTime })),
    );
}

/** Replaces each leaf certificate in the plane's Secrets with an expired copy, and restarts the pods. */
export async function expireLeaves(plane: TestPlane): Promise<void> {
    const leaves = (await plane.stack.resources()).filter(isLeaf).map(({ outputs }) => outputs);
    const [certificateFile, keyFile] = ["ca.crt", "ca.key"].map((name) => join(temporaryFolder(), name));
    const secrets = await plane.host.list("secrets");
    for (const { data } of secrets) {
        for (const [file, content] of Object.entries<string>(data)) {
            const leaf = leaves.find(({ certPem }) => certPem === atob(content));
            if (!leaf) continue;
            writeFileSync(certificateFile, leaf.caCertPem);
            writeFileSync(keyFile, JSON.parse(leaf.caPrivateKeyPem.plaintext));
            const expired = await run(["openssl", "x509", "-CA", certificateFile, "-CAkey", keyFile, "-days", "0"], {
                input: leaf.certPem,
            });
            if (Date.parse(new X509Certificate(expired).validTo) > Date.now()) throw new Error("It has not expired");
            data[file] = btoa(expired);
        }
    }
    await plane.host.kubectl("delete", "secrets", "--all");
    await plane.host.apply(
        ...secrets.map(({ metadata: { name, labels }, ...rest }) => ({ ...rest, metadata: { name, labels } })),
    );
    await plane.host.kubectl("delete", "pods", "--field-selector=status.phase=Running", "--grace-period=1");
    await ageLeaves(plane.stack, -1);
}
