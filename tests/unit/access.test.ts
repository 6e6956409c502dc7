import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { admissionProblems } from "../../components/access/checks";
import { resolveAccess } from "../../components/access/settings";
import type { Rule } from "../../components/resources/rbac";
import {
    KarmadaAccess,
    KarmadaAccessArgs,
    KarmadaConnection,
    KarmadaControlPlane,
    KarmadaMember,
    KarmadaSchedulerEstimator,
} from "../../index";
import type { MockOptions, Registered } from "./support/mocks";
import { itRefuses, refusalOf } from "./support/problems";
import { Rendered, renderProgram } from "./support/render";

const controlPlane: KarmadaConnection = {
    kubeconfig: "the admin's kubeconfig",
    clusterIdentifier: "id",
    version: "v1.18.2",
    endpoint: "https://karmada.example",
    caCertificate: "ca",
};
const namespaces = ["shop"];
const trusted = { role: "Admin", namespaces, allowPrivilegedWorkloads: true, allowDelegation: true } as const;

const respond: MockOptions["respond"] = ({ kind, name, inputs }) =>
    kind === "Secret" ? { metadata: { name, ...inputs.metadata }, data: { token: btoa("the token") } } : undefined;

const renderAccess = (args: Partial<KarmadaAccessArgs>, options: MockOptions = {}) =>
    renderProgram(() => new KarmadaAccess("team", { controlPlane, role: "View", ...args }), { respond, ...options });

const objectsOf = ({ resources }: Rendered): Registered[] =>
    resources.filter(({ type }) => type.startsWith("kubernetes:"));

/** The resources on which the rendered roles allow a verb. */
function allowed(rendered: Rendered, verb: string): string[] {
    const rules: Rule[] = objectsOf(rendered).flatMap(({ inputs }) => inputs.rules ?? []);
    return rules.flatMap(({ verbs, resources }) => (verbs.includes(verb) ? resources : []));
}

