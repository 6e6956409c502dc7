// The schemas of environment variables, and of the downward API selectors, which volumes use too.
import type { core } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import { amountOf, dnsLabel, qualifiedName, quantity } from "../validation/kubernetes";
import {
    choice,
    firstRepeated,
    kubernetesObject,
    orEmpty,
    referencedName,
    relativePath,
    withRule,
} from "../validation/kubernetes-object";
import { boolean, matching, text, verbatim } from "../validation/scalars";
import { list, Schema, secret } from "../validation/shapes";
import { suggest } from "../validation/spelling";

/** @internal */
export function fieldSelector(morePaths: string[]): Schema<pulumi.Unwrap<core.v1.ObjectFieldSelector>> {
    const paths = ["metadata.name", "metadata.namespace", "metadata.uid", ...morePaths];
    const fieldPath = withRule(text, (path) => {
        const [, kind, key] = /^metadata\.(labels|annotations)\['(\S+)'\]$/.exec(path) ?? [];
        const hasValidKey = key && qualifiedName.safeParse(kind === "labels" ? key : key.toLowerCase()).success;
        if (paths.includes(path) || hasValidKey) return false;
        return `is not a field that a pod can read here. ${suggest(path, [...paths, "metadata.labels['key']", "metadata.annotations['key']"])}`;
    });
    return kubernetesObject<core.v1.ObjectFieldSelector>({ apiVersion: orEmpty(choice("v1")), fieldPath }, [
        "fieldPath",
    ]);
}

const BYTE_DIVISORS = ["1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei"];

/** @internal */
export function resourceSelector(required: "containerName"[]): Schema<pulumi.Unwrap<core.v1.ResourceFieldSelector>> {
    return kubernetesObject<core.v1.ResourceFieldSelector>(
        {
            containerName: required.length > 0 ? dnsLabel : orEmpty(dnsLabel),
            resource: matching(
                /^(limits|requests)\.(cpu|memory|ephemeral-storage|hugepages-\w+)$/,
                'is not a request or limit. Write it as "limits.memory" or "requests.cpu".',
            ),
            divisor: quantity,
        },
        ["resource", ...required],
        ({ resource, divisor = "0" }) => {
            const divisors = resource.endsWith(".cpu") ? ["1m", "1"] : BYTE_DIVISORS;
            // Kubernetes compares the canonical spelling, which keeps decimal and binary units apart: 1024 is not
            // 1Ki.
            const isAllowed = ["0", ...divisors].some(
                (each) => amountOf(each) === amountOf(divisor) && each.endsWith("i") === divisor.endsWith("i"),
            );
            return [
                (!isAllowed || /e[-+]?\d/i.test(divisor)) && [
                    "divisor",
                    `is not a unit of ${resource}. Use one of: ${divisors.join(", ")}.`,
                ],
            ];
        },
    );
}

const dataKey = matching(
    /^(?!\.\.|\.$)[-\w.]+$/,
    'is not a key of a Secret or a ConfigMap. Use letters, digits, "-", "_" and ".".',
);

const keySelector = kubernetesObject<core.v1.SecretKeySelector & core.v1.ConfigMapKeySelector>(
    { name: referencedName, key: dataKey, optional: boolean },
    ["name", "key"],
);

const source = kubernetesObject<core.v1.EnvVarSource>(
    {
        secretKeyRef: keySelector,
        configMapKeyRef: keySelector,
        fieldRef: fieldSelector([
            "spec.nodeName",
            "spec.serviceAccountName",
            "status.hostIP",
            "status.hostIPs",
            "status.podIP",
            "status.podIPs",
        ]),
        resourceFieldRef: resourceSelector([]),
        fileKeyRef: kubernetesObject<core.v1.FileKeySelector>(
            {
                volumeName: dnsLabel,
                path: relativePath,
                key: matching(/^[ -<>-~]+$/, 'is not a variable\'s name. Use ASCII characters other than "=".'),
                optional: boolean,
            },
            ["volumeName", "path", "key"],
        ),
    },
    [],
    (known) => {
        const given = Object.keys(known);
        if (given.length === 0) return [[undefined, "is empty. Give it one source, such as secretKeyRef."]];
        return [given.length > 1 && [undefined, `has several sources: ${given.join(", ")}. Keep one.`]];
    },
);

const variableName = matching(
    /^(?!PLANE_)[!-<>-~]+$/,
    'is not a free variable name. Use ASCII characters other than "=" and space; names that start with PLANE_ are the package\'s.',
);

/** Linux refuses to start a program that has a longer environment variable. */
const LONGEST_VALUE_BYTES = 128 * 1024;

const variableValue = withRule(
    verbatim,
    (value) =>
        (value.includes("\0") || Buffer.byteLength(value) >= LONGEST_VALUE_BYTES) &&
        "has a NUL character or is over 128 KiB, and Linux starts no program with such a variable. Mount it as a file.",
);

const variable = kubernetesObject<core.v1.EnvVar>(
    { name: variableName, value: secret(variableValue), valueFrom: source },
    ["name"],
    ({ value, valueFrom }) => [!!value && valueFrom && ["valueFrom", "cannot go with a value. Remove one of the two."]],
);

/** @internal */
export const environment: Schema<core.v1.EnvVar[]> = withRule(list(variable), (variables) => {
    const twice = firstRepeated(variables.map(({ name }) => name));
    return twice !== undefined && `sets ${twice} twice. Remove one.`;
});
