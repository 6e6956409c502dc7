import { READ_CLUSTERS } from "../../karmada/access";
import { CLUSTERS_PATH, SYSTEM_NAMESPACE } from "../../karmada/api";
import { healthListener, metricsListener } from "../../network/listener";
import { leaseRules, READ, rule, WRITE_EVENTS } from "../../resources/rbac";
import { KARMADA_RULES } from "../../workloads/common-rules";
import { doubtful } from "../../workloads/flag-rules";
import { setBy } from "../../workloads/flags";
import { aggregatedApiServer } from "./aggregated-api-server";
import { karmadaBinary, kubeconfigFlags, leaderFlags } from "./common-flags";
import { usesEstimators } from "./estimators";
import { featureGateFlags } from "./feature-gates";
import type { PartDefinition } from "./part";

const LEASE = "karmada-scheduler";
const BINDINGS = ["resourcebindings", "clusterresourcebindings"];
const BINDING_STATUSES = BINDINGS.map((name) => `${name}/status`);

export const scheduler: PartDefinition = {
    ...karmadaBinary("scheduler"),
    argument: "scheduler",
    flagRules: [
        ...KARMADA_RULES,
        doubtful(
            "scheduler-name",
            "renames the plane's only scheduler, so it skips each policy with another spec.schedulerName. Set that field in every policy, or remove this flag.",
            (value) => value !== "default-scheduler",
        ),
    ],
    listeners: [healthListener(10351), metricsListener],
    requests: { cpu: "50m", memory: "48Mi" },
    usesEstimators: true,
    access: {
        clusterRules: [
            READ_CLUSTERS,
            rule("work.karmada.io", BINDINGS, [...READ, "patch"]),
            rule("work.karmada.io", BINDING_STATUSES, ["patch"]),
            WRITE_EVENTS,
        ],
        systemRules: leaseRules(LEASE),
    },
    waitsFor: { parts: [aggregatedApiServer], paths: [CLUSTERS_PATH] },
    lease: { namespace: SYSTEM_NAMESPACE, name: LEASE },
    flags: (plane) => [
        ...kubeconfigFlags,
        ...leaderFlags,
        ...featureGateFlags(plane),
        ...setBy("scheduler.estimators", { "enable-scheduler-estimator": usesEstimators(plane.args) || undefined }),
    ],
};
