import * as pulumi from "@pulumi/pulumi";
import { EstimatorConnection, KarmadaConnection, NOT_A_CONNECTION } from "../arguments/connection";
import type { AccessRole } from "../arguments/karmada-access";
import { RotationInfo } from "../arguments/rotation";
import { reveal } from "../inputs/inputs";
import { FIRST_ROTATION } from "../pki/rotation";
import { ArgumentError, problemIf, refuse } from "../validation/problems";

/** A plane's `connection` output, with each field as an Output of its own. Only the kubeconfig stays secret. */
export interface ResolvedConnection {
    kubeconfig: pulumi.Output<string>;
    clusterIdentifier: pulumi.Output<string>;
    /** Changes with a restore too, so tokens and owners go by it. In a plane that is not restored, it is the `clusterIdentifier`. */
    installationId: pulumi.Output<string>;
    /** The `installationId`, but undefined in a plane that is not restored. */
    restoredAs: pulumi.Output<string | undefined>;
    /** True, or undefined. */
    paused: pulumi.Output<boolean | undefined>;
    version: pulumi.Output<string>;
    endpoint: pulumi.Output<string>;
    caCertificate: pulumi.Output<string>;
    featureGates: pulumi.Output<string>;
    rotation: pulumi.Output<RotationInfo>;
    /** Undefined unless the plane has changed Karmada's default. */
    skippedNamespaces: pulumi.Output<string[] | undefined>;
    /** The name of the KarmadaAccess that the connection comes from. It is empty for the plane's own. */
    accessName: pulumi.Output<string>;
    /** Whether the connection is that of a KarmadaAccess with the role `View`. */
    isReadOnly: pulumi.Output<boolean>;
    /** Read each field alone, so that one which is unknown at preview does not hide the others. All are undefined in a plane without estimators. */
    estimators: pulumi.Output<EstimatorConnection>;
}

/** The kubeconfig of a connection has one cluster, whose name is also that of its user. */
function clusterIn(subject: string, kubeconfig: string): { name: string; server: string } {
    try {
        const [{ name, cluster }] = JSON.parse(kubeconfig).clusters;
        return { name, server: cluster.server };
    } catch {
        // The parser's own message would quote the private key.
        throw new ArgumentError(subject, [{ path: "controlPlane.kubeconfig", message: NOT_A_CONNECTION }]);
    }
}

/** The address in the kubeconfig of a connection. */
export const serverOf = (subject: string, kubeconfig: string): string => clusterIn(subject, kubeconfig).server;

type TextField = "kubeconfig" | "clusterIdentifier" | "version" | "endpoint" | "caCertificate";

const NOT_THE_ADMINS =
    "is the connection of a KarmadaAccess, and this component needs the plane's own. Give the `connection` output of the KarmadaControlPlane.";

const IS_STANDBY =
    "is a standby plane, which runs no controllers. Leave this component out until the real plane has taken over.";

/**
 * Each field becomes an Output of its own, so that one which is unknown at preview does not hide the others. `whyNot`
 * says why the component cannot use the connection of a KarmadaAccess with a given role.
 */
export function resolveConnection(
    subject: string,
    given: pulumi.Input<KarmadaConnection>,
    whyNot: (role: AccessRole) => string | undefined = () => NOT_THE_ADMINS,
): ResolvedConnection {
    const connection = pulumi.output(given);
    const required = (field: TextField): pulumi.Output<string> =>
        pulumi
            .all([connection[field], connection.accessRole, connection.standby])
            .apply(([value, accessRole, standby]) => {
                refuse(subject, problemIf(standby, { path: "controlPlane", message: IS_STANDBY }));
                const message = accessRole && whyNot(accessRole as AccessRole);
                if (message) throw new ArgumentError(subject, [{ path: "controlPlane", message }]);
                refuse(
                    subject,
                    problemIf(typeof value !== "string", { path: "controlPlane", message: NOT_A_CONNECTION }),
                );
                return value;
            });
    const kubeconfig = pulumi.secret(required("kubeconfig"));
    // A connection that release 0.2.0 stored has the name of its access only in the kubeconfig.
    const accessName = pulumi
        .all([connection.accessRole, connection.accessName])
        .apply(([role, name]) =>
            role && !name ? kubeconfig.apply((text) => clusterIn(subject, text).name) : pulumi.output(name ?? ""),
        );
    const clusterIdentifier = reveal(required("clusterIdentifier"));
    const restoredAs = reveal<string | undefined>(connection.installationId);
    return {
        kubeconfig,
        accessName: reveal(accessName),
        isReadOnly: reveal(pulumi.output(connection.accessRole).apply((role) => role === "View")),
        estimators: connection.estimators as pulumi.Output<EstimatorConnection>,
        clusterIdentifier,
        restoredAs,
        installationId: pulumi.all([restoredAs, clusterIdentifier]).apply(([own, first]) => own ?? first),
        paused: reveal<boolean | undefined>(connection.paused),
        version: reveal(required("version")),
        endpoint: reveal(required("endpoint")),
        caCertificate: reveal(required("caCertificate")),
        featureGates: reveal(pulumi.output(connection.featureGates).apply((gates) => gates ?? "")),
        skippedNamespaces: reveal(pulumi.output(connection.skippedNamespaces)),
        rotation: reveal(
            pulumi.output(connection.rotation).apply((rotation) => (rotation ?? FIRST_ROTATION) as RotationInfo),
        ),
    };
}
