// When a component gets another plane, its objects must be made anew there, although its provider is not replaced.
import type * as pulumi from "@pulumi/pulumi";
import { mergeMaps, valueIfKnown } from "../inputs/inputs";
import { FORCE } from "../resources/metadata";
import type { FirstPlane } from "./first-plane";

export const PLANE_ANNOTATION = "karmada-pulumi/plane";

/** An object with a fixed name is left alone, because deleting its old resource would delete it in the new plane. */
export function replaceWhenMoved(
    first: Promise<FirstPlane>,
    current: pulumi.Output<string>,
): pulumi.ResourceTransformation {
    const hasMoved = Promise.all([first, valueIfKnown(current)]).then(
        ([{ identifier }, now]) => identifier !== undefined && identifier !== now,
    );
    return ({ type, props, opts }) => {
        const { name, annotations } = props.metadata;
        if (name !== undefined && !type.endsWith("Patch")) return undefined;
        const marked = hasMoved.then((moved) =>
            moved ? mergeMaps(annotations, FORCE, { [PLANE_ANNOTATION]: current }) : annotations,
        );
        // If there were no annotations before, Pulumi reports the diff at `metadata.annotations`, and not at the key.
        const path = annotations ? `metadata.annotations["${PLANE_ANNOTATION}"]` : "metadata.annotations";
        return {
            props: { ...props, metadata: { ...props.metadata, annotations: marked } },
            opts: { ...opts, replaceOnChanges: [...(opts.replaceOnChanges ?? []), path] },
        };
    };
}
