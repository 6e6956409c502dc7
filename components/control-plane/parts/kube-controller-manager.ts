import { kubernetesImage } from "../../karmada/images";
import { secureListener } from "../../network/listener";
import { SERVER_RULES } from "../../workloads/common-rules";
import { writesFile } from "../../workloads/file-rules";
import { refuseFlag, warnOfFlag } from "../../workloads/flag-rules";
import { fixed, merged, overridable } from "../../workloads/flags";
import { itemsOf } from "../../workloads/given-flags";
import { apiServer } from "./api-server";
import { file, signer, trustBundle } from "./common-flags";
import { delegationFlags } from "./delegation";
import type { PartDefinition } from "./part";

/** Only these controllers run. Kubernetes' workload controllers would create Pods inside Karmada. */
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

const WORKLOAD_CONTROLLERS =
    /^(\*|(deployment|replicaset|replicationcontroller|statefulset|daemonset|job|cronjob)(-controller)?)$/;
/** Deleting a namespace needs the first two controllers. Agents' tokens and aggregated ClusterRoles need the others. */
const DISABLES_NEEDED_CONTROLLER =
    /^-(namespace|garbage-?collector|serviceaccount-token|clusterrole-aggregation)(-controller)?$/;

const FLAG_RULES = [
    refuseFlag(
        /^cluster-signing-.+-(cert|key)-file$/,
        "cannot be combined with the package's --cluster-signing-cert-file. Remove it. To sign with your own CA, set certificates.ca.",
    ),
    refuseFlag(
        "leader-elect-resource-lock",
        'must be "leases", because `up` waits for the Lease. Remove it.',
        (value) => value && value !== "leases",
    ),
    warnOfFlag(
        "controllers",
        "starts Kubernetes' workload controllers, which make Pods inside Karmada and overwrite the status that members report. Name only the controllers to add to the package's.",
        (value) => itemsOf(value).some((item) => WORKLOAD_CONTROLLERS.test(item)),
    ),
    warnOfFlag("controllers", "switches off a controller that the plane needs. Leave it on.", (value) =>
        itemsOf(value).some((item) => DISABLES_NEEDED_CONTROLLER.test(item)),
    ),
    // Without --tls-cert-file, the program writes a self-signed certificate to --cert-dir, unless one is mounted there.
    writesFile("cert-dir", (value, { given, workload }) =>
        given.has("tls-cert-file") || workload.pod.extraVolumeMounts?.some(({ mountPath }) => mountPath === value)
            ? []
            : [value],
    ),
    ...SERVER_RULES,
];

export const kubeControllerManager: PartDefinition = {
    name: "kube-controller-manager",
    argument: "kubeControllerManager",
    executable: "/usr/local/bin/kube-controller-manager",
    image: ({ kubernetesVersion }) => kubernetesImage("kube-controller-manager", kubernetesVersion),
    listeners: [secureListener({ defaultPort: 10257, probes: { liveness: "/healthz", readiness: "/healthz" } })],
    requests: { cpu: "50m", memory: "96Mi" },
    waitsFor: { parts: [apiServer] },
    lease: { namespace: "kube-system", name: "kube-controller-manager" },
    flagRules: FLAG_RULES,
    flags: (plane) => [
        ...delegationFlags,
        ...fixed({
            "root-ca-file": trustBundle("ca"),
            // This part signs the certificates of agents that register themselves. No other pod gets the CA's key.
            "cluster-signing-cert-file": signer(plane),
            "cluster-signing-key-file": file("ca.key"),
            "service-account-private-key-file": file("token.key"),
            "leader-elect": true,
            "leader-elect-resource-namespace": undefined,
            "leader-elect-resource-name": undefined,
            "use-service-account-credentials": true,
        }),
        ...merged({ controllers: CONTROLLERS }),
        ...overridable({ "cluster-name": "karmada", profiling: false }),
    ],
};
