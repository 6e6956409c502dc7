import * as pulumi from "@pulumi/pulumi";
import { Release } from "../../karmada/releases";
import { Hook } from "../../karmada/webhooks";
import type { KarmadaObject } from "./objects";

/** A placeholder that the bootstrap Job replaces with the CA. Two dozen copies of the CA would make diffs unreadable. */
export const CA_BUNDLE = "@CA_BUNDLE@";

// The webhook is named by its URL, because a Service reference would be looked up inside Karmada.
const clientConfig = (url: pulumi.Input<string>, path: string): object => ({
    url: pulumi.interpolate`${url}/${path}`,
    caBundle: CA_BUNDLE,
});

export function webhookObjects(release: Release, url: pulumi.Input<string>): KarmadaObject[] {
    return [...conversionObjects(release, url), ...admissionObjects(release, url)];
}

function admissionObjects({ webhooks }: Release, url: pulumi.Input<string>): KarmadaObject[] {
    const configuration = (kind: string, name: string, verb: string, hooks: Hook[]): KarmadaObject => ({
        apiVersion: "admissionregistration.k8s.io/v1",
        kind,
        metadata: { name, labels: { app: "karmada-webhook" } },
        webhooks: hooks.map(
            ({ kind, name = kind, group, resource, scope, operations = ["CREATE", "UPDATE"], entry }) => ({
                name: `${name}.karmada.io`,
                clientConfig: clientConfig(url, `${verb}-${kind}`),
                rules: [{ operations, apiGroups: [group], apiVersions: ["*"], resources: [resource], scope }],
                failurePolicy: "Fail",
                sideEffects: "None",
                timeoutSeconds: 3,
                admissionReviewVersions: ["v1"],
                ...entry,
            }),
        ),
    });
    return [
        configuration("MutatingWebhookConfiguration", "mutating-config", "mutate", webhooks.mutating),
        configuration("ValidatingWebhookConfiguration", "validating-config", "validate", webhooks.validating),
    ];
}

/** These objects set only `spec.conversion`. The rest of each CRD comes from the release's archive. */
function conversionObjects({ conversions }: Release, url: pulumi.Input<string>): KarmadaObject[] {
    return conversions.map(({ resource, group }) => ({
        apiVersion: "apiextensions.k8s.io/v1",
        kind: "CustomResourceDefinition",
        metadata: { name: `${resource}.${group}` },
        spec: {
            conversion: {
                strategy: "Webhook",
                webhook: { conversionReviewVersions: ["v1"], clientConfig: clientConfig(url, "convert") },
            },
        },
    }));
}
