import type { StringMap } from "../inputs/inputs";
import { matching, scalarAs, verbatim } from "./scalars";
import { input, map, Schema } from "./shapes";

const LABEL = "[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?";
const WORD = "[A-Za-z0-9](?:[-\\w.]{0,61}[A-Za-z0-9])?";

export const SUBDOMAIN = new RegExp(`^${LABEL}(?:\\.${LABEL})*$`);

export const dnsLabel = matching(
    new RegExp(`^${LABEL}$`),
    "is not a DNS label. Use at most 63 lower-case letters, digits and inner hyphens.",
);

export const objectName = matching(
    SUBDOMAIN,
    "is not a Kubernetes name. Use at most 253 lower-case letters, digits, inner hyphens and dots.",
);

export const qualifiedName = matching(
    new RegExp(`^(?:${LABEL}(?:\\.${LABEL})*/)?${WORD}$`),
    'is not a valid key. Use at most 63 letters, digits and inner "-", "_" or ".", after an optional "example.com/".',
    317,
);

export const labelValue = matching(
    new RegExp(`^(?:${WORD})?$`),
    'is not a label value. Use at most 63 letters, digits and inner "-", "_" or ".".',
);

const freeLabelKey = qualifiedName.refine(
    (key) => !/^app\.kubernetes\.io\/(name|instance|component|managed-by)$/.test(key),
    "is a label that the package sets, and that selectors rely on. Choose another key.",
);

export const labels: Schema<StringMap> = input(map(qualifiedName, input(labelValue)));
/** Extra labels for an object that the package creates. They may not replace the labels that the package sets. */
export const extraLabels: Schema<StringMap> = input(map(freeLabelKey, input(labelValue)));
export const annotations: Schema<StringMap> = input(map(qualifiedName, input(verbatim)));

export const image = matching(
    /^[a-zA-Z0-9[][-\w.:/[\]]*(?:@sha(?:256|512):[0-9a-f]{64,128})?(?<![:/])$/,
    "is not an image reference. Write it as registry.example.com/name:tag, with no scheme.",
    512,
);

// prettier-ignore
const UNITS: Record<string, number> = {
    n: 1e-9, u: 1e-6, m: 1e-3, "": 1, k: 1e3, M: 1e6, G: 1e9, T: 1e12, P: 1e15, E: 1e18,
    Ki: 2 ** 10, Mi: 2 ** 20, Gi: 2 ** 30, Ti: 2 ** 40, Pi: 2 ** 50, Ei: 2 ** 60,
};

/** Converts a Kubernetes quantity to a number. Returns NaN if the text is not a quantity. */
export function amountOf(quantity: string): number {
    const [, digits, exponent, unit] = /^(\d+\.?\d*|\.\d+)(?:([eE][-+]?\d+)|([a-zA-Z]{0,2}))$/.exec(quantity) ?? [];
    return Number(`${digits}${exponent ?? ""}`) * UNITS[unit ?? ""];
}

export const quantity = scalarAs(
    'is not a quantity. Write it as Kubernetes does: "500m", "2", "512Mi", "10Gi".',
    (text) => (Number.isFinite(amountOf(text)) ? text : undefined),
);
