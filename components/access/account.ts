import * as pulumi from "@pulumi/pulumi";
import { createAccount, createGrant, createToken, tokenRevision } from "../client/accounts";
import { listClusters } from "../client/clusters";
import { connectToPlane } from "../client/karmada-api";
import { createPlaneProvider } from "../client/plane-provider";
import { deadlineIn } from "../cluster/wait-until";
import { isApplying } from "../inputs/mocks";
import { SYSTEM_NAMESPACE } from "../karmada/api";
import { selectorOf } from "../resources/metadata";
import { ensureNamespace } from "../resources/namespace";
import { after, Prerequisite, Scope } from "../resources/scope";
import { NAMESPACE_RULES, planeRights } from "./roles";
import type { AccessSettings } from "./settings";

const ROLE = "access";

/**
 * Karmada matches no policy against an object that has this label. Otherwise a policy that selects all Roles or
 * RoleBindings would copy these to the members, where they would give rights to an account of the same name.
 */
const NOT_FOR_POLICIES = { "resourcetemplate.karmada.io/claimed-by": "karmada-pulumi" };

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
    const grants = [
        createGrant(scope, { role: ROLE, account, rights: planeRights(args.role, args.namespaces) }),
        ...(args.namespaces ?? []).map((namespace) => {
            const role = `in-${namespace}`;
            const created = ensureNamespace({ ...inPlane, namespace }, role);
            const rights = NAMESPACE_RULES[args.role];
            return createGrant(after(scope, created), { role, account, rights, within: namespace });
        }),
    ];
    const { token } = createToken(scope, ROLE, account, tokenRevision(args.generation, plane));
    return {
        username: pulumi.interpolate`system:serviceaccount:${SYSTEM_NAMESPACE}:${account}`,
        // Depending on the grants also makes Pulumi delete what was made with the token before it deletes the rights.
        token: pulumi.all([token, ...grants.map(({ urn }) => urn)]).apply(([known]) => known),
    };
}

function scopeInPlane(root: Scope, settings: AccessSettings): Scope {
    const { plane } = settings;
    const scope = after(root, planeAnswers(settings));
    const { provider, replaceWithPlane } = createPlaneProvider(scope, plane);
    return { ...scope, provider, transformation: replaceWithPlane };
}

function planeAnswers({ subject, plane, timeoutSeconds }: AccessSettings): Prerequisite {
    return plane.kubeconfig.apply(async (kubeconfig) => {
        const deadline = deadlineIn(timeoutSeconds);
        if (isApplying()) await listClusters(subject, connectToPlane(subject, kubeconfig, deadline), deadline);
        return [];
    });
}

/** Gives all children the same labels. The usual ones hold the child's role, which a namespace's name can make too long. */
function withOwnLabels(scope: Scope): Scope {
    const labels = { ...selectorOf(scope, ROLE), ...NOT_FOR_POLICIES };
    const transformation: pulumi.ResourceTransformation = (child) => {
        const props = { ...child.props, metadata: { ...child.props.metadata, labels } };
        return scope.transformation?.({ ...child, props }) ?? { props, opts: child.opts };
    };
    return { ...scope, transformation };
}
