import * as pulumi from "@pulumi/pulumi";
import { ACCESS_LABELS, createAccount, createGrant, createToken, tokenRevision } from "../client/accounts";
import { planeProviderOf } from "../client/plane-provider";
import { derive, isPending } from "../inputs/inputs";
import { SYSTEM_NAMESPACE } from "../karmada/api";
import { selectorOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { ensureNamespace } from "../resources/namespace";
import { after, Scope } from "../resources/scope";
import { createAdmissionPolicy } from "./admission";
import { checkPlane, checkProxyCredentials } from "./checks";
import { limitsOf } from "./limits";
import { createMemberPolicy, createMemberRole } from "./member-reading";
import { MEMBER_RULES, NAMESPACE_RULES, planeRights } from "./roles";
import type { AccessSettings } from "./settings";

const ROLE = "access";

export interface Account {
    username: pulumi.Output<string>;
    /** It resolves only once the account has its rights. */
    token: pulumi.Output<string>;
}

/** Declares the ServiceAccount, its rights and its token. Karmada propagates nothing from the account's namespace. */
export function createAccessAccount(root: Scope, settings: AccessSettings): Account {
    const { args, plane } = settings;
    const inPlane = scopeInPlane(root, settings);
    const scope = withOwnLabels(inPlane);
    const account = createAccount(scope, ROLE);
    const username = pulumi.interpolate`system:serviceaccount:${SYSTEM_NAMESPACE}:${account}`;
    // The limits come before the rights to write, and Pulumi therefore deletes them after those rights.
    const limits = limitsOf(args);
    const limited = after(scope, limits.length > 0 ? createAdmissionPolicy(scope, username, limits) : []);
    // Only a new role is checked, so that a member's credentials never keep anyone from revoking a token.
    const check = scope.hooks.guard(childName(scope, "check-proxy-credentials"), () =>
        checkProxyCredentials(root, settings),
    );
    const roleOptions = { hooks: { beforeCreate: check } };
    const planeGrant = createGrant(scope, {
        role: ROLE,
        account,
        rights: planeRights(args.role, !!args.namespaces),
        roleOptions,
    });
    const sendsToMembers = args.namespaces ? createMemberPolicy(scope, account) : [];
    const grantIn = (namespace: string): pulumi.Output<string>[] => {
        const role = `in-${namespace}`;
        const created = ensureNamespace({ ...inPlane, namespace }, role);
        const forMembers = { ...after(inPlane, ...limited.prerequisites, created, sendsToMembers), namespace };
        return [
            createGrant(after(limited, created), {
                role,
                account,
                rights: NAMESPACE_RULES[args.role],
                within: namespace,
            }).urn,
            createMemberRole(forMembers, account, MEMBER_RULES[args.role]).urn,
        ];
    };
    const grantAll = (namespaces: pulumi.Input<string>[]): unknown[] => namespaces.map((each) => derive(each, grantIn));
    const { namespaces = [] } = args;
    const grants = isPending(namespaces) ? pulumi.output(namespaces).apply(grantAll) : grantAll(namespaces);
    const { token } = createToken(scope, ROLE, account, tokenRevision(args.generation, plane));
    return {
        username,
        // Depending on the grants also makes Pulumi delete what was made with the token before it deletes the rights.
        token: pulumi.all([token, planeGrant.urn, grants]).apply(([known]) => known),
    };
}

function scopeInPlane(root: Scope, settings: AccessSettings): Scope {
    const scope = after(root, ...checkPlane(root, settings));
    const { provider, replaceWithPlane } = planeProviderOf(scope, settings);
    return { ...scope, provider, transformation: replaceWithPlane };
}

/** Gives all children the same labels. The usual ones hold the child's role, which a namespace's name can make too long. */
function withOwnLabels(scope: Scope): Scope {
    const labels = { ...selectorOf(scope, ROLE), ...ACCESS_LABELS };
    const transformation: pulumi.ResourceTransformation = (child) => {
        const props = { ...child.props, metadata: { ...child.props.metadata, labels } };
        return scope.transformation?.({ ...child, props }) ?? { props, opts: child.opts };
    };
    return { ...scope, transformation };
}
