import assert from "node:assert/strict";
import { createPublicKey } from "node:crypto";
import { recordProblems } from "../../components/control-plane/guards";
import { fixedFactProblems } from "../../components/control-plane/lifecycle/fixed-rules";
import { resolvePlane } from "../../components/control-plane/settings";
import { activityProblems, staleCopyProblems } from "../../components/control-plane/takeover/activity";
import { copyProblems, differences } from "../../components/control-plane/takeover/comparison";
import { readImports } from "../../components/control-plane/takeover/imports";
import { oldDeploymentName } from "../../components/control-plane/takeover/installers";
import { oldAgentProblems, omittedSettingProblems } from "../../components/member/foreign-cluster";
import { issue, newKey } from "./support/authorities";
import { itRefuses, problemsOf } from "./support/problems";
import { render } from "./support/render";
import { ENCRYPTION_KEY } from "./support/samples";

const takeOver = { installer: "Helm" };
const external = { endpoints: ["https://etcd:2379"], secretName: "etcd" };

function deployment(tag: string, ...command: string[]): any {
    const container = {
        image: `example.com:5000/part:${tag}`,
        command,
        volumeMounts: [{ name: "pki", mountPath: "/pki/" }],
    };
    const volumes = [{ name: "pki", secret: { secretName: "old-cert" } }];
    return {
        metadata: { name: "old" },
        spec: { replicas: 0, template: { spec: { containers: [container], volumes } } },
    };
}

function installation(changes: object = {}, hasOwnEtcd = true): any {
    const deployments = { apiserver: deployment("v1.36.2"), "controller-manager": deployment("v1.19.2"), ...changes };
    return { deployments, hasOwnEtcd };
}

describe("the arguments of a takeover", () => {
    const encryption = { key: ENCRYPTION_KEY };
    const volume = { claimName: "snapshots" };
    itRefuses(
        [
            [
                "the old installation's name",
                { takeOver: { installer: "Helm", name: "fleet" } },
                "(name)",
                /Choose another name/,
            ],
            [
                "a name for karmadactl",
                { takeOver: { installer: "Karmadactl", name: "a" } },
                "takeOver.name",
                /no effect/,
            ],
            ["a CA", { takeOver, certificates: { ca: issue("own") } }, "certificates.ca", /imports the old/],
            [
                "a rotation",
                { takeOver, rotation: { generation: 2, phase: "Trust" } },
                "rotation.generation",
                /then rotate/,
            ],
            [
                "a restore",
                { takeOver, encryption, etcd: { restore: { volume, snapshot: "a" } } },
                "etcd.restore",
                /second source/,
            ],
            [
                "ephemeral storage",
                { takeOver, etcd: { storage: { ephemeral: true } } },
                "etcd.storage.ephemeral",
                /no claim/,
            ],
            ["a standby of nothing", { standby: true }, "standby", /nothing to rehearse/],
            [
                "a standby on live data",
                { takeOver, standby: true, encryption, etcd: { external } },
                "etcd.external",
                /live data/,
            ],
            [
                "a standby on a second etcd",
                { takeOver, standby: true, apiServer: { extraArgs: ["--etcd-servers-overrides=/a#https://a"] } },
                "apiServer.extraArgs[0]",
                /live data/,
            ],
            [
                "a standby's backups",
                { takeOver, standby: true, encryption, etcd: { backup: { volume } } },
                "etcd.backup",
                /real ones/,
            ],
            [
                "a standby's bad scheduler",
                { takeOver, standby: true, scheduler: { extraArgs: ["v=2"] } },
                "scheduler.extraArgs[0]",
                /flag/,
            ],
        ],
        (args) => problemsOf(args, "fleet"),
    );

    it("give a standby plane no controller and no scheduler", async () => {
        const plane = await render({ takeOver, standby: true, descheduler: {} }, { name: "fleet" });
        assert.deepEqual(
            plane
                .all("Deployment")
                .map(({ name }) => name)
                .sort(),
            ["fleet-aggregated-apiserver", "fleet-apiserver", "fleet-webhook"],
        );
        assert.equal(plane.outputs.connection.standby, true);
    });

    it("lead to each installer's names", () => {
        const name = (installer: any, name?: string) =>
            oldDeploymentName({ installer, name }, "kube-controller-manager");
        assert.deepEqual(
            [name("Karmadactl"), name("Helm", "a"), name("Operator", "a"), name("Operator", "my-karmada-1")],
            ["", "a-", "a-karmada-", "my-karmada-1-"].map((prefix) => `${prefix}kube-controller-manager`),
        );
    });
});

