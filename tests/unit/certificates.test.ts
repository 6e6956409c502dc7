import assert from "node:assert/strict";
import { upgradeProblems } from "../../components/control-plane/lifecycle/upgrades";
import { planPki } from "../../components/pki/plan";
import { issue, newKey } from "./support/authorities";
import { itRefuses } from "./support/problems";
import { render } from "./support/render";
import { AUTHORITY } from "./support/samples";

const withCa = (ca: object) => ({ certificates: { ca } });

describe("a supplied CA", () => {
    itRefuses([
        [
            "another key",
            withCa({ ...AUTHORITY, privateKey: newKey() }),
            "certificates.ca.privateKey",
            /does not belong/,
        ],
        ["a leaf", withCa(issue("leaf", { address: "192.0.2.1" })), "certificates.ca.certificate", /is not a CA/],
        ["an expired one", withCa(issue("old", { days: -1 })), "certificates.ca.certificate", /expired on/],
        [
            "a file name",
            withCa({ ...AUTHORITY, certificate: "ca.crt" }),
            "certificates.ca.certificate",
            /PEM text itself/,
        ],
        [
            "a window as long as the validity",
            { certificates: { validityHours: 9, renewBeforeHours: 9 } },
            "certificates.renewBeforeHours",
            /every up would renew/,
        ],
    ]);

    it("signs with an intermediate in any order and spelling, and exports the chain", async () => {
        const { certificate, privateKey } = issue("middle", { issuer: AUTHORITY, privateKey: newKey("rsa") });
        const plane = await render(
            withCa({ certificate: ` ${AUTHORITY.certificate}${certificate}`.replaceAll("\n", "\r\n"), privateKey }),
        );
        assert.equal(plane.certificate("karmada-admin").issuer, certificate);
        assert.equal(plane.outputs.caCertificate, certificate + AUTHORITY.certificate);
        assert.doesNotMatch(JSON.stringify(plane.resources.map(({ visibleInputs }) => visibleInputs)), /PRIVATE KEY/);
    });
});

describe("an upgrade", () => {
    const refused = (version: string, kubernetesVersion = "v1.33.5") =>
        upgradeProblems({ version: "v1.16.8", kubernetesVersion: "v1.33.5" }, { version, kubernetesVersion })
            .map(({ path, message }) => `${path} ${message}`)
            .join();

    it("may take the next minor or a later patch", () => assert.equal(refused("v1.17.0", "v1.33.10"), ""));
    it("may not skip a minor of Karmada", () =>
        assert.match(refused("v1.18.2"), /^version skips a minor.*1\.17 release first/));
    it("may not skip a minor of Kubernetes", () =>
        assert.match(refused("v1.16.8", "v1.35.2"), /^kubernetesVersion skips/));
    it("may not go back a patch", () => assert.match(refused("v1.16.7"), /^version is older/));
});

describe("the plan of a PKI", () => {
    it("has one leaf for each holder and kind, and only the CAs that are needed", () => {
        const { authorities, leaves } = planPki([
            { name: "a", files: ["client.key", "client.crt", "token.pub"] },
            { name: "b", files: ["client.crt", "front-proxy-ca.crt"], user: "someone" },
            { name: "admin", files: ["admin.crt"], user: "ignored" },
        ]);
        assert.deepEqual(authorities, ["ca", "front-proxy-ca"]);
        assert.deepEqual(
            leaves.map(({ role, commonName }) => `${role} ${commonName}`),
            ["a-client system:karmada:a", "b-client someone", "admin system:admin"],
        );
    });
});
