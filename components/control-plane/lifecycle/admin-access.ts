// How the few checks that read Karmada itself reach it from the plane's own program.
import type { V1Secret } from "@kubernetes/client-node";
import type * as pulumi from "@pulumi/pulumi";
import { listClusters } from "../../client/clusters";
import { connectToPlane } from "../../client/karmada-api";
import { withPortForward } from "../../cluster/port-forward";
import { deadlineIn } from "../../cluster/wait-until";
import { valueIfKnown } from "../../inputs/inputs";
import { kubeconfigText } from "../../pki/kubeconfig";
import { providerOf, settingsOf } from "../../provider/settings";
import { selectorOf } from "../../resources/metadata";
import type { Scope } from "../../resources/scope";
import { ArgumentError } from "../../validation/problems";
import { apiServer } from "../parts/api-server";
import type { Plane } from "../parts/part";

export interface AdminAccess {
    endpoint: pulumi.Input<string>;
    kubeconfigFor(server: pulumi.Input<string>): pulumi.Output<string>;
}

/** Calls `use` with a kubeconfig that works. A plane's `up` needs only the host's API, so that may be for a port-forward. */
export async function asAdmin<T>(
    scope: Scope,
    plane: Plane,
    { endpoint, kubeconfigFor }: AdminAccess,
    use: (kubeconfig: string) => Promise<T>,
): Promise<T> {
    const namespace = (await valueIfKnown(plane.namespace)) ?? "";
    const logIn = async (server: pulumi.Input<string>, seconds: number): Promise<string> => {
        const kubeconfig =
            (await valueIfKnown(kubeconfigFor(server))) ?? (await storedKubeconfig(scope, namespace, server));
        const deadline = deadlineIn(seconds);
        await listClusters(plane.subject, connectToPlane(plane.subject, kubeconfig, deadline), deadline);
        return kubeconfig;
    };
    const direct = await logIn(endpoint, 0).catch(() => undefined);
    if (direct) return use(direct);
    const host = await settingsOf(providerOf(scope.parent));
    return withPortForward(host, namespace, selectorOf(plane, apiServer.name), async (port) =>
        use(await logIn(`https://127.0.0.1:${port}`, 10)),
    );
}

/** Why `asAdmin` has failed, as a part of a sentence. */
export const causeOf = (error: Error): string =>
    error instanceof ArgumentError ? `it ${error.problems[0].message}` : error.message;

/** A preview does not know a certificate that the run will renew. It uses the one that the plane's Jobs have in the host. */
async function storedKubeconfig(scope: Scope, namespace: string, server: pulumi.Input<string>): Promise<string> {
    const lookup = await scope.cluster.list<V1Secret>("v1", "Secret", namespace, selectorOf(scope, "admin"));
    if (lookup.state === "unreadable") throw new Error(`cannot read ${lookup.what}`);
    const createdAt = ({ metadata }: V1Secret): string => String(metadata?.creationTimestamp);
    const secrets = lookup.state === "found" ? lookup.value : [];
    const files = secrets.sort((one, other) => createdAt(other).localeCompare(createdAt(one)))[0]?.data;
    if (!files) throw new Error("the host has no Secret with the admin's certificate");
    const user = { "client-certificate-data": files["client.crt"], "client-key-data": files["client.key"] };
    const cluster = { server, "certificate-authority-data": files["ca.crt"] };
    const kubeconfig = await valueIfKnown(kubeconfigText("admin", cluster, user));
    if (!kubeconfig) throw new Error("the plane's endpoint is not known yet");
    return kubeconfig;
}
