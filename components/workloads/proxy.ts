import type * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";
import { itemsOf } from "./given-flags";

type Variable = k8s.types.input.core.v1.EnvVar;

/** The NO_PROXY entries for the Services and API server of the pod's own cluster. The kubelet expands the variable. */
const OWN_CLUSTER = [".svc", ".svc.cluster.local", "$(KUBERNETES_SERVICE_HOST)"];

const isNamed = (pattern: RegExp, { name }: Variable): boolean => typeof name === "string" && pattern.test(name);
const isProxy = (variable: Variable): boolean => isNamed(/^(https?|all)_proxy$/i, variable);
const isNoProxy = (variable: Variable): boolean => isNamed(/^no_proxy$/i, variable);

/**
 * If the user's variables set a proxy, adds `hosts` and the pod's own cluster to the user's NO_PROXY list. Some
 * programs prefer NO_PROXY and others no_proxy, so both variables get the same list.
 */
export function bypassProxy(env: Variable[] = [], hosts: pulumi.Input<string[]> = OWN_CLUSTER): Variable[] {
    if (!env.some(isProxy)) return env;
    const exceptions = env.filter(isNoProxy);
    // Only the kubelet can resolve a `valueFrom`, so we rename such a variable and refer to it as $(NAME) in the list.
    const aliasOf = (variable: Variable): string => `PLANE_NO_PROXY_${exceptions.indexOf(variable)}`;
    const aliases = exceptions.filter(({ valueFrom }) => valueFrom).map((each) => ({ ...each, name: aliasOf(each) }));
    const given = exceptions.map((each) => (each.valueFrom ? `$(${aliasOf(each)})` : (each.value ?? "")));
    const value = derive({ given, hosts }, (known) => {
        const entries = [...known.given.flatMap((list) => itemsOf(list)), ...known.hosts, ...OWN_CLUSTER];
        return [...new Set(entries)].filter((entry) => !/^\$\(no_proxy\)$/i.test(entry)).join(",");
    });
    const others = env.filter((variable) => !isNoProxy(variable));
    return [...aliases, ...others, { name: "NO_PROXY", value }, { name: "no_proxy", value }];
}
