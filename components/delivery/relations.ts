// The faults that lie between objects, while each object alone is healthy.
import type { Binding } from "../client/bindings";
import { keyOf } from "../scheduling/forecast";
import { inWords } from "../scheduling/messages";
import { failed, Located, pending } from "./health";
import { describeTemplate, Template } from "./templates";

export interface Placed {
    template: Template;
    binding: Binding;
}

/** The members in which an object runs pods. */
function membersWithPods({ template, binding }: Placed): string[] {
    const runsEverywhere = ["DaemonSet", "CronJob"].includes(template.kind);
    return (binding.spec.clusters ?? []).filter(({ replicas }) => replicas || runsEverywhere).map(({ name }) => name);
}

const membersOf = ({ spec }: Binding): string[] =>
    [spec, ...(spec.requiredBy ?? [])].flatMap(({ clusters = [] }) => clusters.map(({ name }) => name));

/** Karmada places each object alone. This finds those that are missing in a member where the pods run. */
export function separated(placed: Placed[]): Located[] {
    const workloadIn = new Map(
        placed.flatMap((each) => membersWithPods(each).map((member) => [member, each.template])),
    );
    return placed.flatMap((each) => {
        const { spreadConstraints, clusterAffinities, workloadAffinity } = each.binding.spec.placement ?? {};
        // Divided replicas need not be in the same members, and anti-affinity asks for other ones.
        const followsOthers = (spreadConstraints || clusterAffinities) && !workloadAffinity?.antiAffinity;
        if (each.binding.spec.replicas && !followsOthers) return [];
        const has = membersOf(each.binding);
        const [member, workload] = [...workloadIn].find(([name]) => !has.includes(name)) ?? [];
        if (!workload) return [];
        const message = `is in ${inWords(has, ", ")}, but not in "${member}", where the ${describeTemplate(workload)} runs. Karmada places each object alone, and only in members that have its kind. Use a placement that leaves no choice of members, or send this object to all of them with a component of its own.`;
        return [{ ...failed(message), template: each.template }];
    });
}

/** The objects that `propagateDeps` sends along, and that a member does not have yet. Its pods may be using an object of its own. */
export function missingDependencies(workload: Placed, bindings: Binding[]): Located[] {
    const key = keyOf(workload.binding.metadata);
    const dependencies = bindings.filter(({ spec }) => spec.requiredBy?.some((each) => keyOf(each) === key));
    return dependencies.flatMap(({ spec, status }) =>
        membersWithPods(workload).flatMap((member) => {
            const report = status?.aggregatedStatus?.find(({ clusterName }) => clusterName === member);
            if (report?.applied) return [];
            const dependency = `its ${describeTemplate(spec.resource)}`;
            const finding = report?.appliedMessage
                ? failed(
                      `the member refused ${dependency} (${report.appliedMessage}). To replace an object that the member has, set conflictResolution to "Overwrite".`,
                  )
                : pending(`Karmada has not applied ${dependency} there.`);
            return [{ ...finding, template: workload.template, member }];
        }),
    );
}
