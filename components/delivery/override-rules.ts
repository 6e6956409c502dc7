// Works out the override rules of one object: the package's own, and then those of the argument `overrides`.
import type { OverridersArgs, OverrideRuleArgs } from "../arguments/overrides";
import { valueIfKnown } from "../inputs/inputs";
import { RETAIN_REPLICAS } from "../karmada/api";
import { groupKindOf, KubernetesObject, ObjectName, Template } from "./templates";

/** A rule as Karmada's policy has it. */
export type Rule = Omit<OverrideRuleArgs, "resources">;

/** An entry of `overrides`. A name that a preview does not know is undefined, and so matches every object of its kind. */
export interface GivenRule extends Rule {
    resources?: Partial<ObjectName>[];
}

export const resolveRules = (overrides: OverrideRuleArgs[] = []): Promise<GivenRule[]> =>
    Promise.all(
        overrides.map(async ({ resources, ...rule }) => {
            const selectors = resources?.map(async ({ kind, name, namespace }) => ({
                kind,
                name: await valueIfKnown(name),
                namespace: await valueIfKnown(namespace),
            }));
            return { ...rule, resources: selectors && (await Promise.all(selectors)) };
        }),
    );

export const isSelectedBy = (selector: Partial<ObjectName>, object: ObjectName): boolean =>
    (["kind", "name", "namespace"] as const).every((field) => !selector[field] || selector[field] === object[field]);

export const appliesTo = ({ resources }: GivenRule, object: ObjectName): boolean =>
    resources?.some((selector) => isSelectedBy(selector, object)) ?? true;

/** The kinds in which Karmada finds the containers by itself. */
export const hasContainers = ({ kind }: ObjectName): boolean =>
    ["Pod", "ReplicaSet", "Deployment", "DaemonSet", "StatefulSet", "Job"].includes(kind);

/** Leaves out what Karmada would skip, so that an object without containers needs no policy for a change of images. */
function narrowed(overriders: OverridersArgs, object: ObjectName): OverridersArgs {
    if (hasContainers(object)) return overriders;
    const imageOverrider = overriders.imageOverrider?.filter(({ predicate }) => predicate);
    const remaining = { ...overriders, imageOverrider, commandOverrider: [], argsOverrider: [] };
    return Object.fromEntries(Object.entries(remaining).filter(([, entries]) => entries?.length));
}

export function rulesFor(template: Template, all: Template[], given: GivenRule[]): Rule[] {
    const own = [
        { overriders: keepingScaledReplicas(template, all) },
        { overriders: withoutNodePorts(template.content()) },
    ];
    const users = given
        .filter((rule) => appliesTo(rule, template))
        .map(({ targetCluster, overriders }) => ({ targetCluster, overriders: narrowed(overriders, template) }));
    return [...own, ...users].filter(({ overriders }) => Object.keys(overriders).length > 0);
}

/** Without this label, Karmada would undo each change that an autoscaler in the member makes. */
function keepingScaledReplicas({ kind, name, namespace }: Template, all: Template[]): OverridersArgs {
    const isScaled = all.some((each) => {
        if (!AUTOSCALERS.includes(each.kind) || each.namespace !== namespace) return false;
        const target = each.content<{ scaleTargetRef?: Partial<ObjectName> }>().spec?.scaleTargetRef;
        return target?.name === name && (target.kind ?? "Deployment") === kind;
    });
    const value = { [RETAIN_REPLICAS]: "true" };
    return isScaled ? { labelsOverrider: [{ operator: "add", value }] } : {};
}

/** Kubernetes' own autoscaler, and KEDA's. */
export const AUTOSCALERS = ["HorizontalPodAutoscaler", "ScaledObject"];

interface ServiceSpec {
    type?: string;
    externalTrafficPolicy?: string;
    healthCheckNodePort?: number;
    ports?: { nodePort?: number }[];
}

/**
 * The plane picks node ports for a load balancer, and Karmada would demand the same ones from each member, where they may be
 * taken or out of range. With 0, each member picks its own. A port that the user chose stays.
 */
function withoutNodePorts(service: KubernetesObject<ServiceSpec>): OverridersArgs {
    const { type, ports = [], externalTrafficPolicy, healthCheckNodePort } = service.spec ?? {};
    if (groupKindOf(service) !== "Service" || type !== "LoadBalancer") return {};
    // In an object that the plane has returned, only `managedFields` shows which fields somebody set.
    const { managedFields } = service.metadata;
    const isChosen = (field: string, value?: number): boolean =>
        managedFields ? JSON.stringify(managedFields).includes(`"f:${field}"`) : !!value;
    const paths = [
        ...ports.flatMap(({ nodePort }, index) =>
            isChosen("nodePort", nodePort) ? [] : `/spec/ports/${index}/nodePort`,
        ),
        ...(externalTrafficPolicy === "Local" && !isChosen("healthCheckNodePort", healthCheckNodePort)
            ? ["/spec/healthCheckNodePort"]
            : []),
    ];
    return paths.length > 0 ? { plaintext: paths.map((path) => ({ path, operator: "add", value: 0 })) } : {};
}
