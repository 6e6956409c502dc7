// The stored RoleBindings name users and groups as the old API server spelled them, so the new one must do the same.
import { Problem, problemIf } from "../../validation/problems";
import type { GivenFlags } from "../../workloads/given-flags";
import { apiServer } from "../parts/api-server";
import { oidcFlags } from "../parts/oidc";
import { Plane, servedPart } from "../parts/part";

const LOGIN = /^(oidc-issuer-url|authentication-config)$/;

/** How an API server names those who log in, in the terms of `apiServer.oidc`, with Kubernetes' defaults applied. */
function namingOf(valueOf: (flag: string) => unknown): Record<string, unknown> {
    const usernameClaim = valueOf("oidc-username-claim") || "sub";
    const groupsClaim = valueOf("oidc-groups-claim");
    return {
        usernameClaim,
        usernamePrefix:
            valueOf("oidc-username-prefix") || (usernameClaim === "email" ? "-" : `${valueOf("oidc-issuer-url")}#`),
        ...(groupsClaim ? { groupsClaim, groupsPrefix: valueOf("oidc-groups-prefix") || "-" } : {}),
    };
}

/** `old` are the old API server's flags. */
export function loginProblems(plane: Plane, old: GivenFlags): Problem[] {
    if (!plane.args.apiServer?.oidc) {
        return problemIf(old.has(LOGIN) && !servedPart(plane, apiServer).given.has(LOGIN), {
            path: "apiServer.oidc",
            message:
                "is missing, so those who log in to the old API server with OIDC would be refused. Set it, or give --authentication-config in apiServer.extraArgs. You can remove it in a later `up`.",
        });
    }
    if (!old.has("oidc-issuer-url")) return [];
    const flags = oidcFlags(plane);
    const next = namingOf((name) => flags.find((flag) => flag.name === name)?.value);
    return Object.entries(namingOf((name) => old.value(name))).flatMap(([field, value]) =>
        problemIf(next[field] !== value, {
            path: `apiServer.oidc.${field}`,
            value: next[field],
            message: `would give users or groups other names than the stored RoleBindings have. Set it to "${value}", as in the old API server.`,
        }),
    );
}
