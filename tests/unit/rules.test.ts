// Tests the invariants that hold for every resource of every sample plane.
import assert from "node:assert/strict";
import { flagsOf, Pod, render, Rendered, variablesOf } from "./support/render";
import { ENCRYPTION_KEY, SAMPLES } from "./support/samples";

const matches = (selector: object, { labels }: Pod) =>
    Object.entries(selector).every(([key, value]) => labels[key] === value);

for (const [title, args] of Object.entries(SAMPLES)) {
    describe(`a plane with ${title}`, () => {
        let plane: Rendered;
        before(async () => (plane = await render(args)));
        const eachContainer = (check: (container: any, pod: Pod) => void) =>
            plane.pods.forEach((pod) => pod.containers.forEach((container) => check(container, pod)));

        it("mounts every file that a flag, a variable or a kubeconfig names", () => {
            let named = 0;
            eachContainer((container, pod) => {
                const files = plane.filesOf(pod, container);
                const text = JSON.stringify([flagsOf(container), variablesOf(container), Object.values(files)]);
                for (const [path] of text.matchAll(/\/plane\/(?!work|data)[\w-]+\/[\w-]+\.\w+/g)) {
                    assert.ok(path in files, `${pod.owner}/${container.name} lacks ${path}`);
                    named++;
                }
            });
            assert.ok(named > 30);
        });

        it("declares only ports that a flag opens, and probes only those", () => {
            eachContainer(({ ports = [], args = [], readinessProbe, livenessProbe }, { owner }) => {
                for (const { containerPort } of ports) {
                    assert.match(args.join(" "), new RegExp(`[=:]${containerPort}( |$)`), owner);
                }
                for (const probe of [readinessProbe, livenessProbe]) {
                    const target = probe?.httpGet ?? probe?.tcpSocket;
                    if (target) assert.ok(ports.some(({ name }: any) => name === target.port));
                }
            });
        });

        it("leads each Service to a port of one workload", () => {
            for (const { name, inputs } of plane.all("Service")) {
                const pods = plane.pods.filter((pod) => matches(inputs.spec.selector, pod));
                assert.equal(pods.length, 1, name);
                for (const { targetPort } of inputs.spec.ports) {
                    assert.ok(pods[0].main.ports.some((port: any) => port.name === targetPort));
                }
            }
        });

        it("selects only a workload's own pods, also beside another plane", async () => {
            const pods = [...plane.pods, ...(await render(args, { name: "karmada-etcd" })).pods];
            for (const { name, inputs } of plane.resources.filter(({ inputs }) => inputs.spec?.selector?.matchLabels)) {
                const selected = pods.filter((pod) => matches(inputs.spec.selector.matchLabels, pod));
                assert.deepEqual(
                    selected.map(({ owner }) => owner),
                    [name],
                );
            }
        });

        it("shows no private key or encryption key outside a secret", () => {
            const encoded = Buffer.from("-----BEGIN PRIVATE KEY--").toString("base64");
            const generated = Buffer.alloc(32, "generated").toString("base64");
            const leak = (text: string) =>
                ["PRIVATE KEY", encoded, generated, ENCRYPTION_KEY].some((mark) => text.includes(mark));
            assert.ok(leak(JSON.stringify(plane.resources.map(({ inputs }) => inputs))));
            for (const { name, visibleInputs } of plane.resources)
                assert.ok(!leak(JSON.stringify(visibleInputs)), name);
            for (const [name, value] of Object.entries(plane.outputs)) {
                assert.ok(plane.secretOutputs.includes(name) || !leak(JSON.stringify(value) ?? ""), name);
            }
        });

        it("keeps every pod readable in a diff", () => {
            for (const { name, kind, visibleInputs } of plane.resources) {
                if (visibleInputs.spec)
                    assert.doesNotMatch(JSON.stringify(visibleInputs), /\[secret\]/, `${kind} ${name}`);
            }
        });

        it("meets Pod Security restricted, and mounts no host token", () => {
            eachContainer(({ securityContext, resources }, { spec }) => {
                assert.equal(spec.automountServiceAccountToken, false);
                assert.equal(spec.securityContext.runAsNonRoot, true);
                assert.deepEqual(spec.securityContext.seccompProfile, { type: "RuntimeDefault" });
                assert.equal(securityContext.allowPrivilegeEscalation, false);
                assert.deepEqual(securityContext.capabilities.drop, ["ALL"]);
                assert.ok(resources.requests.cpu && resources.requests.memory);
            });
        });

        it("probes every long-running part", () => {
            for (const { kind, main, owner } of plane.pods) {
                assert.equal(Boolean(main.livenessProbe && main.readinessProbe), !kind.endsWith("Job"), owner);
            }
        });

        it("takes a silent pod out of its Service within 18 s, and lets a slow one start for five minutes", () => {
            for (const { main, owner } of plane.pods.filter(({ kind }) => !kind.endsWith("Job"))) {
                const { periodSeconds, timeoutSeconds, failureThreshold } = main.readinessProbe;
                assert.ok(Math.max(periodSeconds, timeoutSeconds) * failureThreshold <= 18, owner);
                assert.ok(main.livenessProbe.initialDelaySeconds >= 300, owner);
            }
        });

        it("gives no two parts one key, and the CA's key to kube-controller-manager alone", () => {
            const holders = new Map<string, Set<string>>();
            for (const pod of plane.pods.filter(({ kind }) => !kind.endsWith("Job"))) {
                for (const content of Object.values(plane.filesOf(pod, pod.main))) {
                    const [, key] = /PRIVATE KEY-----\n(.*)/.exec(content) ?? [];
                    if (key) holders.set(key, (holders.get(key) ?? new Set()).add(pod.component));
                }
            }
            assert.deepEqual([...holders.get("karmada-ca")!], ["kube-controller-manager"]);
            const shared = [...holders].filter(([, parts]) => parts.size > 1).map(([key]) => key);
            // Only the package's keys are checked. The user supplies one key for an external etcd, so parts share it.
            assert.deepEqual(
                shared.filter((key) => key.startsWith("karmada-")),
                ["karmada-token"],
            );
            assert.ok(!["karmada-admin", "karmada-etcd-ca", "karmada-front-proxy-ca"].some((key) => holders.has(key)));
        });

        it("takes over each object of a fixed name that a killed up may have left", () => {
            const named = plane.resources.filter(
                ({ kind, inputs }) => inputs.metadata?.name && !kind.startsWith("Namespace"),
            );
            assert.ok(named.length > 10);
            assert.deepEqual(
                named
                    .filter(({ inputs }) => !inputs.metadata.annotations?.["pulumi.com/patchForce"])
                    .map(({ name }) => name),
                [],
            );
        });

        it("puts only the admin into a group", () => {
            const grouped = plane.all("CertRequest").filter(({ inputs }) => inputs.subject.organization);
            assert.deepEqual(
                grouped.map(({ name, inputs }) => [name, inputs.subject.organization]),
                [["karmada-admin", "system:masters"]],
            );
        });

        it("lists in `images` exactly what its pods use", () => {
            const used = plane.pods.flatMap(({ containers }) => containers.map(({ image }) => image));
            assert.deepEqual(plane.outputs.images, [...new Set(used)].sort());
        });

        it("lists in `ports` exactly what its pods open", () => {
            const opened = plane.pods.flatMap(({ component, main }) =>
                (main.ports ?? []).map(({ name, containerPort }: any) => `${component} ${name} ${containerPort}`),
            );
            const listed = plane.outputs.ports.map(({ component, name, port }: any) => `${component} ${name} ${port}`);
            assert.deepEqual(listed.sort(), opened.sort());
        });

        it("never writes `undefined`", () => {
            const everything = [plane.outputs, plane.resources.map(({ inputs }) => inputs)];
            assert.doesNotMatch(JSON.stringify(everything), /undefined|\[object |NaN/);
        });
    });
}
