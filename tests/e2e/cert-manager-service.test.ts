// The sandbox's cert-manager, tried without a plane.
import assert from "node:assert/strict";
import { X509Certificate } from "node:crypto";
import { issue } from "../unit/support/authorities";
import { useCertManager } from "./support/cert-manager";
import { Cluster } from "./support/cluster";
import { eventually } from "./support/eventually";
import { createNamespace, host } from "./support/sandbox";

const apiVersion = "cert-manager.io/v1";

function certificate(lifetime: { duration: string; renewBefore?: string }): object {
    const spec = {
        secretName: "leaf",
        commonName: "leaf",
        issuerRef: { name: "ca" },
        privateKey: { algorithm: "ECDSA" },
    };
    return { apiVersion, kind: "Certificate", metadata: { name: "leaf" }, spec: { ...spec, ...lifetime } };
}

describe("the sandbox's cert-manager", () => {
    let name: string;
    let namespace: Cluster;

    before(useCertManager);

    beforeEach(async () => {
        name = await createNamespace();
        namespace = host.in(name);
    });

    it("signs a Certificate into an existing empty Secret, and renews it", async () => {
        const authority = issue("CA");
        const stringData = { "tls.crt": authority.certificate, "tls.key": authority.privateKey };
        await namespace.apply(
            { apiVersion: "v1", kind: "Secret", metadata: { name: "ca" }, stringData },
            { apiVersion: "v1", kind: "Secret", metadata: { name: "leaf", labels: { owner: "test" } }, type: "Opaque" },
            { apiVersion, kind: "Issuer", metadata: { name: "ca" }, spec: { ca: { secretName: "ca" } } },
            certificate({ duration: "1h", renewBefore: "59m50s" }),
        );
        await namespace.kubectl("wait", "certificate/leaf", "--for=condition=Ready", "--timeout=120s");
        const first = await namespace.get("secret", "leaf");

        const renewed = await eventually(async () => {
            const secret = await namespace.get("secret", "leaf");
            assert.notEqual(secret.data["tls.crt"], first.data["tls.crt"]);
            return secret;
        });
        assert.notEqual(renewed.data["tls.key"], first.data["tls.key"]);
        for (const { data, metadata, type } of [first, renewed]) {
            assert.deepEqual(Object.keys(data), ["ca.crt", "tls.crt", "tls.key"]);
            assert.deepEqual([type, metadata.labels.owner], ["Opaque", "test"]);
            const leaf = new X509Certificate(atob(data["tls.crt"]));
            assert.ok(leaf.verify(new X509Certificate(authority.certificate).publicKey));
        }
    });

    it("refuses a Certificate that lasts less than an hour, unless its namespace switches validation off", async () => {
        const short = certificate({ duration: "59m" });
        await assert.rejects(namespace.apply(short), /duration must be greater than 1h/);
        await host.kubectl("label", "namespace", name, "cert-manager.io/disable-validation=true");
        await eventually(() => namespace.apply(short));
    });
});
