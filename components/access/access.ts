import * as pulumi from "@pulumi/pulumi";
import type { KarmadaConnection } from "../arguments/connection";
import type { KarmadaAccessArgs } from "../arguments/karmada-access";
import { SYSTEM_NAMESPACE } from "../karmada/api";
import { kubeconfigText } from "../pki/kubeconfig";
import { ComponentRun } from "../resources/component-run";
import { encodeFiles } from "../workloads/mounts";
import { createAccessAccount } from "./account";
import { resolveAccess } from "./settings";

/** A kubeconfig for a team or a pipeline, with limited rights in Karmada. Deleting the component revokes it. */
export class KarmadaAccess extends pulumi.ComponentResource {
    /** A kubeconfig for the control plane's `endpoint` that has the rights of `role`. Secret. */
    declare readonly kubeconfig: pulumi.Output<string>;
    /** The control plane's `connection`, with this `kubeconfig` in place of the admin's and no other key. Secret. */
    declare readonly connection: pulumi.Output<KarmadaConnection>;
    /** The name under which Karmada knows the holder, for audit logs and for RBAC bindings of your own. */
    declare readonly username: pulumi.Output<string>;

    constructor(name: string, args: KarmadaAccessArgs, opts?: pulumi.ComponentResourceOptions) {
        const settings = resolveAccess(name, args);
        const run = new ComponentRun();
        super("karmada:index:KarmadaAccess", name, {}, run.options(opts));

        const { username, token } = createAccessAccount(
            run.scopeOf({ ...settings, namespace: SYSTEM_NAMESPACE }),
            settings,
        );
        const { clusterIdentifier, version, endpoint, caCertificate, featureGates, rotation, skippedNamespaces } =
            settings.plane;
        const cluster = { server: endpoint, ...encodeFiles({ "certificate-authority-data": caCertificate }) };
        const kubeconfig = pulumi.secret(kubeconfigText(settings.prefix, cluster, { token }));
        const connection = pulumi.secret({
            kubeconfig,
            clusterIdentifier,
            installationId: settings.plane.restoredAs,
            paused: settings.plane.paused,
            version,
            endpoint,
            caCertificate,
            featureGates,
            rotation,
            skippedNamespaces,
            accessRole: settings.args.role,
            accessName: settings.prefix,
        });
        const outputs = { kubeconfig, connection, username };
        Object.assign(this, outputs);
        this.registerOutputs(run.finish(outputs));
    }
}
