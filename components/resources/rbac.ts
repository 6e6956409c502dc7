export interface Rule {
    apiGroups: string[];
    resources: string[];
    resourceNames?: string[];
    verbs: string[];
}

export const RBAC = "rbac.authorization.k8s.io";

export const rule = (group: string, resources: string[], verbs: string[]): Rule => ({
    apiGroups: [group],
    resources,
    verbs,
});

export const READ = ["get", "list", "watch"];
export const WRITE_EVENTS: Rule = {
    apiGroups: ["", "events.k8s.io"],
    resources: ["events"],
    verbs: ["create", "patch", "update"],
};

/** The rights to hold one Lease. `create` has a rule of its own, because RBAC cannot limit it by name. */
export function leaseRules(lease: string): Rule[] {
    const leases = (verbs: string[]): Rule => rule("coordination.k8s.io", ["leases"], verbs);
    return [leases(["create"]), { ...leases(["get", "update"]), resourceNames: [lease] }];
}
