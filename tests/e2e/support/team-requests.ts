// Objects that a team may and may not write. They are only ever sent as dry runs, so none is stored or runs.
import { callServer } from "./traffic";

const RBAC = "rbac.authorization.k8s.io";
const APPARMOR = "container.apparmor.security.beta.kubernetes.io";
const container = { name: "app", image: "app" };

const object = (apiVersion: string, kind: string, fields: object) => ({
    apiVersion,
    kind,
    metadata: { name: "trial" },
    ...fields,
});

/** An object of each kind that holds a pod. */
export function workloadsWith({ annotations, ...pod }: any): any[] {
    const labels = { app: "trial" };
    const spec = { containers: [container], ...pod };
    const template = { metadata: { labels, annotations }, spec };
    const job = { template: { ...template, spec: { ...spec, restartPolicy: "Never" } } };
    return [
        object("v1", "Pod", { metadata: { name: "trial", annotations }, spec }),
        ...["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet"].map((kind) =>
            object("apps/v1", kind, { spec: { selector: { matchLabels: labels }, template } }),
        ),
        object("batch/v1", "Job", { spec: job }),
        object("batch/v1", "CronJob", { spec: { schedule: "@daily", jobTemplate: { spec: job } } }),
    ];
}

const inContainer = (fields: object) => ({ containers: [{ ...container, ...fields }] });
const withContext = (securityContext: object) => inContainer({ securityContext });
const elsewhere = { host: "example.test", port: 80 };

/** Pods beyond the Pod Security level `baseline`, each with the word that the refusal must have. */
export const BEYOND_BASELINE: [string, object][] = [
    ["hostNetwork", { hostNetwork: true }],
    ["hostPID", { hostPID: true }],
    ["hostIPC", { hostIPC: true }],
    ["hostPath", { volumes: [{ name: "data", hostPath: { path: "/data" } }] }],
    ["hostPort", inContainer({ ports: [{ containerPort: 80, hostPort: 80 }] })],
    ["probe", inContainer({ readinessProbe: { httpGet: elsewhere } })],
    ["hook", inContainer({ lifecycle: { preStop: { httpGet: elsewhere } } })],
    ["privileged", withContext({ privileged: true })],
    ["privileged", { initContainers: [{ ...container, name: "init", securityContext: { privileged: true } }] }],
    ["hostProcess", { hostNetwork: true, securityContext: { windowsOptions: { hostProcess: true } } }],
    ["capabilities", withContext({ capabilities: { add: ["CHOWN", "NET_ADMIN"] } })],
    ["procMount", { hostUsers: false, ...withContext({ procMount: "Unmasked" }) }],
    ["sysctls", { securityContext: { sysctls: [{ name: "kernel.msgmax", value: "1" }] } }],
    ["seLinuxOptions", withContext({ seLinuxOptions: { type: "spc_t" } })],
    ["seLinuxOptions", { securityContext: { seLinuxOptions: { user: "system_u" } } }],
    ["seccompProfile", { securityContext: { seccompProfile: { type: "Unconfined" } } }],
    ["appArmorProfile", withContext({ appArmorProfile: { type: "Unconfined" } })],
    ["appArmorProfile", { annotations: { [`${APPARMOR}/app`]: "unconfined" } }],
];

export const WITHIN_BASELINE: object[] = [
    {},
    {
        annotations: { [`${APPARMOR}/app`]: "runtime/default", note: "unconfined" },
        volumes: [{ name: "scratch", emptyDir: {} }],
        securityContext: {
            runAsUser: 0,
            sysctls: [{ name: "net.ipv4.tcp_syncookies", value: "1" }],
            seLinuxOptions: { type: "container_t", level: "s0:c1" },
            seccompProfile: { type: "RuntimeDefault" },
        },
        ...inContainer({
            ports: [{ containerPort: 80 }],
            livenessProbe: { httpGet: { port: 80 } },
            lifecycle: { preStop: { exec: { command: ["true"] } } },
            securityContext: { privileged: false, capabilities: { add: ["NET_BIND_SERVICE"], drop: ["ALL"] } },
        }),
    },
];

