import { secureListener } from "../network/listener";
import { kubernetesImage } from "../releases/images";
import { fixed, overridable } from "../workloads/flags";
import { apiServer } from "./api-server";
import { delegationFlags } from "./delegation";
import type { PartDefinition } from "./part";
import { file } from "./shared";

/** With more than these, Kubernetes' workload controllers would make Pods inside Karmada. */
const CONTROLLERS = [
    "namespace",
    "garbagecollector",
    "serviceaccount-token",
    "ttl-after-finished",
    "bootstrapsigner",
    "tokencleaner",
    "csrcleaner",
    "csrsigning",
    "clusterrole-aggregation",
];

export const kubeControllerManager: PartDefinition = {
    name: "kube-controller-manager",
    argument: "kubeControllerManager",
    executable: "/usr/local/bin/kube-controller-manager",
    image: ({ kubernetesVersion }) => kubernetesImage("kube-controller-manager", kubernetesVersion),
    listeners: [secureListener({ defaultPort: 10257, probes: { liveness: "/healthz", readiness: "/healthz" } })],
    requests: { cpu: "50m", memory: "96Mi" },
    // Kubernetes' own RBAC covers this user.
    access: { user: "system:kube-controller-manager" },
    waitsFor: { parts: [apiServer] },
    lease: { namespace: "kube-system", name: "kube-controller-manager" },
    flags: () => [
        ...delegationFlags,
        ...fixed({
            "root-ca-file": file("ca.crt"),
            // It signs the certificates of agents that register themselves. No other pod has this key.
            "cluster-signing-cert-file": file("ca.crt"),
            "cluster-signing-key-file": file("ca.key"),
            "service-account-private-key-file": file("token.key"),
            "leader-elect": true,
            "leader-elect-resource-namespace": undefined,
            "leader-elect-resource-name": undefined,
            "use-service-account-credentials": true,
        }),
        ...overridable({ controllers: CONTROLLERS.join(","), "cluster-name": "karmada", profiling: false }),
    ],
};
