// The program of an infra repo: a plane and a push member. A test runs it inline, and through the CLI.
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaConnection, KarmadaControlPlane, KarmadaControlPlaneArgs, KarmadaMember } from "../../../index";

export interface Layout {
    name: string;
    args: KarmadaControlPlaneArgs;
    /** Gives the plane a parent. */
    inGroup?: boolean;
    /** Leaves the plane out, and gives the member this connection. */
    connection?: KarmadaConnection;
    /** Without it, the plane gets the default provider. */
    hostKubeconfig?: string;
    member: { name: string; kubeconfig: string; apiEndpoint: string };
}

export function declare({ name, args, inGroup, connection, hostKubeconfig, member }: Layout): object {
    const providersFor = (cluster: string, kubeconfig?: string) =>
        kubeconfig ? [new k8s.Provider(cluster, { kubeconfig: pulumi.secret(kubeconfig) })] : [];
    const providers = providersFor("host", hostKubeconfig);
    const parent = inGroup ? new pulumi.ComponentResource("test:index:Group", "group") : undefined;
    const controlPlane = connection
        ? pulumi.secret(connection)
        : new KarmadaControlPlane(name, args, { parent, providers }).connection;
    new KarmadaMember(
        member.name,
        { controlPlane, clusterName: "east", apiEndpoint: member.apiEndpoint, deleteWorkloadsOnLeave: true },
        { providers: providersFor("east", member.kubeconfig) },
    );
    // The program exports nothing that waits for a component, which would hide a refusal that does not end the run.
    return {};
}
