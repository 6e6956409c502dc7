import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { derive, reveal } from "../inputs/inputs";
import { whenMocked } from "../inputs/mocks";
import { FIRST_ROTATION, generationsOf } from "../pki/rotation";
import { REVISION, REVISION_PATH } from "../provider/autonaming";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { RBAC, Rule } from "../resources/rbac";
import { optionsOf, Scope } from "../resources/scope";
import { ResolvedConnection } from "./connection";

/**
 * Karmada matches no policy against an object that has this label. Otherwise a policy that selects all Roles or
 * RoleBindings would copy those of a KarmadaAccess to the members, where they would give rights to an account of that name.
 */
export const CLAIMED_BY = "resourcetemplate.karmada.io/claimed-by";

/** The labels that the objects of every KarmadaAccess have. */
export const ACCESS_LABELS = { "app.kubernetes.io/component": "access", [CLAIMED_BY]: "karmada-pulumi" };

const accessSelector = Object.entries(ACCESS_LABELS).map(([key, value]) => `${key}=${value}`);

/** Lists one ClusterRole for each KarmadaAccess that is not `cluster-admin`. */
export const ACCESS_ROLES_PATH = `/apis/${RBAC}/v1/clusterroles?labelSelector=${encodeURIComponent(accessSelector.join())}`;

export interface Token {
    secret: k8s.core.v1.Secret;
    token: pulumi.Output<string>;
    /** The CA that the cluster gives its own pods. */
    authority: pulumi.Output<string>;
}

/** Creates a ServiceAccount. Its name is generated, so it cannot clash with one of another plane or installer. */
export function createAccount(scope: Scope, role: string): pulumi.Output<string> {
    return new k8s.core.v1.ServiceAccount(
        childName(scope, role),
        { metadata: metadataOf(scope, role) },
        optionsOf(scope),
    ).metadata.name;
}

/** The `revision` for a token of the given generation. A token inside Karmada also follows the plane's signing key. */
export function tokenRevision(generation = 1, plane?: ResolvedConnection): pulumi.Input<string | undefined> {
    return derive(plane?.rotation ?? FIRST_ROTATION, (rotation) => {
        const signer = generationsOf(rotation).active;
        // Released stacks have no annotation, and their tokens must stay.
        return generation === 1 && signer === 1 ? undefined : `${generation} under key ${signer}`;
    });
}

/**
 * A token that lasts until its Secret is deleted. Karmada can use no other kind of credential. When `revision` changes,
 * Pulumi creates a new token, and deletes the old one at the end of the run.
 */
export function createToken(
    scope: Scope,
    role: string,
    account: pulumi.Input<string>,
    revision: pulumi.Input<string | undefined>,
): Token {
    const annotations = { "kubernetes.io/service-account.name": account, [REVISION]: revision as pulumi.Input<string> };
    const secret = new k8s.core.v1.Secret(
        childName(scope, `${role}-token`),
        { metadata: metadataOf(scope, role, { annotations }), type: "kubernetes.io/service-account-token" },
        optionsOf(scope, { replaceOnChanges: [REVISION_PATH] }),
    );
    const read = (key: string): pulumi.Output<string> =>
        whenMocked(secret.data[key], "").apply((encoded) => Buffer.from(encoded, "base64").toString());
    return { secret, token: pulumi.secret(read("token")), authority: reveal(read("ca.crt")) };
}

export interface Grant {
    role: string;
    account: pulumi.Input<string>;
    /** Rules, or the name of a ClusterRole. */
    rights: Rule[] | pulumi.Output<Rule[]> | { clusterRole: pulumi.Input<string> };
    /** The namespace in which the rights apply. Default: the whole cluster. */
    within?: pulumi.Input<string>;
    /** More options for the role that holds the rules. */
    roleOptions?: pulumi.CustomResourceOptions;
}

/** Gives an account of the scope's namespace its rights. Returns the binding. */
export function createGrant(scope: Scope, { role, account, rights, within, roleOptions }: Grant): pulumi.Resource {
    const name = childName(scope, role);
    const metadata = { ...metadataOf(scope, role), namespace: within };
    const { Role, ClusterRole, RoleBinding, ClusterRoleBinding } = k8s.rbac.v1;
    const roleName =
        !pulumi.Output.isInstance<Rule[]>(rights) && "clusterRole" in rights
            ? rights.clusterRole
            : new (within ? Role : ClusterRole)(name, { metadata, rules: rights }, optionsOf(scope, roleOptions))
                  .metadata.name;
    return new (within ? RoleBinding : ClusterRoleBinding)(
        name,
        {
            metadata,
            roleRef: { apiGroup: RBAC, kind: within ? "Role" : "ClusterRole", name: roleName },
            subjects: [{ kind: "ServiceAccount", name: account, namespace: scope.namespace }],
        },
        optionsOf(scope),
    );
}
