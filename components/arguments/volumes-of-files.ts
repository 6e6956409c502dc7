// The schemas of the volumes whose files the kubelet writes, from Secrets, ConfigMaps and the pod's own fields.
import type { core } from "@pulumi/kubernetes/types/input";
import { qualifiedName } from "../validation/kubernetes";
import {
    choice,
    firstRepeated,
    kubernetesObject,
    listOf,
    mapOf,
    nonEmpty,
    referencedName,
    relativePath,
    withRule,
} from "../validation/kubernetes-object";
import { boolean, integer, matching, verbatim } from "../validation/scalars";
import { plain, reject, Schema } from "../validation/shapes";
import { labelSelector } from "./label-selector";
import { fieldSelector, resourceSelector } from "./pod-environment";
import { unixId } from "./pod-security";

/** @internal */
export function fileMode(most = 0o777): Schema<number> {
    return plain((raw, context) => {
        // YAML reads 0644 as an octal number, but Pulumi's config passes it on as text.
        const digits = String(raw).trim();
        const decimal = /^\d+$/.test(digits) ? Number(digits) : NaN;
        const mode = /^0o?[0-7]+$/.test(digits) ? parseInt(digits.replace("o", ""), 8) : decimal;
        const example = /^[0-7]{3}$/.test(digits) ? digits : "644";
        const advice = `Write the mode ${example} in octal as 0o${example}, or in decimal as ${parseInt(example, 8)}.`;
        return mode <= most ? mode : reject(context, raw, `is not a file mode from 0 to ${most}. ${advice}`);
    });
}

const path = withRule(
    relativePath,
    (given) => given.startsWith("..") && 'starts with "..", as the kubelet\'s own files do. Choose another name.',
);
const file = { path, mode: fileMode(), user: unixId };
const folder = { defaultMode: fileMode(), defaultUser: unixId };

const keys = {
    items: listOf(kubernetesObject<core.v1.KeyToPath>({ key: nonEmpty, ...file }, ["key", "path"])),
    optional: boolean,
};

const podFields = listOf(
    kubernetesObject<core.v1.DownwardAPIVolumeFile>(
        {
            ...file,
            fieldRef: fieldSelector(["metadata.labels", "metadata.annotations"]),
            resourceFieldRef: resourceSelector(["containerName"]),
        },
        ["path"],
        ({ fieldRef, resourceFieldRef }) => [
            !fieldRef === !resourceFieldRef && [
                undefined,
                "needs exactly one source. Give either fieldRef or resourceFieldRef.",
            ],
        ],
    ),
);

const projectedKeys = kubernetesObject<core.v1.SecretProjection & core.v1.ConfigMapProjection>(
    { name: referencedName, ...keys },
    ["name"],
);

const signerName = matching(
    /^[-a-z0-9]+(\.[-a-z0-9]+)+\/[-a-z0-9.]+$/,
    'is not the name of a signer. Write it as "example.com/signer".',
    571,
);

const projection = kubernetesObject<core.v1.VolumeProjection>(
    {
        secret: projectedKeys,
        configMap: projectedKeys,
        downwardAPI: kubernetesObject<core.v1.DownwardAPIProjection>({ items: podFields }),
        serviceAccountToken: kubernetesObject<core.v1.ServiceAccountTokenProjection>(
            { path, user: unixId, audience: verbatim, expirationSeconds: integer(600, 2 ** 32) },
            ["path"],
        ),
        clusterTrustBundle: kubernetesObject<core.v1.ClusterTrustBundleProjection>(
            { path, user: unixId, name: nonEmpty, signerName, labelSelector, optional: boolean },
            ["path"],
            (known) => [
                !!(known.name ? known.signerName || known.labelSelector : !known.signerName) && [
                    undefined,
                    "must choose its bundles in one way. Give either name, or signerName with a labelSelector.",
                ],
            ],
        ),
        podCertificate: kubernetesObject<core.v1.PodCertificateProjection>(
            {
                signerName,
                keyType: choice("RSA3072", "RSA4096", "ECDSAP256", "ECDSAP384", "ECDSAP521", "ED25519"),
                maxExpirationSeconds: integer(3600, 91 * 86400),
                credentialBundlePath: path,
                certificateChainPath: path,
                keyPath: path,
                user: unixId,
                userAnnotations: mapOf(qualifiedName, verbatim),
            },
            ["signerName", "keyType"],
        ),
    },
    [],
    (known) => [Object.keys(known).length > 1 && [undefined, "has several sources. Give each an entry of its own."]],
);

const projected = kubernetesObject<core.v1.ProjectedVolumeSource>(
    { sources: listOf(projection), ...folder },
    [],
    ({ sources = [] }) => {
        const files = sources.flatMap(({ secret, configMap, downwardAPI, clusterTrustBundle }): { path: string }[] =>
            clusterTrustBundle ? [clusterTrustBundle] : ((secret ?? configMap ?? downwardAPI)?.items ?? []),
        );
        const twice = firstRepeated(files.map((each) => each.path));
        return [twice !== undefined && ["sources", `writes the file "${twice}" twice. Change one path.`]];
    },
);

/** @internal */
export const fileVolumeShape = {
    secret: kubernetesObject<core.v1.SecretVolumeSource>({ secretName: referencedName, ...keys, ...folder }, [
        "secretName",
    ]),
    configMap: kubernetesObject<core.v1.ConfigMapVolumeSource>({ name: referencedName, ...keys, ...folder }, ["name"]),
    downwardAPI: kubernetesObject<core.v1.DownwardAPIVolumeSource>({ items: podFields, ...folder }),
    projected,
};
