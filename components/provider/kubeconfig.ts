import { homedir } from "node:os";
import type { KubeConfig } from "@kubernetes/client-node";
import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";

const SETTINGS = ["kubeconfig", "context", "cluster", "renderYamlToDirectory"] as const;

type ProviderSettings = Partial<Record<(typeof SETTINGS)[number], string>>;

/** The Kubernetes provider that a component's children get. Undefined stands for the default provider. */
export const providerOf = (component: pulumi.Resource): pulumi.ProviderResource | undefined =>
    component.getProvider("kubernetes:core/v1:Namespace");

/** The provider's connection settings. Undefined in a preview in which they are not known yet. */
function settingsOf(provider: pulumi.ProviderResource | undefined): Promise<ProviderSettings | undefined> {
    // The SDK gives a provider an Output for each of its arguments, although its type does not declare them.
    const explicit = provider as Record<string, pulumi.Output<string | undefined>> | undefined;
    const config = new pulumi.Config("kubernetes");
    return valueIfKnown(Object.fromEntries(SETTINGS.map((key) => [key, explicit ? explicit[key] : config.get(key)])));
}

/** The kubeconfig that a provider uses. Undefined if it has no cluster yet, or only renders YAML files. */
export async function kubeconfigOf(provider: pulumi.ProviderResource | undefined): Promise<KubeConfig | undefined> {
    const settings = await settingsOf(provider);
    if (!settings || settings.renderYamlToDirectory) return undefined;
    const { kubeconfig, context, cluster } = settings;
    // Loading the library takes most of a second, and many runs do not need it.
    const config = new (await import("@kubernetes/client-node")).KubeConfig();
    // The provider takes a kubeconfig's text or its path. Only the text has a line break or is a JSON object.
    if (!kubeconfig || kubeconfig === process.env.KUBECONFIG) config.loadFromDefault(undefined, true);
    else if (/[\n{]/.test(kubeconfig)) config.loadFromString(kubeconfig);
    else config.loadFromFile(kubeconfig.replace(/^~/, homedir()));
    if (context) config.setCurrentContext(context);
    if (cluster) config.contexts = config.contexts.map((each) => ({ ...each, cluster }));
    return config;
}
