import { SYSTEM_NAMESPACE } from "../../karmada/api";
import { karmadaImage } from "../../karmada/images";
import { KUBECONFIG_PATH } from "../../pki/kubeconfig";
import type { AuthorityName, PkiFile } from "../../pki/table";
import { KARMADA_RULES } from "../../workloads/common-rules";
import { FileValue, fixed, overridable } from "../../workloads/flags";
import type { PartDefinition, Plane } from "./part";

export const file = (name: PkiFile): FileValue => new FileValue(name);
/** The file with only the main CA that signs. Outside a rotation, the trust bundle is that file. */
export const signer = ({ certificates }: Plane): FileValue =>
    file(certificates.rotation.phase === "Finish" ? "ca.crt" : "ca-signer.crt");
/** The file with every certificate of that CA that the plane trusts. */
export const trustBundle = (name: AuthorityName): FileValue => file(`${name}.crt`);

/** The name, image, executable and usual flag rules of one of Karmada's own programs. */
export function karmadaBinary(name: string): Pick<PartDefinition, "name" | "image" | "executable" | "flagRules"> {
    return {
        name,
        executable: `/bin/karmada-${name}`,
        image: ({ version }) => karmadaImage(`karmada-${name}`, version),
        flagRules: KARMADA_RULES,
    };
}

export const kubeconfigFlags = fixed({ kubeconfig: KUBECONFIG_PATH });

export const encryptionFlags = fixed({ "encryption-provider-config": file("encryption.json") });

export const servingFlags = [
    ...fixed({ "tls-cert-file": file("server.crt"), "tls-private-key-file": file("server.key") }),
    ...overridable({ "tls-min-version": "VersionTLS13" }),
];

/** The user cannot override these flags, because `pulumi up` waits for the leader's Lease under a fixed name. */
export const leaderFlags = fixed({
    "leader-elect": true,
    "leader-elect-resource-namespace": SYSTEM_NAMESPACE,
    "leader-elect-resource-name": undefined,
});
