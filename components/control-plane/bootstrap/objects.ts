import * as pulumi from "@pulumi/pulumi";

/** An object in the Karmada API. Its values may be Outputs. */
export interface KarmadaObject {
    apiVersion: string;
    kind: string;
    metadata: {
        name: pulumi.Input<string>;
        namespace?: string;
        labels?: Record<string, string>;
        annotations?: Record<string, string>;
    };
    [field: string]: unknown;
}

/** Says which part or option an object is for, so that it can be removed when that is switched off. */
export const FEATURE_LABEL = "karmada-pulumi/feature";

export function forFeature(feature: string, objects: KarmadaObject[]): KarmadaObject[] {
    return objects.map((object) => ({
        ...object,
        metadata: { ...object.metadata, labels: { ...object.metadata.labels, [FEATURE_LABEL]: feature } },
    }));
}

export const featuresOf = (objects: KarmadaObject[]): string[] =>
    objects.flatMap(({ metadata }) => metadata.labels?.[FEATURE_LABEL] ?? []);

/** A file for `kubectl apply`, which keeps the order. One object a line keeps the state small and a diff readable. */
export function manifest(objects: KarmadaObject[]): pulumi.Output<string> {
    return pulumi.output(objects).apply((known) => known.map((object) => `${JSON.stringify(object)}\n`).join(""));
}
