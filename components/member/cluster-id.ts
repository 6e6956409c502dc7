import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";
import { providerOf } from "../provider/settings";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import { valueAtCreation } from "../resources/value-at-creation";

const NAMESPACE = "kube-system";
/** Release 0.1.0 kept the uid in an empty patch. */
const RELEASED_TYPE = "kubernetes:core/v1:NamespacePatch";

/**
 * The uid of the member's `kube-system`, by which Karmada knows a cluster. The namespace is imported, which reads it once
 * and keeps it in state. So a dead member blocks no `up`, and GKE Autopilot, which refuses writes to it, can join.
 */
export function clusterIdOf(inMember: Scope): pulumi.Output<string> {
    return pulumi.output(importIdOf(inMember)).apply(
        (id) =>
            new k8s.core.v1.Namespace(
                childName(inMember, "id"),
                { metadata: { name: NAMESPACE } },
                optionsOf(inMember, {
                    import: id,
                    retainOnDelete: true,
                    ignoreChanges: ["metadata", "spec"],
                    aliases: [{ type: RELEASED_TYPE }],
                }),
            ).metadata.uid,
    );
}

/**
 * Pulumi refuses to replace an imported resource when its provider is replaced, but it imports again under another ID.
 * The Kubernetes provider ignores what stands before the slash, because a Namespace is in no namespace.
 */
async function importIdOf(inMember: Scope): Promise<string> {
    const provider = providerOf(inMember.parent);
    if (!provider) return NAMESPACE;
    const first = valueAtCreation(inMember, "first-provider", provider.id, { ignoreChanges: ["input"] });
    const [firstId, currentId] = await Promise.all([first.value, provider.id].map(valueIfKnown));
    return firstId === currentId ? NAMESPACE : `${currentId ?? "new"}/${NAMESPACE}`;
}
