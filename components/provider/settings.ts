import * as pulumi from "@pulumi/pulumi";
import { ClusterClient } from "../cluster/client";
import { connect } from "../cluster/http";
import type { ClusterSettings } from "../cluster/kubeconfig";
import { isMocked } from "../inputs/mocks";
import { settingOf } from "../workarounds/provider-settings";

const SETTINGS = ["kubeconfig", "context", "cluster", "renderYamlToDirectory"] as const;

/** The Kubernetes provider that a component's children get. Undefined stands for the default provider. */
export const providerOf = (component: pulumi.Resource): pulumi.ProviderResource | undefined =>
    component.getProvider("kubernetes:core/v1:Namespace");

/** How a provider chooses its cluster. Undefined if the program has yet to create it, or the provider only writes files. */
export async function settingsOf(provider: pulumi.ProviderResource | undefined): Promise<ClusterSettings | undefined> {
    const config = new pulumi.Config("kubernetes");
    const values = await Promise.all(SETTINGS.map((key) => (provider ? settingOf(provider, key) : config.get(key))));
    const [kubeconfig, context, cluster, folder] = values as (string | undefined)[];
    if (values.some(pulumi.isUnknown) || folder) return undefined;
    // Pulumi's SDK fills in KUBECONFIG for an explicit provider that has no kubeconfig.
    return { kubeconfig: kubeconfig === process.env.KUBECONFIG ? undefined : kubeconfig, context, cluster };
}

/** The cluster of a component's Kubernetes provider. Under mocks there is none, and every object is absent. */
export function clusterOf(component: () => pulumi.Resource): ClusterClient {
    return new ClusterClient(async () => {
        const settings = isMocked() ? undefined : await settingsOf(providerOf(component()));
        return settings && connect(settings);
    });
}