describe("the comparison with an old installation", () => {
    function compare([args, old]: any[]) {
        const plane = resolvePlane("fleet", { takeOver, encryption: { key: ENCRYPTION_KEY }, ...args });
        const known = { clusterDomain: "cluster.local", keyPrefix: args.etcd?.external?.keyPrefix };
        return [...copyProblems(plane, old), ...differences(plane, known, old)];
    }
    const server = (...flags: string[]) => ({ apiserver: deployment("v1.36.2", ...flags) });
    const prefixed = { ...server("--etcd-prefix=/a/"), "aggregated-apiserver": deployment("", "--etcd-prefix=/a") };

    it("accepts a later patch release", () => assert.deepEqual(compare([{}, installation()]), []));

    it("takes the release from an annotation if the tag names none", () => {
        const stated = (version: string) => {
            const metadata = { annotations: { "karmada-pulumi/version": version } };
            return compare([{}, installation({ "controller-manager": { ...deployment("latest"), metadata } })]);
        };
        assert.deepEqual(stated("v1.19.2"), []);
        assert.match(stated("v1.20.1")[0].message, /differs from v1.20.1/);
    });

    itRefuses(
        [
            ["an older patch", [{ version: "v1.19.1" }, installation()], "version", /differs from v1.19.2/],
            [
                "a newer minor release",
                [{ kubernetesVersion: "v1.37.2" }, installation()],
                "kubernetesVersion",
                /upgrade afterwards/,
            ],
            [
                "another subnet",
                [{}, installation(server("--service-cluster-ip-range=10.1.0.0/16"))],
                "apiServer.serviceSubnet",
                /10.1.0.0/,
            ],
            [
                "another issuer",
                [{}, installation(server("--service-account-issuer=https://a"))],
                "apiServer.extraArgs",
                /issuer=https:\/\/a/,
            ],
            [
                "missing keys",
                [{}, installation(server("--encryption-provider-config=/a"))],
                "encryption.readKeys",
                /name and provider/,
            ],
            [
                "missing keys for the Clusters",
                [{}, installation({ "aggregated-apiserver": deployment("", "--encryption-provider-config=/a") })],
                "encryption.readKeys",
                /name and provider/,
            ],
            [
                "a tag that names no release",
                [{}, installation({ "controller-manager": deployment("latest") })],
                "version",
                /"latest".*karmada-pulumi\/version/,
            ],
            ["a missing add-on", [{}, installation({ search: deployment("") })], "search", /APIService/],
            ["failover", [{ failover: {} }, installation()], "failover", /next `up`/],
            ["a copy of another prefix", [{}, installation(prefixed)], "takeOver", /prefix \/a,/],
            ["a copy of an external etcd", [{}, installation({}, false)], "etcd.external", /is needed/],
            [
                "an external etcd in place of a bundled one",
                [{ etcd: { external } }, installation()],
                "etcd.external",
                /Remove it/,
            ],
            [
                "a wrong prefix",
                [{ etcd: { external } }, installation(prefixed, false)],
                "etcd.external.keyPrefix",
                /"\/a"/,
            ],
            [
                "Clusters under another prefix",
                [{}, installation({ "aggregated-apiserver": prefixed["aggregated-apiserver"] })],
                "takeOver",
                /see no member/,
            ],
        ],
        compare,
    );

    it("warns of settings that would be dropped", () => {
        const old = installation({
            "controller-manager": deployment("v1.19.2", "--feature-gates=Failover=true,Unknown=true"),
            scheduler: deployment("", "--enable-scheduler-estimator=true"),
            descheduler: deployment(""),
        });
        assert.deepEqual(
            compare([{}, old]).map(({ path, isWarning }) => isWarning && path),
            ["descheduler", "scheduler.estimators", "featureGates.Failover", "featureGates.Unknown"],
        );
    });

    it("lets only a preview pass while the old installation has a pod or an operator", () => {
        const stopping = installation({ scheduler: { ...deployment(""), status: { replicas: 1 } } });
        for (const old of [stopping, { ...installation(), operator: "active" }]) {
            assert.deepEqual(
                [true, false].map((isPreview) => activityProblems(old, isPreview)[0].isWarning),
                [true, false],
            );
        }
        assert.deepEqual(activityProblems(installation(), false), []);
    });

    it("refuses a copy that is older than the old API server's last start", () => {
        const conditions = [{ type: "Available", lastTransitionTime: "2030-01-02T00:00:00Z" }];
        const old = installation({ apiserver: { status: { conditions } } });
        const copies = [undefined, "2030-01-01T00:00:00Z", "2030-01-03T00:00:00Z"];
        assert.deepEqual(
            copies.map((time) => staleCopyProblems(old, time).length),
            [0, 1, 0],
        );
    });
});

