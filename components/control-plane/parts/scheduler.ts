import { CLUSTERS_PATH, SYSTEM_NAMESPACE } from "../../karmada/api";
import { healthListener, metricsListener } from "../../network/listener";
import { KARMADA_RULES } from "../../workloads/common-rules";
import { warnOfFlag } from "../../workloads/flag-rules";
import { overridable, setBy } from "../../workloads/flags";
import { isFalse } from "../../workloads/given-flags";
import { aggregatedApiServer } from "./aggregated-api-server";
import { karmadaBinary, kubeconfigFlags, leaderFlags } from "./common-flags";
import { usesEstimators } from "./estimators";
import { featureGateFlags } from "./feature-gates";
import type { PartDefinition } from "./part";

/** Without this flag, a member whose share of the replicas falls to zero loses the workload, and its claims with it. */
const KEEP_EMPTY_WORKLOADS = "enable-empty-workload-propagation";

export const scheduler: PartDefinition = {
    ...karmadaBinary("scheduler"),
    argument: "scheduler",
    flagRules: [
        ...KARMADA_RULES,
        warnOfFlag(
            "scheduler-name",
            "renames the plane's only scheduler, so it skips each policy with another spec.schedulerName. Set that field in every policy, or remove this flag.",
            (value) => value !== "default-scheduler",
        ),
        warnOfFlag(
            KEEP_EMPTY_WORKLOADS,
            "makes Karmada delete a workload and its claims from a member whose replicas fall to zero, and no preview foresees that. Remove this flag.",
            isFalse,
        ),
    ],
    listeners: [healthListener(10351), metricsListener],
    requests: { cpu: "50m", memory: "48Mi" },
    usesEstimators: true,
    waitsFor: { parts: [aggregatedApiServer], paths: [CLUSTERS_PATH] },
    lease: { namespace: SYSTEM_NAMESPACE, name: "karmada-scheduler" },
    flags: (plane) => [
        ...kubeconfigFlags,
        ...leaderFlags,
        ...featureGateFlags(plane),
        ...overridable({ [KEEP_EMPTY_WORKLOADS]: true }),
        ...setBy("scheduler.estimators", { "enable-scheduler-estimator": usesEstimators(plane.args) || undefined }),
    ],
};
