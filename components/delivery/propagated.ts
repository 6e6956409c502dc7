import * as pulumi from "@pulumi/pulumi";
import { isPending, mergeMaps, StringMap } from "../inputs/inputs";
import { DELETE_IN_BACKGROUND, SKIP_AWAIT } from "../resources/metadata";
import { keepSecretsInTransforms } from "../workarounds/transform-secrets";

type Metadata = { annotations?: StringMap } | undefined;

const annotated = (metadata: Metadata): Metadata => ({
    ...metadata,
    annotations: mergeMaps(SKIP_AWAIT, DELETE_IN_BACKGROUND, metadata?.annotations),
});

/**
 * A transform for Kubernetes resources and Helm charts that are made inside Karmada. It adds two annotations. One stops
 * Pulumi from waiting for pods, which exist only in the members. The other makes Pulumi delete the object in the
 * background, because Karmada may propagate an object again while it is being deleted in the foreground.
 */
export const propagated: pulumi.ResourceTransform = ({ type, props, opts }) => {
    // A chart has no `kind`. Pulumi applies this transform to each of the chart's objects.
    if (!type.startsWith("kubernetes:") || props.kind === undefined) return undefined;
    keepSecretsInTransforms();
    const given: pulumi.Input<Metadata> = props.metadata;
    const metadata = isPending(given)
        ? pulumi.output(given as pulumi.Output<Metadata>).apply(annotated)
        : annotated(given);
    // Pulumi passes an option that is not set as `false`. Handed back, that would overrule the provider, which must
    // delete an object that has a fixed name before it can replace it.
    const deleteBeforeReplace = (opts as pulumi.CustomResourceOptions).deleteBeforeReplace || undefined;
    return { props: { ...props, metadata }, opts: { ...opts, deleteBeforeReplace } };
};
