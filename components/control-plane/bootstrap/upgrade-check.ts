import type * as pulumi from "@pulumi/pulumi";
import { removalsUpTo } from "../../karmada/releases";
import { adminFilesOf } from "../../pki/kubeconfig";
import { after } from "../../resources/scope";
import type { Foundation } from "../foundation";
import { runsOlderThan } from "../lifecycle/upgrades";
import type { Plane } from "../parts/part";
import { createRemovedValuesJob, markCheckPassed } from "./removed-values";

/**
 * Holds back an upgrade while stored objects use values that the new release removes. Services and NetworkPolicies wait
 * with the pods, so that a refused plane still works and its policies can be changed.
 *
 * The Job and its ConfigMap exist whenever `version` has removals; the record decides only their order. In an upgrade
 * the Job comes first. Otherwise the ConfigMap does, so the Job ends at once, and nothing waits for it.
 */
export function behindUpgradeCheck(plane: Plane, foundation: Foundation): Foundation {
    const removals = removalsUpTo(plane.version);
    if (removals.length === 0) return foundation;
    const { scope, record, issuer } = foundation;
    const isDue = record.reached.apply((reached) => removals.some(({ minor }) => runsOlderThan(reached, minor)));

    // Issued here, before the head start: a key issued later waits for the first pods, which wait for this Job.
    const adminFiles = adminFilesOf(issuer);
    const beforeJob = isDue.apply((due): pulumi.Resource[] => (due ? [] : [passed]));
    const job = createRemovedValuesJob(after(scope, beforeJob), plane, adminFiles);
    const checked = after(
        scope,
        isDue.apply((due) => (due ? [job] : [])),
    );
    const passed = markCheckPassed(checked, plane);
    return { ...foundation, scope: checked };
}