describe("a KarmadaAccess", () => {
    itRefuses(
        [
            ["a missing role", { role: undefined }, "role", /is required/],
            ["an unknown role", { role: "Owner" }, "role", /View, Edit, Admin/],
            ["Edit in the whole plane", { role: "Edit" }, "namespaces", /is required with the role "Edit"/],
            ["an empty list of namespaces", { role: "Admin", namespaces: [] }, "namespaces", /is empty/],
            ["a namespace that is no DNS label", { role: "Edit", namespaces: ["Shop"] }, "namespaces[0]", /DNS label/],
            ["a namespace that is there twice", { namespaces: ["a", "b", "a"] }, "namespaces[2]", /twice/],
            ...["karmada-system", "karmada-cluster", "karmada-es-east", "kube-system"].map(
                (name): [string, object, string, RegExp] => [
                    `the namespace ${name}`,
                    { role: "Edit", namespaces: [name] },
                    "namespaces[0]",
                    /may hold their credentials/,
                ],
            ),
            ["an exception for View", { allowDelegation: true }, "allowDelegation", /writes nothing/],
            [
                "a limit for the Admin of the plane",
                { role: "Admin", allowPrivilegedWorkloads: false },
                "allowPrivilegedWorkloads",
                /may do everything/,
            ],
            [
                "an Admin that could pass its rights on to escape its limits",
                { role: "Admin", namespaces, allowDelegation: true },
                "allowDelegation",
                /Set allowPrivilegedWorkloads too/,
            ],
            ["generation 0", { generation: 0 }, "generation", /whole number from 1/],
            [
                "a kubeconfig in place of a connection",
                { controlPlane: "{}" },
                "controlPlane",
                /not a plane's connection/,
            ],
        ],
        (args) => refusalOf(() => resolveAccess("team", { controlPlane, role: "View", ...args }))?.problems ?? [],
    );

    it("has secret outputs that hold its token and none of the plane's keys", async () => {
        const { outputs, secretOutputs } = await renderProgram(
            () => {
                const plane = new KarmadaControlPlane("karmada", { scheduler: { estimators: {} } });
                return new KarmadaAccess("team", { controlPlane: plane.connection, role: "Edit", namespaces });
            },
            { respond },
        );
        assert.deepEqual(secretOutputs, ["kubeconfig", "connection"]);
        assert.equal(outputs.username, "system:serviceaccount:karmada-system:team-access-generated");
        const { clusters, users } = JSON.parse(outputs.kubeconfig);
        assert.deepEqual(users[0].user, { token: "the token" });
        assert.equal(clusters[0].cluster.server, outputs.connection.endpoint);
        assert.equal(outputs.connection.kubeconfig, outputs.kubeconfig);
        assert.equal(outputs.connection.accessRole, "Edit");
        assert.doesNotMatch(JSON.stringify(outputs), /PRIVATE KEY|estimators/);
    });

    it("lets View write nothing, and read nothing that can hold a Secret's data", async () => {
        for (const rendered of [await renderAccess({}), await renderAccess({ namespaces })]) {
            const readable = allowed(rendered, "get");
            assert.ok(["clusters", "deployments", "propagationpolicies"].every((name) => readable.includes(name)));
            assert.deepEqual(
                readable.filter((name) => /\*|secrets|^works|overridepolicies|search|log/.test(name)),
                [],
            );
            // The member itself decides what a team sees through the proxy.
            assert.equal(readable.includes("clusters/proxy"), rendered.all("Role").length > 0);
            assert.deepEqual(allowed(rendered, "create"), []);
        }
    });

    it("lets Edit write nothing that reaches beyond a namespace", async () => {
        const rendered = await renderAccess({ role: "Edit", namespaces });
        const writable = allowed(rendered, "create");
        assert.ok(["deployments", "secrets", "propagationpolicies"].every((name) => writable.includes(name)));
        assert.deepEqual(
            writable.filter((name) => /\*|^works|bindings|roles|^cluster|^namespaces|token|quota/.test(name)),
            [],
        );
        assert.deepEqual(rendered.get("ClusterRole", "team-access").rules, [
            { apiGroups: ["cluster.karmada.io"], resources: ["clusters"], verbs: ["get", "list", "watch"] },
            { apiGroups: ["cluster.karmada.io"], resources: ["clusters/proxy"], verbs: ["get"] },
        ]);
    });

    it("binds Admin to cluster-admin only if it has no namespaces", async () => {
        const boundRole = async (args: object) =>
            (await renderAccess({ role: "Admin", ...args })).get("ClusterRoleBinding", "team-access").roleRef.name;
        assert.deepEqual(
            [await boundRole({}), await boundRole({ namespaces })],
            ["cluster-admin", "team-access-generated"],
        );
    });

    it("keeps its objects from every policy but for the rights to read in the members, and never deletes a namespace", async () => {
        const longest = "n".repeat(63);
        const rendered = await renderAccess({ role: "Edit", namespaces: [longest] });
        const [namespace] = rendered.all("NamespacePatch");
        assert.deepEqual(
            [namespace.inputs.metadata.name, namespace.inputs.metadata.labels, namespace.retainOnDelete],
            [longest, undefined, true],
        );
        const others = objectsOf(rendered).filter((each) => each !== namespace);
        assert.deepEqual(
            others
                .map(({ kind, name, inputs }) => `${kind} ${name} in ${inputs.metadata.namespace ?? "the plane"}`)
                .sort(),
            [
                "ClusterPropagationPolicy team-member-access in the plane",
                "ClusterRole team-access in the plane",
                "ClusterRole team-proxy-groups in the plane",
                "ClusterRoleBinding team-access in the plane",
                "ClusterRoleBinding team-proxy-groups in the plane",
                `Role team-in-${longest} in ${longest}`,
                `Role team-members-of-${longest} in ${longest}`,
                `RoleBinding team-in-${longest} in ${longest}`,
                `RoleBinding team-members-of-${longest} in ${longest}`,
                "Secret team-access-token in karmada-system",
                "ServiceAccount team-access in karmada-system",
                "ValidatingAdmissionPolicy team-limits in the plane",
                "ValidatingAdmissionPolicyBinding team-limits in the plane",
            ],
        );
        for (const { name, inputs } of others) {
            assert.equal(
                "resourcetemplate.karmada.io/claimed-by" in inputs.metadata.labels,
                !name.includes("members-of"),
            );
            assert.ok(Object.values<string>(inputs.metadata.labels).every(({ length }) => length <= 63));
        }
    });

    it("takes Outputs as namespaces, and checks them once they are known", async () => {
        for (const given of [[pulumi.output("shop")], pulumi.output(["shop"])])
            assert.equal(
                (await renderAccess({ role: "Admin", namespaces: given })).get("Role", "team-in-shop").metadata
                    .namespace,
                "shop",
            );
        await assert.rejects(
            renderAccess({ namespaces: [pulumi.output("kube-system")] }),
            /may hold their credentials/,
        );
    });

    it("gives a team its rights to write only after its limits", async () => {
        const rendered = await renderAccess({ role: "Edit", namespaces });
        const [{ urn }] = rendered.all("ValidatingAdmissionPolicyBinding");
        for (const kind of ["Role", "RoleBinding"]) assert.ok(rendered.all(kind)[0].dependencies.includes(urn), kind);
        assert.deepEqual(
            rendered.get("ValidatingAdmissionPolicy", "team-limits").spec.matchConditions[0].expression,
            `request.userInfo.username == "${rendered.outputs.username}"`,
        );
    });

    it("has no admission policy if it writes nothing, may do everything, or is an Admin with both exceptions", async () => {
        for (const args of [{ namespaces }, { role: "Admin" }, trusted] as const) {
            assert.deepEqual((await renderAccess(args)).all("ValidatingAdmissionPolicy"), []);
        }
    });

    describe("on Karmada 1.16 with preemption", () => {
        const on = (featureGates: string, args: object, version = "v1.16.8") =>
            renderAccess({ ...args, controlPlane: { ...controlPlane, version, featureGates } });
        const GATE = "PropagationPolicyPreemption";

        for (const gates of [`${GATE}=true`, "AllAlpha=true", `AllAlpha=false,${GATE}=true`]) {
            it(`refuses a team that has no admission policy, with ${gates}`, () =>
                assert.rejects(on(gates, trusted), /could take the objects of any namespace/));
        }

        it("accepts that team if the gate is off, or on 1.17", async () => {
            for (const gates of ["", "AllBeta=true", `AllAlpha=true,${GATE}=false`]) await on(gates, trusted);
            await on(`${GATE}=true`, trusted, "v1.17.5");
        });

        it("keeps any other team's policies in their namespace", async () => {
            for (const more of [{}, { allowPrivilegedWorkloads: true }, { allowDelegation: true }]) {
                const rendered = await on(`${GATE}=true`, { role: "Edit", namespaces, ...more });
                const { validations } = rendered.get("ValidatingAdmissionPolicy", "team-limits").spec;
                assert.match(JSON.stringify(validations), /outside the policy's namespace/);
            }
        });
    });

    it("is refused if the plane has no admission policies, or does not say", async () => {
        const problemsFor = (status: number) => admissionProblems({ get: async () => ({ status, text: "" }) } as any);
        assert.deepEqual(await problemsFor(200), []);
        assert.match((await problemsFor(404))[0].message, /Raise the plane's kubernetesVersion/);
        assert.match((await problemsFor(500))[0].message, /status 500/);
    });

    it("replaces its token for a new generation, and when the plane switches its signing key", async () => {
        const revisionOf = async (args: Partial<KarmadaAccessArgs>) => {
            const [{ inputs, options }] = (await renderAccess(args)).all("Secret");
            assert.ok(options.replaceOnChanges.includes('metadata.annotations["karmada-pulumi/revision"]'));
            return inputs.metadata.annotations["karmada-pulumi/revision"];
        };
        const inPhase = (phase: "Trust" | "Switch" | "Finish") =>
            revisionOf({ controlPlane: { ...controlPlane, rotation: { generation: 2, phase } } });
        const [first, raised, switched] = [
            await revisionOf({}),
            await revisionOf({ generation: 2 }),
            await inPhase("Switch"),
        ];
        assert.equal(new Set([first, raised, switched]).size, 3);
        assert.deepEqual([await inPhase("Trust"), await inPhase("Finish")], [first, switched]);
    });

    it("replaces all its objects when it gets another plane", async () => {
        const firstPlane: MockOptions["respond"] = (resource) =>
            resource.name.endsWith("-first-plane") ? { output: "earlier" } : respond(resource);
        const objects = objectsOf(await renderAccess({ role: "Edit", namespaces }, { respond: firstPlane }));
        assert.deepEqual(
            objects.map(({ inputs }) => inputs.metadata.annotations["karmada-pulumi/plane"]),
            Array(14).fill("id"),
        );
        assert.ok(objects.every(({ options }) => options.replaceOnChanges.length > 0));
    });
});

describe("the connection of a KarmadaAccess", () => {
    const limited = { ...controlPlane, accessRole: "Admin" } as const;
    const programs = {
        KarmadaAccess: () => new KarmadaAccess("a", { controlPlane: limited, role: "View" }),
        KarmadaMember: () => new KarmadaMember("a", { controlPlane: limited, mode: "Pull" }),
        KarmadaSchedulerEstimator: () =>
            new KarmadaSchedulerEstimator("a", { controlPlane: limited, clusterName: "a", memberKubeconfig: "{}" }),
    };
    for (const [name, program] of Object.entries(programs)) {
        it(`is refused by a ${name}`, () =>
            assert.rejects(renderProgram(program), /is the connection of a KarmadaAccess/));
    }
});
