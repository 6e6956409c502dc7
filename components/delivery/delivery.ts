// A delivery is what `KarmadaApplication` and `KarmadaPropagation` have in common: objects in Karmada, the policies that
// send them to the members, and the wait until they are healthy there.
import * as pulumi from "@pulumi/pulumi";
import type { AccessRole } from "../arguments/karmada-access";
import type { PlacementArgs } from "../arguments/placement";
import type { PolicyArgs } from "../arguments/policy";
import { resolveConnection, ResolvedConnection } from "../client/connection";
import { planeProviderOf } from "../client/plane-provider";
import { stopIfUpdating } from "../client/unreachable";
import { DEFAULT_TIMEOUT_SECONDS } from "../client/workload";
import { deadlineIn } from "../cluster/wait-until";
import { sha256 } from "../inputs/digest";
import { isPending, valueIfKnown } from "../inputs/inputs";
import { isMocked } from "../inputs/mocks";
import { namePrefix, nameProblems } from "../resources/names";
import { after, Scope } from "../resources/scope";
import { resolveArguments } from "../validation/parse";
import { ArgumentError, Problem, refuse } from "../validation/problems";
import type { Schema } from "../validation/shapes";
import { ObjectApi } from "./object-api";
import { placementProblems } from "./placement-rules";
import { policyProblems } from "./policy-rules";
import type { Template } from "./templates";

/** The resolved settings of either component. No resource exists yet. */
export interface DeliverySettings<Args extends PolicyArgs = PolicyArgs> {
    subject: string;
    prefix: string;
    args: Args;
    plane: ResolvedConnection;
    namespace: pulumi.Input<string>;
    timeoutSeconds: number;
    propagateDeps: boolean;
    /** Whether changes go out in waves. */
    isStaged: boolean;
}

export interface Delivery<Args extends PolicyArgs = PolicyArgs> extends DeliverySettings<Args> {
    /** The scope of the children in Karmada. */
    scope: Scope;
    /** It is false under mocks, in a preview that does not know the plane, and after a warning that the plane does not answer. */
    isReadable: Promise<boolean>;
    changes: Changes;
}

/** The changes of a run to the resources that have `hooks`. In a preview, those that it would make. */
export interface Changes {
    hooks: { beforeCreate: pulumi.ResourceHook[]; beforeUpdate: pulumi.ResourceHook[] };
    hasAny(): boolean;
    /** What runs before each change, in this order, and also in a preview. If one throws, the run ends. */
    beforeEach: pulumi.ResourceHookFunction[];
}

/** The objects that the policies select, and the name of those policies. */
export interface Selection {
    templates: pulumi.Output<Template[]>;
    policyName: pulumi.Output<string>;
    /** Whether an object that leaves `templates` is deleted too, as those of an application are. */
    ownsObjects?: boolean;
}

const whyNot = (role: AccessRole): string | undefined =>
    role === "View" && !pulumi.runtime.isDryRun()
        ? 'is the connection of a KarmadaAccess that may not write, which is enough only for a preview. Use one with the role "Edit".'
        : undefined;

const isStaged = (args: PolicyArgs): boolean => "rollout" in args && !!args.rollout;

export function resolveDelivery<Args extends PolicyArgs>(
    component: string,
    name: string,
    schema: Schema<Args>,
    raw: unknown,
    moreRules: (args: Args) => Problem[] = () => [],
): DeliverySettings<Args> {
    const subject = `${component} "${name}"`;
    const resolve = (args: Args): DeliverySettings<Args> => ({
        subject,
        prefix: args.namePrefix ?? namePrefix(name),
        args: isPending(args.placement) ? { ...args, placement: checkedLater(subject, args.placement) } : args,
        plane: resolveConnection(subject, args.controlPlane, whyNot),
        namespace: args.namespace,
        timeoutSeconds: args.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
        // Karmada cannot hold back an object that only `propagateDeps` sends.
        propagateDeps: args.propagateDeps ?? !isStaged(args),
        isStaged: isStaged(args),
    });
    return resolveArguments(subject, schema, raw, resolve, ({ prefix, args }) => [
        ...nameProblems(name, prefix),
        ...(isPending(args.placement) ? [] : placementProblems((args.placement ?? {}) as PlacementArgs)),
        ...policyProblems(args),
        ...moreRules(args),
    ]);
}

const checkedLater = (subject: string, placement: object): pulumi.Output<PlacementArgs> =>
    pulumi.output(placement as PlacementArgs).apply((known) => {
        refuse(subject, placementProblems(known as PlacementArgs));
        return known as PlacementArgs;
    });

export function startDelivery<Args extends PolicyArgs>(root: Scope, settings: DeliverySettings<Args>): Delivery<Args> {
    const isReadable = connect(settings)
        .then(async (api) => !!(await api?.clusters()))
        .catch((error: unknown) => stopIfUpdating(root, error).then(() => false));
    const { provider } = planeProviderOf(
        after(
            root,
            isReadable.then(() => []),
        ),
        settings,
    );
    let hasAny = false;
    const note = root.hooks.guard("before-change", async (args) => {
        hasAny = true;
        for (const step of changes.beforeEach) await step(args);
    });
    const changes: Changes = {
        hooks: { beforeCreate: note, beforeUpdate: note },
        hasAny: () => hasAny,
        beforeEach: [],
    };
    return { ...settings, scope: { ...root, provider }, isReadable, changes };
}

/** A generated name would not do. A policy that an interrupted `up` left behind would keep its claim on the objects. */
export const policyNameOf = async ({ parent, prefix }: Scope): Promise<string> =>
    `${prefix}-${sha256(String(await valueIfKnown(parent.urn))).slice(0, 8)}`;

/** Gives undefined under mocks, and in a preview that does not know the plane yet. */
export async function connect({ subject, plane, timeoutSeconds }: DeliverySettings): Promise<ObjectApi | undefined> {
    const kubeconfig = !isMocked() && (await valueIfKnown(plane.kubeconfig));
    const deadline = deadlineIn(pulumi.runtime.isDryRun() ? 0 : timeoutSeconds);
    return kubeconfig ? new ObjectApi(subject, kubeconfig, deadline, await valueIfKnown(plane.isReadOnly)) : undefined;
}

/**
 * Runs `work` with the plane. A preview that cannot read the plane only warns, and gets undefined, because its `up` may be
 * what opens the plane or grants the access. A check that only a preview makes must therefore use `connect`.
 */
export async function inPlane<T>(delivery: Delivery, work: (api: ObjectApi) => Promise<T>): Promise<T | undefined> {
    const api = (await delivery.isReadable) ? await connect(delivery) : undefined;
    try {
        return api && (await work(api));
    } catch (error) {
        if (!pulumi.runtime.isDryRun() || !(error instanceof ArgumentError)) throw error;
        await pulumi.log.warn(error.message);
        return undefined;
    }
}

/** The value of an Output that a preview cannot know. */
export const unknown = <T>(): T => pulumi.unknown as unknown as T;