describe("the imports of a takeover", () => {
    const [ca, tokenKey] = [issue("old"), newKey("rsa")];
    const server = issue("server", { issuer: ca, address: "10.0.0.7" });
    const files = {
        "ca.crt": ca.certificate,
        "ca.key": ca.privateKey,
        "sa.key": tokenKey,
        "tls.crt": server.certificate,
        e: "e",
    };
    const old = installation({
        apiserver: deployment(
            "",
            "--service-account-signing-key-file=/pki/sa.key",
            "--tls-cert-file=/pki/tls.crt",
            ...["ca", "cert", "key"].map((kind) => `--etcd-${kind}file=/pki/e`),
        ),
        "kube-controller-manager": deployment(
            "",
            "--cluster-signing-cert-file=/pki/ca.crt",
            "--cluster-signing-key-file=/pki/ca.key",
        ),
    });
    const read = (data: any) => readImports({ readKey: async (source) => data[source!.key] }, old);

    it("hold the CA, the old names, and only the public half of the token key", async () => {
        const { imports } = await read(files);
        assert.equal(imports!.ca!.privateKey, ca.privateKey);
        assert.deepEqual(imports!.hosts, ["10.0.0.7"]);
        assert.equal(imports!.tokenPublicKey, createPublicKey(tokenKey).export({ type: "spki", format: "pem" }));
        assert.ok(!JSON.stringify(imports).includes(tokenKey.split("\n")[10]));
    });

    it("name a missing file, and a key of another CA", async () => {
        assert.match((await read({ ...files, "ca.key": undefined })).problems[0].message, /--cluster-signing-key-file/);
        assert.match((await read({ ...files, "ca.key": newKey() })).problems[0].message, /does not belong/);
    });
});

describe("a change of takeOver or standby", () => {
    const [version, helm] = ["v1.19.2", { takeOver: "Helm/karmada" }];
    const cases: [title: string, previous: object, desired: object, refusedPath?: string][] = [
        ["a takeover into a new plane", {}, { version, ...helm }],
        ["the next up of an interrupted takeover", { ...helm, etcdFormed: true }, { version, ...helm }],
        ["removing takeOver afterwards", { ...helm, version }, { version }],
        ["removing takeOver halfway", helm, { version }, "takeOver"],
        ["another installation", helm, { version, takeOver: "Helm/other" }, "takeOver"],
        ["a takeover into a plane that has served", { version }, { version, ...helm }, "takeOver"],
        ["a takeover into a plane with data", { etcdFormed: true }, { version, ...helm }, "takeOver"],
        ["a standby that goes live with a new state", { standby: true }, { version }, "standby"],
    ];
    for (const [title, previous, desired, path] of cases) {
        it(`${path ? "refuses" : "allows"} ${title}`, () => {
            assert.deepEqual(
                recordProblems({ previous, desired }).map((each) => each.path),
                path ? [path] : [],
            );
        });
    }

    it("refuses a standby that goes live, and a live plane that becomes a standby", () => {
        const problems = [...fixedFactProblems({ standby: true }, {}), ...fixedFactProblems({}, { standby: true })];
        assert.deepEqual(
            problems.map(({ path, value }) => [path, value]),
            [
                ["standby", false],
                ["standby", true],
            ],
        );
    });
});

describe("a member that takes over a Cluster", () => {
    it("must repeat the address, the proxy and the user's taints", () => {
        const taints = [
            { key: "gpu", effect: "NoSchedule" },
            { key: "cluster.karmada.io/not-ready", effect: "NoSchedule" },
        ];
        const cluster = { metadata: { name: "a" }, spec: { apiEndpoint: "https://a", proxyURL: "http://b", taints } };
        const paths = (args: any) => omittedSettingProblems(cluster, args).map(({ path }) => path);
        assert.deepEqual(paths({}), ["apiEndpoint", "proxyUrl", "taints"]);
        assert.deepEqual(paths({ apiEndpoint: "https://a", proxyUrl: "http://b", taints: [taints[0]] }), []);
    });

    it("waits for the old agent of that Cluster alone", () => {
        const agent = (name: string, replicas: number) => ({
            ...deployment("", "/bin/karmada-agent", `--cluster-name=${name}`),
            status: { replicas },
        });
        assert.deepEqual(
            [agent("a", 1), agent("a", 0), agent("b", 1)].map((each) => oldAgentProblems("a", [each], false).length),
            [1, 0, 0],
        );
    });
});
