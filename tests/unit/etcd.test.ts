import assert from "node:assert/strict";
import { newKey } from "./support/authorities";
import { itRefuses, problemsOf } from "./support/problems";
import { flagsOf, render, variablesOf } from "./support/render";
import { AUTHORITY, ENCRYPTION_KEY, SAMPLES } from "./support/samples";

const keyed = (etcd: object) => ({ encryption: { key: ENCRYPTION_KEY }, etcd });
const volume = { claimName: "snapshots" };
const s3 = { bucket: "ab", endpoint: "https://s3.example" };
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
        [
            "an S3 provider that rclone does not know",
            keyed({ backup: { s3: { ...s3, provider: "Minoi" } } }),
            "etcd.backup.s3.provider",
            /Did you mean "Minio"/,
        ],
        [
            "an S3 provider other than AWS with no endpoint",
            keyed({ restore: { snapshot: "a.db", s3: { bucket: "ab", provider: "GCS" } } }),
            "etcd.restore.s3.endpoint",
            /would go to AWS/,
        ],
        [
            "a CA for an S3 endpoint without TLS",
            keyed({ backup: { s3: { ...s3, endpoint: "http://s3.example", caCertificate: AUTHORITY.certificate } } }),
            "etcd.backup.s3.caCertificate",
            /https/,
        ],
        [
            "a CA for S3 that is no certificate",
            keyed({ backup: { s3: { ...s3, caCertificate: "our own CA" } } }),
            "etcd.backup.s3.caCertificate",
            /no readable certificate/,
        ],
        ["a quota that the volume cannot defragment", { etcd: { quota: "6Gi" } }, "etcd.quota", /half of/],
        ["bundled settings beside an external one", keyed({ external, replicas: 3 }), "etcd.replicas", /bundled/],
        [
            "an external one with no endpoint",
            keyed({ external: { ...external, endpoints: [] } }),
            "etcd.external.endpoints",
            /at least one/,
        ],
        ["an external one with no client key", keyed({ external: pem }), "etcd.external.clientKey", /missing/],
        [
            "an external one with the wrong key",
            keyed({ external: { ...pem, clientKey: newKey() } }),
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
            resources.filter(({ kind }) => /StatefulSet|PersistentVolumeClaim|CronJob/.test(kind)),
            [],
        );
    });

    it("checks an external one from the API server's network, with an image that the outputs name", async () => {
        const apiServer = { hostNetwork: true, nodeSelector: { role: "control" } };
        for (const [args, image] of [
            [{ ...keyed({ external }), images: { registry: "mirror.example" } }, /^mirror.example\/etcd:3\.6\./],
            [keyed({ external, image: "own.example/etcd:1" }), /^own.example\/etcd:1$/],
        ] as const) {
            const rendered = await render({ ...args, apiServer });
            const { main, spec } = rendered.pod("etcd-check");
            assert.match(main.image, image);
            assert.ok(rendered.outputs.images.includes(main.image));
            assert.deepEqual([spec.hostNetwork, spec.nodeSelector], [true, apiServer.nodeSelector]);
        }
    });

    it("gives scheduled Jobs a deadline of their own, which is never shorter by default than the plane's", async () => {
        async function limits(timeoutSeconds: number, own: object = {}): Promise<number[][]> {
            const etcd = { backup: { volume, ...own }, defragmentation: own };
            const rendered = await render({ ...keyed(etcd), timeoutSeconds });
            return ["etcd-backup", "etcd-defrag"].map((component) => [
                Number(variablesOf(rendered.pod(component).main).PLANE_TIMEOUT),
                rendered.get("CronJob", `karmada-${component}`).spec.jobTemplate.spec.activeDeadlineSeconds,
            ]);
        }
        assert.deepEqual(await limits(60), Array(2).fill([3600, 3620]));
        assert.deepEqual(await limits(5000), Array(2).fill([5000, 5020]));
        assert.deepEqual(await limits(600, { timeoutSeconds: 90 }), Array(2).fill([90, 110]));
    });

    it("keeps the key in the outputs when encryption is off, because older snapshots need it", async () => {
        const { outputs, secretOutputs } = await render({
            encryption: { enabled: false },
            etcd: { backup: { volume } },
        });
        assert.equal(outputs.encryptionKey, (await render()).outputs.encryptionKey);
        assert.ok(secretOutputs.includes("encryptionKey"));
    });

    it("refuses a generated key for any data that outlives the stack, and says how to get that key", () => {
        for (const etcd of [{ external }, { backup: { volume } }, { storage: { retainOnDelete: true } }]) {
            const [problem, ...others] = problemsOf({ etcd });
            assert.match(problem.message, /pulumi stack export --show-secrets.*Stash::karmada-encryption-key/);
            assert.deepEqual([others, problemsOf(keyed(etcd))], [[], []]);
        }
    });

    it("gives rclone the provider as rclone spells it, and any name if the image is the user's", async () => {
        async function providerOf(given: object, images?: object): Promise<string> {
            const rendered = await render({ ...keyed({ backup: { s3: given } }), images });
            return variablesOf(rendered.pod("etcd-backup").main).RCLONE_S3_PROVIDER;
        }
        assert.equal(await providerOf({ bucket: "ab" }), "AWS");
        assert.equal(await providerOf(s3), "Other");
        assert.equal(await providerOf({ ...s3, provider: "MinIO" }), "Minio");
        assert.equal(await providerOf({ ...s3, provider: "Future" }, { rclone: "rclone/rclone:2" }), "Future");
    });

    it("is ready while it is full, also without its metrics listener", async () => {
        const { main } = (await render({ etcd: { metrics: { enabled: false } } })).pod("etcd");
        assert.deepEqual(main.readinessProbe.exec.command.slice(-2), ["get", "health"]);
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
