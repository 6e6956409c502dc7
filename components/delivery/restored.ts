// A restored plane has the objects of its snapshot, which may be older than the stack's state says.
import type * as pulumi from "@pulumi/pulumi";
import type { ResolvedConnection } from "../client/connection";
import { valueIfKnown } from "../inputs/inputs";
import { problemIf, refuse } from "../validation/problems";
import { Delivery, inPlane } from "./delivery";
import { describeTemplate, KubernetesObject, nameOf, Template, writeTimesOf } from "./templates";

const RESTORED_ANNOTATION = "karmada-pulumi/installation";

export const CATCH_UP = "If the plane was restored, run `pulumi up --refresh --run-program`.";

/** It changes with each restore, so that Pulumi writes the whole object again. In other planes it has no value. */
export const restoredAnnotation = ({ restoredAs }: ResolvedConnection): Record<string, pulumi.Input<string>> => ({
    [RESTORED_ANNOTATION]: restoredAs as pulumi.Output<string>,
});

/** The provider would fail to update an object that is newer than the snapshot, and would not say what to do. */
export async function requireRefresh(delivery: Delivery, { oldInputs }: pulumi.ResourceHookArgs): Promise<void> {
    const restoredAs = await valueIfKnown(delivery.plane.restoredAs);
    const old = restoredAs && ((await valueIfKnown(oldInputs)) as KubernetesObject | undefined);
    if (!old || !old.metadata || old.metadata.annotations?.[RESTORED_ANNOTATION] === restoredAs) return;
    const name = nameOf(old);
    const isAbsent = await inPlane(delivery, async (api) => {
        const namespace = (await api.servedKind(name))?.namespaced ? name.namespace : undefined;
        return !(await api.read({ ...name, namespace }));
    });
    const message = `is in the stack's state, but not in the plane. ${CATCH_UP}`;
    refuse(delivery.subject, problemIf(isAbsent, { path: "controlPlane", value: describeTemplate(name), message }));
}

/** Whether Karmada lacks the last write that Pulumi has made to a resource of the program. */
export function isOlder(live: KubernetesObject, template: Template): boolean {
    const [inKarmada = "", inState = ""] = [live, template.content()].map(({ metadata }) =>
        writeTimesOf(metadata).at(-1),
    );
    return !!template.isPartial && inKarmada < inState;
}
