import assert from "node:assert/strict";
import { resolvePlane } from "../../components/control-plane/settings";
import { differences } from "../../components/control-plane/takeover/comparison";
import { itRefuses } from "./support/problems";

const IMAGE_TAGS: Record<string, string> = { apiserver: "v1.36.2" };

/** Compares a plane's arguments with an old installation whose parts have these flags. */
function compare([args, flags]: [object, Record<string, string[]>]) {
    const deployments = Object.entries({ apiserver: [], "controller-manager": [], ...flags }).map(([part, given]) => {
        const container = { image: `part:${IMAGE_TAGS[part] ?? "v1.19.2"}`, command: ["/bin/part", ...given] };
        return [part, { spec: { template: { spec: { containers: [container] } } } }];
    });
    const old: any = { deployments: Object.fromEntries(deployments), hasOwnEtcd: true };
    const plane = resolvePlane("fleet", { takeOver: { installer: "Helm" }, ...args });
    return differences(plane, { clusterDomain: "cluster.local" }, old);
}
const refusals = (input: Parameters<typeof compare>[0]) => compare(input).filter(({ isWarning }) => !isWarning);

describe("the flags of an old installation", () => {
    const manager = (...flags: string[]) => ({ "controller-manager": flags });
    const login = (...flags: string[]) => ({ apiserver: ["--oidc-issuer-url=https://id.example", ...flags] });
    const oidc = (more: object, extraArgs: string[] = []) => ({
        apiServer: { oidc: { issuerUrl: "https://id.example", clientId: "karmada", ...more }, extraArgs },
    });
    const EMPTY = "--enable-empty-workload-propagation";
    const unprefixed = { usernameClaim: "email", usernamePrefix: "-" };

    // prettier-ignore
    const cases: [title: string, flags: Record<string, string[]>, wrong: object, path: string, message: RegExp, right: object][] = [
        ["empty workloads", { scheduler: [EMPTY] }, { scheduler: { extraArgs: [`${EMPTY}=false`] } }, "scheduler.extraArgs", /with --enable-empty/, { scheduler: { extraArgs: [`${EMPTY}=1`] } }],
        ["the scheduler's name", { scheduler: ["--scheduler-name", "own"] }, {}, "scheduler.extraArgs", /--scheduler-name=own/, { scheduler: { extraArgs: ["--scheduler-name=own"] } }],
        ["the scheduler's plugins", { scheduler: ["--plugins=*,-TaintToleration"] }, {}, "scheduler.extraArgs", /-TaintToleration/, { scheduler: { extraArgs: ["--plugins=-TaintToleration,*"] } }],
        ["a controller that is off", manager("--controllers=*,-namespace"), {}, "controllerManager.controllers", /-namespace/, { controllerManager: { controllers: ["-namespace", "*"] } }],
        ["a controller that is on", manager("--controllers=*"), { controllerManager: { controllers: ["*", "-binding"] } }, "controllerManager.controllers", /--controllers=\*\./, {}],
        ["skipped namespaces", manager("--skipped-propagating-namespaces=a", "--skipped_propagating_namespaces=b"), {}, "controllerManager.extraArgs", /namespaces=a --skipped.*=b/, { controllerManager: { extraArgs: ["--skipped-propagating-namespaces=b,a"] } }],
        ["skipped APIs", manager("--skipped-propagating-apis=v1/Secret"), {}, "controllerManager.extraArgs", /v1\/Secret/, { controllerManager: { extraArgs: ["--skipped-propagating-apis=v1/Secret"] } }],
        ["a feature gate", manager("--feature-gates=PropagateDeps=false"), {}, "featureGates.PropagateDeps", /has it false/, { featureGates: { PropagateDeps: false } }],
        ["a gate that a switch sets", manager("--feature-gates=WorkloadAffinity=true"), { featureGates: { AllBeta: false } }, "featureGates.WorkloadAffinity", /has it true/, { featureGates: { AllAlpha: true } }],
        ["a switch for all gates", manager("--feature-gates=AllAlpha=true"), {}, "featureGates.AllAlpha", /has it true/, { featureGates: { AllAlpha: true } }],
        ["failover by AllBeta", manager("--feature-gates=AllBeta=true"), { featureGates: { AllBeta: true } }, "featureGates.AllBeta", /Set featureGates.Failover to false/, { featureGates: { AllBeta: true, Failover: false } }],
        ["a second etcd", { apiserver: ["--etcd-servers-overrides=/secrets#https://a"] }, {}, "apiServer.extraArgs", /secrets#/, { apiServer: { extraArgs: ["--etcd-servers-overrides=/secrets#https://a"] } }],
        ["the tokens' audiences", { apiserver: ["--api-audiences=a"] }, {}, "apiServer.extraArgs", /audiences=a/, { apiServer: { extraArgs: ["--api-audiences=a"] } }],
        ["anonymous requests", { apiserver: ["--anonymous-auth=false"] }, {}, "apiServer.extraArgs", /anonymous-auth=false/, { apiServer: { extraArgs: ["--anonymous-auth=false"] } }],
        ["OIDC", login("--oidc-username-prefix=oidc:"), {}, "apiServer.oidc", /is missing/, oidc({})],
        ["the issuer as users' prefix", login(), oidc({}), "apiServer.oidc.usernamePrefix", /"https:\/\/id.example#"/, oidc({ usernamePrefix: "https://id.example#" })],
        ["e-mail addresses with no prefix", login("--oidc-username-claim=email"), oidc({ usernameClaim: "email" }), "apiServer.oidc.usernamePrefix", /"-"/, oidc(unprefixed)],
        ["the users' claim", login("--oidc-username-claim=email"), oidc({ usernamePrefix: "-" }), "apiServer.oidc.usernameClaim", /"email"/, oidc(unprefixed)],
        ["groups with no prefix", login("--oidc-username-claim=email", "--oidc-groups-claim=groups"), oidc(unprefixed), "apiServer.oidc.groupsPrefix", /"-"/, oidc({ ...unprefixed, groupsPrefix: "-" })],
        ["the groups' claim", login("--oidc-username-claim=email", "--oidc-groups-claim=teams", "--oidc-groups-prefix=oidc:"), oidc(unprefixed), "apiServer.oidc.groupsClaim", /"teams"/, oidc({ ...unprefixed, groupsClaim: "teams" })],
        ["a required claim", login("--oidc-username-claim=email", "--oidc-required-claim=org=a"), oidc(unprefixed), "apiServer.extraArgs", /claim=org=a/, oidc(unprefixed, ["--oidc-required-claim=org=a"])],
    ];
    itRefuses(
        cases.map(([title, flags, wrong, path, message]) => [`a change of ${title}`, [wrong, flags], path, message]),
        refusals,
    );
    for (const [title, flags, , , , right] of cases) {
        it(`can be repeated for ${title}`, () => assert.deepEqual(compare([right, flags]), []));
    }

    it("may lack the propagation of empty workloads, which deletes nothing", () => {
        assert.deepEqual(compare([{ scheduler: { extraArgs: [EMPTY] } }, { scheduler: [] }]), []);
    });

    it("get a warning each if the new plane drops them, without their values", () => {
        const flags = {
            ...manager("--kube-api-qps=hidden", "--cluster-status-update-frequency=1m", "--concurrent-work-syncs=9"),
            apiserver: [
                "--audit-policy-file=/hidden",
                "--max-requests-inflight=9",
                "--authorization-mode=RBAC,Webhook",
            ],
        };
        const problems = compare([{ controllerManager: { extraArgs: ["--concurrent-work-syncs=20"] } }, flags]);
        assert.deepEqual(
            problems.map(({ isWarning, path, message }) => isWarning && `${path} ${/--[-\w]+/.exec(message)}`),
            [
                "apiServer.audit --audit-policy-file",
                "apiServer.extraArgs --max-requests-inflight",
                "apiServer.extraArgs --authorization-mode",
                "controllerManager.extraArgs --kube-api-qps",
                "controllerManager.extraArgs --cluster-status-update-frequency",
            ],
        );
        assert.doesNotMatch(JSON.stringify(problems), /hidden/);
    });
});
