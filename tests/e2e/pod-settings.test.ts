// Tests the effects of pod settings that only a real kubelet or volume controller can show.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { assertSettled, assertWorks, failure, host, onCleanup, sandbox, TestPlane, uniqueName } from "./support";

const SLOW_SECONDS = 120;

describe("a plane with pod settings of its own, on a volume without a class", () => {
    let plane: TestPlane;
    const inEtcd = (...command: string[]) =>
        plane.host.kubectl("exec", "karmada-etcd-0", "--container=etcd", "--", "/plane/tools/busybox", ...command);

    before(async () => {
        plane = await TestPlane.declare({
            timeoutSeconds: 900,
            defaults: {
                podSecurityContext: { runAsNonRoot: true },
                hostAliases: [
                    { ip: "192.0.2.7", hostnames: ["login.corp.test"] },
                    { ip: "192.0.2.7", hostnames: ["proxy.corp.test"] },
                ],
                dnsConfig: { searches: ["sandbox.test"], options: [{ name: "ndots", value: "2" }] },
            },
            // The size keeps the claim from binding to a volume of another test.
            etcd: { podSecurityContext: { fsGroup: 12345 }, storage: { className: "", size: "77Gi" } },
            webhook: { podSecurityContext: { runAsUser: 1000 } },
        });
    });

    it("warns at preview that an empty class is no class, and fails quickly without a volume", async () => {
        assert.match((await plane.preview()).text, /className = "": means no class here, and not the default class/);
        const started = Date.now();
        const { text } = await failure(plane.up());
        assert.match(text, /These claims stay Pending: plane-data-karmada-etcd-0/);
        assert.ok(Date.now() - started < SLOW_SECONDS * 1000);
        assert.deepEqual(await plane.host.list("statefulsets"), []);
    });

    it("starts with partial security contexts once the volume exists", async () => {
        const name = uniqueName("classless");
        const path = `${sandbox.folder}/volumes/${name}`;
        mkdirSync(path, { mode: 0o755 });
        const anyNode = { matchExpressions: [{ key: "kubernetes.io/hostname", operator: "Exists" }] };
        const spec = {
            capacity: { storage: "77Gi" },
            accessModes: ["ReadWriteOnce"],
            local: { path },
            nodeAffinity: { required: { nodeSelectorTerms: [anyNode] } },
        };
        await host.apply({ apiVersion: "v1", kind: "PersistentVolume", metadata: { name }, spec });
        // Kubernetes keeps the volume until the plane's claim is gone.
        onCleanup(() => host.kubectl("delete", "persistentvolume", name, "--wait=false"));
        await plane.up();
        await assertWorks(plane.karmada);
        assert.match(await inEtcd("id"), /uid=65532.* gid=65532.* groups=.*12345/);
        await assertSettled(plane.stack, { refresh: true });
    });

    it("gives a running pod its host aliases and resolver settings", async () => {
        assert.match(await inEtcd("cat", "/etc/hosts"), /^192\.0\.2\.7\s+login\.corp\.test\s+proxy\.corp\.test$/m);
        const resolver = await inEtcd("cat", "/etc/resolv.conf");
        assert.match(resolver, /^search .*svc\..* sandbox\.test$/m);
        assert.match(resolver, /^options ndots:2$/m);
    });

    it("lets a user that is given alone write to etcd's volume", async () => {
        await plane.up({ etcd: { ...plane.args.etcd, podSecurityContext: { runAsUser: 1000 } } });
        assert.match(await inEtcd("id"), /uid=1000/);
        await inEtcd("touch", "/plane/data/written");
    });
});

describe("a storage class that does not exist", () => {
    it("is warned of at preview and fails quickly, and the advice leads to a new claim", async () => {
        const plane = await TestPlane.declare({ timeoutSeconds: 900, etcd: { storage: { className: "gp3" } } });
        assert.match((await plane.preview()).text, /className = "gp3": is not a StorageClass of the host/);
        const started = Date.now();
        const { text } = await failure(plane.up());
        assert.ok(Date.now() - started < SLOW_SECONDS * 1000);
        const [, advised] = /`kubectl (delete pvc [^`]+)` and `pulumi refresh`/.exec(text)!;
        await host.kubectl(...advised.split(" "));
        await plane.stack.refresh();
        const preview = await plane.preview({ etcd: { storage: { className: "fast" } } });
        assert.doesNotMatch(preview.text, /className = /);
        assert.equal(preview.changes.find(({ type }) => type.endsWith(":PersistentVolumeClaim"))?.op, "create");
    });
});

describe("pod settings that the host refuses", () => {
    it("fail a preview and an up with the argument's path, before anything is created", async () => {
        const plane = await TestPlane.declare({ scheduler: { tolerations: [{ key: "a", effect: "NoShedule" }] } });
        for (const run of [() => plane.preview(), () => plane.up()]) {
            assert.match(
                (await failure(run())).text,
                /scheduler.tolerations\[0\].effect: is refused by the host.*NoSchedule/,
            );
        }
        const children = (await plane.stack.resources()).filter(({ parent }) =>
            parent?.includes("KarmadaControlPlane"),
        );
        assert.deepEqual(children, []);
    });
});
