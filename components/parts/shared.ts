import { KUBECONFIG_PATH } from "../pki/kubeconfig";
import type { PkiFile } from "../pki/table";
import { karmadaImage } from "../releases/images";
import { FileValue, fixed, overridable } from "../workloads/flags";
import { KARMADA_RULES } from "./common-rules";
import { PartDefinition, Rule, SYSTEM_NAMESPACE } from "./part";

export const file = (name: PkiFile): FileValue => new FileValue(name);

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

export const servingFlags = [
    ...fixed({ "tls-cert-file": file("server.crt"), "tls-private-key-file": file("server.key") }),
    ...overridable({ "tls-min-version": "VersionTLS13" }),
];

/** `up` checks the lease where these flags put it. */
export const leaderFlags = fixed({
    "leader-elect": true,
    "leader-elect-resource-namespace": SYSTEM_NAMESPACE,
    "leader-elect-resource-name": undefined,
});

export const RBAC = "rbac.authorization.k8s.io";

export const rule = (group: string, resources: string[], verbs: string[]): Rule => ({
    apiGroups: [group],
    resources,
    verbs,
});

export const READ = ["get", "list", "watch"];
export const READ_CLUSTERS = rule("cluster.karmada.io", ["clusters"], READ);
export const WRITE_EVENTS: Rule = {
    apiGroups: ["", "events.k8s.io"],
    resources: ["events"],
    verbs: ["create", "patch", "update"],
};

/** RBAC cannot limit `create` by name. */
export function leaseRules(lease: string): Rule[] {
    const leases = (verbs: string[]): Rule => rule("coordination.k8s.io", ["leases"], verbs);
    return [leases(["create"]), { ...leases(["get", "update"]), resourceNames: [lease] }];
}

export const CLUSTERS = "/apis/cluster.karmada.io/v1alpha1/clusters";
/** It answers only once the bootstrap Job has applied all else, so it stands for the CRDs and RBAC too. */
export const CLUSTERS_PATH = `${CLUSTERS}?limit=1`;
/** An extension server exits if it may not read this. */
export const AUTHENTICATION_PATH = "/api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication";

/** What Kubernetes' server library reads, and the members' credentials, which Karmada watches in every namespace. */
export const EXTENSION_SERVER_RULES = [
    rule("", ["secrets"], READ),
    rule("flowcontrol.apiserver.k8s.io", ["flowschemas", "prioritylevelconfigurations"], ["list", "watch"]),
];
