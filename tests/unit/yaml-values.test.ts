// Each value here is what Pulumi hands to a program for the unquoted YAML beside it. tests/e2e/configuration.test.ts
// checks a sample of them with the real CLI.
import assert from "node:assert/strict";
import { resolvePlane } from "../../components/control-plane/settings";
import { resolveEstimator } from "../../components/estimator/settings";
import { resolveMember } from "../../components/member/settings";
import { issue } from "./support/authorities";
import { itRefuses, problemsOf, refusalOf, warningsOf } from "./support/problems";
import { ENCRYPTION_KEY } from "./support/samples";

const clean = (args: unknown): any => resolvePlane("karmada", args).args;
const base64 = (text: string) => Buffer.from(text).toString("base64");
const oidc = (fields: object) => ({
    apiServer: { oidc: { issuerUrl: "https://a.example", clientId: "a", ...fields } },
});
const backup = (fields: object) => ({
    encryption: { key: ENCRYPTION_KEY },
    etcd: { backup: { s3: { bucket: "backups" }, ...fields } },
});
const external = (fields: object) => ({
    etcd: { external: { endpoints: ["https://a.example"], ...fields } },
    encryption: { enabled: false },
});
const controlPlane = { kubeconfig: "{}", clusterIdentifier: "a", version: "v1.18.4" };
const memberProblems = (fields: object) =>
    refusalOf(() => resolveMember("east", { controlPlane, apiEndpoint: "https://a.example", ...fields }))?.problems ??
    [];

describe("an unquoted value where text belongs", () => {
    const places: [path: string, args: (value: unknown) => object][] = [
        ["namespace", (value) => ({ namespace: value })],
        ["defaults.podLabels.a", (value) => ({ defaults: { podLabels: { a: value } } })],
        ["defaults.podAnnotations.a", (value) => ({ defaults: { podAnnotations: { a: value } } })],
        ["defaults.env[0].value", (value) => ({ defaults: { env: [{ name: "A", value }] } })],
        ["apiServer.oidc.clientId", (value) => oidc({ clientId: value })],
        [
            "apiServer.audit.rules[0].users[0]",
            (value) => ({ apiServer: { audit: { rules: [{ level: "None", users: [value] }] } } }),
        ],
        ["apiServer.bindAddress", (value) => ({ apiServer: { bindAddress: value } })],
        ["etcd.backup.s3.prefix", (value) => backup({ s3: { bucket: "backups", prefix: value } })],
        [
            "etcd.backup.s3.accessKeyId",
            (value) => backup({ s3: { bucket: "backups", accessKeyId: value, secretAccessKey: "a" } }),
        ],
        ["crds.sha256", (value) => ({ crds: { sha256: value } })],
        ["version", (value) => ({ version: value })],
    ];
    const changed: [typed: string, arrives: unknown][] = [
        ["007", 7],
        ["True", true],
        ["1.10", 1.1],
        ["12345678901234567890", 12345678901234567000],
        ["1234e56", 1.234e59],
        ["2030-01-31", "2030-01-31 00:00:00 +0000 UTC"],
        ["2030-01-31T12:00:00.5+02:00", "2030-01-31 12:00:00.5 +0200 +0200"],
        ["[::1]", ["::1"]],
        ['{"a": "b"}', { a: "b" }],
    ];
    for (const [path, args] of places) {
        itRefuses(changed.map(([typed, arrives]) => [`${typed} as ${path}`, args(arrives), path, /in quotes/]));
    }

    itRefuses([
        ["a checksum of zeros", { crds: { sha256: 0 } }, "crds.sha256", /in quotes/],
        ["null as a label", { defaults: { podLabels: { a: null } } }, "defaults.podLabels.a", /in quotes/],
    ]);

    it("does not concern quantities, whose spelling changes nothing", () => {
        const { defaults } = clean({ defaults: { resources: { limits: { cpu: 0.5, memory: 1e9 } } } });
        assert.deepEqual(defaults.resources.limits, { cpu: "0.5", memory: "1000000000" });
    });
});

describe("an empty YAML block", () => {
    for (const empty of [null, ""]) {
        it(`switches an add-on on when it arrives as ${JSON.stringify(empty)}`, () => {
            assert.ok(resolvePlane("karmada", { search: empty }).parts.some(({ name }) => name === "search"));
        });
    }

    it("leaves out a list, a map or a single value", () => {
        const defaults = { podLabels: null, env: null, podSecurityContext: null };
        assert.deepEqual(clean({ allowedPorts: null, namespace: null, defaults }), { defaults: {} });
    });

    itRefuses([["a switch in place of a block", { search: false }, "search", /\{ enabled: false \}/]]);
});

describe("a time", () => {
    const token = (expiresAt: unknown) => ({ bootstrapToken: { expiresAt } });
    const impossible = [
        "2030-02-31T12:00:00Z",
        "2030-02-29T12:00:00Z",
        "2030-04-31 12:00:00+0200",
        "2030-01-31T25:00:00Z",
    ];
    itRefuses(impossible.map((time) => [time, token(time), "bootstrapToken.expiresAt", /calendar/]));

    const noon = [
        "2032-02-29T12:00:00Z",
        "2032-02-29 14:00:00+0200",
        "2032-02-29T07:00:00.250-05:00",
        "2032-02-28T24:00:00-12:00",
        "2032-02-29 12:00:00 +0000 UTC",
        "2032-02-29 14:00:00 +0200 +0200",
        "2032-02-29 13:00:00 +0100 CET",
        new Date("2032-02-29T12:00:00Z"),
    ];
    for (const time of noon) {
        it(`is read from the ${typeof time} ${JSON.stringify(time)}`, () => {
            assert.equal(clean(token(time)).bootstrapToken.expiresAt, "2032-02-29T12:00:00Z");
        });
    }
});

