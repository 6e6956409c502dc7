import assert from "node:assert/strict";
import { newKey } from "./support/authorities";
import { itRefuses, problemsOf } from "./support/problems";
import { flagsOf, render, variablesOf } from "./support/render";
import { AUTHORITY, ENCRYPTION_KEY, SAMPLES } from "./support/samples";

const keyed = (etcd: object) => ({ encryption: { key: ENCRYPTION_KEY }, etcd });
const volume = { claimName: "snapshots" };
const external = { endpoints: ["https://etcd.example:2379"], secretName: "etcd" };
const pem = {
    endpoints: external.endpoints,
    caCertificate: AUTHORITY.certificate,
    clientCertificate: AUTHORITY.certificate,
};

describe("etcd", () => {
    itRefuses([
        ["a backup under a generated key", { etcd: { backup: { volume } } }, "etcd.backup", /Set encryption.key/],
        ["a backup with no place", keyed({ backup: {} }), "etcd.backup", /either s3 or volume/],
        ["a backup with two places", keyed({ backup: { volume, s3: { bucket: "ab" } } }), "etcd.backup", /exactly one/],
        [
            "half of the S3 credentials",
            keyed({ backup: { s3: { bucket: "ab", accessKeyId: "id" } } }),
            "etcd.backup.s3.secretAccessKey",
            /both/,
        ],
        [
            "an hour that no day has",
            keyed({ backup: { volume, schedule: "0 24 * * *" } }),
            "etcd.backup.schedule",
            /cron/,
        ],
        [
            "a snapshot with a path",
            keyed({ restore: { volume, snapshot: "../a.db" } }),
            "etcd.restore.snapshot",
            /only the name/,
        ],
        [
            "a restore into throwaway storage",
            keyed({ storage: { ephemeral: true }, restore: { volume, snapshot: "a.db" } }),
            "etcd.restore",
            /ephemeral/,
        ],
        ["a quota that the volume cannot defragment", { etcd: { quota: "6Gi" } }, "etcd.quota", /half of/],
        ["bundled settings beside an external one", { etcd: { external, replicas: 3 } }, "etcd.replicas", /bundled/],
        [
            "an external one with no endpoint",
            { etcd: { external: { ...external, endpoints: [] } } },
            "etcd.external.endpoints",
            /at least one/,
        ],
        ["an external one with no client key", { etcd: { external: pem } }, "etcd.external.clientKey", /missing/],
        [
            "an external one with the wrong key",
            { etcd: { external: { ...pem, clientKey: newKey() } } },
            "etcd.external.clientKey",
            /does not belong/,
        ],
    ]);

    it("takes the usual cron schedules", () => {
        for (const schedule of ["@daily", "*/15 0-6,22 1 JAN mon-fri", " 0  3 * * 0 "])
            assert.deepEqual(problemsOf({ etcd: { defragmentation: { schedule } } }), []);
    });

    it("has a quota that fits its volume", async () => {
        assert.equal(
            flagsOf((await render({ etcd: { storage: { size: "1Gi" } } })).pod("etcd").main)["quota-backend-bytes"],
            String(2 ** 28),
        );
    });

    it("gives an external one to all three clients, and makes none", async () => {
        const { pods, resources } = await render(SAMPLES["an external etcd"]);
        const clients = pods.filter(({ main }) => flagsOf(main)["etcd-servers"] === "https://etcd.example:2379");
        assert.deepEqual(clients.map(({ component }) => component).sort(), [
            "aggregated-apiserver",
            "apiserver",
            "search",
        ]);
        assert.deepEqual(
            resources.map(({ name }) => name).filter((name) => name.includes("etcd")),
            ["karmada-etcd-external"],
        );
    });

    it("leaves S3 to the workload's identity when it has no credentials, and keeps odd text as text", async () => {
        const { main, spec } = (
            await render(keyed({ backup: { s3: { bucket: "ab", prefix: "/$(x) 'y'/" }, serviceAccountName: "irsa" } }))
        ).pod("etcd-backup");
        const variables = variablesOf(main);
        assert.deepEqual(
            [spec.serviceAccountName, variables.RCLONE_S3_ENV_AUTH, "AWS_ACCESS_KEY_ID" in variables],
            ["irsa", "true", false],
        );
        assert.equal(variables.PLANE_STORE, ":s3:ab/$$(x) 'y'");
    });
});
