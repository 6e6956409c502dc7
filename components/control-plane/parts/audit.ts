import * as pulumi from "@pulumi/pulumi";
import { isOn } from "../../validation/switches";
import { Flag, overridable, setBy } from "../../workloads/flags";
import { CONFIG_FOLDER, Files, mountPath } from "../../workloads/mounts";
import type { Plane } from "./part";

const POLICY_FILE = "audit-policy.json";

/** The first rule that matches a request wins, so the user's rules cannot override these. */
const FIRST_RULES = [
    { level: "None", nonResourceURLs: ["/livez*", "/readyz*", "/healthz*"] },
    { level: "None", verbs: ["get", "update"], resources: [{ group: "coordination.k8s.io", resources: ["leases"] }] },
    {
        level: "Metadata",
        resources: [
            { group: "", resources: ["secrets", "serviceaccounts/token"] },
            { group: "authentication.k8s.io", resources: ["tokenreviews"] },
            // A Work contains a full copy of the object that it propagates, which may be a Secret.
            { group: "work.karmada.io", resources: ["works", "works/status"] },
            // An override policy may set a Secret's data, and a Cluster may hold a proxy's credentials.
            { group: "policy.karmada.io", resources: ["overridepolicies", "clusteroverridepolicies"] },
            { group: "cluster.karmada.io", resources: ["clusters", "clusters/*"] },
        ],
    },
];

export function auditFiles({ args }: Plane): Files {
    const audit = args.apiServer?.audit;
    if (!isOn(audit)) return {};
    const rules = [...FIRST_RULES, ...(audit?.rules ?? []), { level: audit?.level ?? "Metadata" }];
    const policy = { apiVersion: "audit.k8s.io/v1", kind: "Policy", omitStages: ["RequestReceived"], rules };
    return { [POLICY_FILE]: pulumi.jsonStringify(policy) };
}

export function auditFlags({ args }: Plane): Flag[] {
    const audits = isOn(args.apiServer?.audit);
    return [
        ...setBy("apiServer.audit", {
            "audit-policy-file": audits ? mountPath(CONFIG_FOLDER, POLICY_FILE) : undefined,
        }),
        ...overridable({ "audit-log-path": audits ? "-" : undefined }),
    ];
}