export const service = (spec: object = {}) => object("v1", "Service", { spec: { ports: [{ port: 80 }], ...spec } });

export const secret = (type: string) =>
    object("v1", "Secret", {
        metadata: { name: "trial", annotations: { "kubernetes.io/service-account.name": "app" } },
        type,
    });

export const policy = (selector: object) =>
    object("policy.karmada.io/v1alpha1", "PropagationPolicy", {
        spec: { resourceSelectors: [{ apiVersion: "v1", ...selector }], placement: {} },
    });

export const override = (overriders: object) =>
    object("policy.karmada.io/v1alpha1", "OverridePolicy", { spec: { overrideRules: [{ overriders }] } });

export const overrideOf = (...paths: string[]) =>
    override({ plaintext: paths.map((path) => ({ path, operator: "add", value: "x" })) });

export const role = (verb: string, resource: string) =>
    object(`${RBAC}/v1`, "Role", { rules: [{ apiGroups: [""], resources: [resource], verbs: [verb] }] });

export const binding = (subject: object | undefined, kind = "Role") =>
    object(`${RBAC}/v1`, "RoleBinding", {
        roleRef: { apiGroup: RBAC, kind, name: "reader" },
        subjects: subject && [subject],
    });

const imageAt = (path: string) => ({ predicate: { path }, component: "Tag", operator: "replace", value: "x" });
const annotation = (key: string) => ({ annotationsOverrider: [{ operator: "add", value: { [key]: "x" } }] });

export const REFUSED_OVERRIDES: [string, object][] = [
    ...[
        "/kind",
        "/metadata/namespace",
        "/metadata/annotations",
        `/metadata/annotations/${APPARMOR}~1app`,
        "/type",
        "/rules",
        "/spec",
        "/spec/externalIPs",
        "/spec/template/spec/hostPID",
        "/spec/template/spec/volumes/-",
        "/spec/template/spec/containers/0",
        "/spec/template/spec/containers/0/securityContext",
    ].map((path): [string, object] => [path, overrideOf("/spec/replicas", path)]),
    ["/metadata/namespace", override({ imageOverrider: [imageAt("/metadata/namespace")] })],
    ["/kind", override({ fieldOverrider: [{ fieldPath: "/kind", yaml: [{ subPath: "/a", operator: "remove" }] }] })],
    [APPARMOR, override(annotation(`${APPARMOR}/app`))],
    // Karmada still reads overriders that stand outside `overrideRules`.
    ["/kind", { ...override({}), spec: { overriders: { plaintext: [{ path: "/kind", operator: "remove" }] } } }],
];

export const ALLOWED_OVERRIDES = [
    overrideOf("/spec/replicas", "/data/region", "/metadata/labels/a", "/spec/template/spec/containers/0/env/-"),
    override({ imageOverrider: [imageAt("/spec/template/spec/initContainers/0/image")], ...annotation("note") }),
    override({ imageOverrider: [{ component: "Registry", operator: "replace", value: "mirror.test" }] }),
];

/** Creates an object as a dry run, with a token or a client certificate. Gives "admitted", or the server's refusal. */
export function tryToCreate(kubeconfig: string, namespace: string, item: any): Promise<string> {
    const { clusters, users } = JSON.parse(kubeconfig);
    const [{ cluster }, { user }] = [clusters[0], users[0]];
    const plural = `${item.kind.toLowerCase().replace(/y$/, "ie")}s`;
    const path = `/${item.apiVersion === "v1" ? "api" : "apis"}/${item.apiVersion}/namespaces/${namespace}/${plural}`;
    const options = {
        method: "POST",
        ca: atob(cluster["certificate-authority-data"]),
        headers: { "content-type": "application/json", ...(user.token && { authorization: `Bearer ${user.token}` }) },
        ...(!user.token && { cert: atob(user["client-certificate-data"]), key: atob(user["client-key-data"]) }),
    };
    return callServer(`${cluster.server}${path}?dryRun=All`, options, item).then(
        () => "admitted",
        ({ message }) => message,
    );
}