describe("a cron schedule", () => {
    const never = ["0 0 30 2 *", "0 0 31 4,6,sep,NOV ?", "0 0 30-31 feb */1", "0 0 31 2-6/2 *", "0 0 31 9/2 *"];
    const warningsAbout = (schedule: string) =>
        warningsOf(() => assert.deepEqual(problemsOf(backup({ schedule })), []));

    // These are a common way to say "only on demand".
    for (const schedule of never) {
        it(`gets a warning as ${schedule}`, async () => {
            assert.match((await warningsAbout(schedule)).join(), /etcd\.backup\.schedule = .*never runs/);
        });
    }

    // With a weekday, cron runs on the day of the month or on that weekday.
    for (const schedule of [
        "0 0 29 2 *",
        "0 0 31 * *",
        "0 0 30 2 mon",
        "0 0 30 2 */2",
        "0 0 31,1 2 *",
        "0 0 31 2/3 *",
    ]) {
        it(`may be ${schedule}`, async () => assert.deepEqual(await warningsAbout(schedule), []));
    }
});

describe("a certificate, key or kubeconfig in the wrong form", () => {
    const { certificate, privateKey } = issue("own");
    const forms: [title: string, change: (pem: string) => string, message: RegExp][] = [
        ["in base64", base64, /is base64.*base64 --decode/],
        ["in wrapped base64", (pem) => base64(pem).replace(/.{76}/g, "$&\r\n"), /is base64/],
        ["in base64 twice", (pem) => base64(base64(pem)), /is base64.*twice/],
        ["in base64 behind its field's name", (pem) => `tls.crt: ${base64(pem)}`, /is base64/],
        ["in base64 behind a comment", (pem) => base64(`Bag Attributes\n${pem}`), /is base64/],
        ["without its first and last lines", (pem) => pem.replace(/-----.*-----/g, ""), /is base64.*BEGIN/],
        ["as a path", () => "/etc/karmada/pki/ca.crt", /path of a file/],
        ["as a file name", () => "ca.pem", /path of a file/],
        ["as a Windows path", () => "C:\\pki\\ca", /path of a file/],
    ];
    const tls = { caCertificate: certificate, clientCertificate: certificate, clientKey: privateKey };
    const ca = (fields: object) => ({ certificates: { ca: { certificate, privateKey, ...fields } } });
    for (const [title, change, message] of forms) {
        const [badCertificate, badKey] = [change(certificate), change(privateKey)];
        // prettier-ignore
        itRefuses([
            [`a CA ${title}`, ca({ certificate: badCertificate }), "certificates.ca.certificate", message],
            [`a CA's key ${title}`, ca({ privateKey: badKey }), "certificates.ca.privateKey", message],
            [`an issuer's CA ${title}`, oidc({ caCertificate: badCertificate }), "apiServer.oidc.caCertificate", message],
            [`etcd's client key ${title}`, external({ ...tls, clientKey: badKey }), "etcd.external.clientKey", message],
        ]);
        itRefuses(
            [[`a member's CA ${title}`, { caCertificate: badCertificate }, "caCertificate", message]],
            memberProblems,
        );
    }

    itRefuses([
        [
            "an encryption key in base64 twice",
            { encryption: { key: base64(ENCRYPTION_KEY) } },
            "encryption.key",
            /twice/,
        ],
        ["the same with a line end", { encryption: { key: base64(`${ENCRYPTION_KEY}\n`) } }, "encryption.key", /twice/],
        ["an encryption key's path", { encryption: { key: "./encryption.key" } }, "encryption.key", /path of a file/],
    ]);

    const kubeconfig = "apiVersion: v1\nkind: Config\nclusters:\n- name: east\n";
    itRefuses(
        [
            ["a kubeconfig in base64", base64(kubeconfig), "memberKubeconfig", /is base64/],
            ["a JSON kubeconfig in base64", base64('{"clusters":[]}'), "memberKubeconfig", /is base64/],
            ["a kubeconfig's path", "~/.kube/config", "memberKubeconfig", /path of a file/],
        ],
        (memberKubeconfig) =>
            refusalOf(() => resolveEstimator("east", { controlPlane, clusterName: "east", memberKubeconfig }))
                ?.problems ?? [],
    );

    it("shows no part of a key that was given as a certificate", () => {
        for (const key of [base64(privateKey), privateKey.replace(/-----.*-----|\n/g, "")]) {
            const { message } = refusalOf(() => resolvePlane("karmada", ca({ certificate: key })))!;
            assert.ok(!message.includes(key.slice(40, 60)), message);
        }
    });
});

describe("a connection that is not verified", () => {
    const plainHttp = external({ endpoints: ["http://a.example:2379"], secretName: "etcd" });
    itRefuses([["plain HTTP to etcd", plainHttp, "etcd.external.endpoints[0]", /plain HTTP.*--client-cert-auth/]]);
    itRefuses(
        [
            ["plain HTTP to a member", { apiEndpoint: "http://a.example" }, "apiEndpoint", /plain HTTP/],
            ...["insecureSkipTLSVerification", "insecure-skip-tls-verify", "skipTlsVerify", "insecure"].map(
                (key): [string, object, string, RegExp] => [
                    key,
                    { [key]: true },
                    key.includes("-") ? `["${key}"]` : key,
                    /always checks.*caCertificate/,
                ],
            ),
        ],
        memberProblems,
    );
});
