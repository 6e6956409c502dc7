import type * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";
import { itemsOf } from "./given-flags";

type Variable = k8s.types.input.core.v1.EnvVar;

/** The Services and the API of the cluster that runs the pod. The kubelet fills in the variable. */
const OWN_CLUSTER = [".svc", ".svc.cluster.local", "$(KUBERNETES_SERVICE_HOST)"];

const isNamed = (pattern: RegExp, { name }: Variable): boolean => typeof name === "string" && pattern.test(name);
const isProxy = (variable: Variable): boolean => isNamed(/^(https?|all)_proxy$/i, variable);
const isException = (variable: Variable): boolean => isNamed(/^no_proxy$/i, variable);

/**
 * If the user's variables name a proxy, adds `hosts` and the pod's own cluster to the user's exceptions. Programs
 * differ in which spelling of NO_PROXY they prefer, so both get the same list.
 */
export function bypassProxy(env: Variable[] = [], hosts: pulumi.Input<string[]> = OWN_CLUSTER): Variable[] {
    if (!env.some(isProxy) || exemptsAll(env, hosts)) return env;
    const exceptions = env.filter(isException);
    // Only the kubelet can read a `valueFrom`, so it gets another name, to which the list refers.
    const aliasOf = (variable: Variable): string => `PLANE_NO_PROXY_${exceptions.indexOf(variable)}`;
    const aliases = exceptions.filter(({ valueFrom }) => valueFrom).map((each) => ({ ...each, name: aliasOf(each) }));
    const given = exceptions.map((each) => (each.valueFrom ? `$(${aliasOf(each)})` : (each.value ?? "")));
    const value = derive({ given, hosts }, (known) => {
        const entries = [...known.given.flatMap((list) => itemsOf(list)), ...known.hosts, ...OWN_CLUSTER];
        return [...new Set(entries)].filter((entry) => !/^\$\(no_proxy\)$/i.test(entry)).join(",");
    });
    const others = env.filter((variable) => !isException(variable));
    return [...aliases, ...others, { name: "NO_PROXY", value }, { name: "no_proxy", value }];
}

/** Whether Go already bypasses the proxy for all hosts. Changing the variables would then restart pods for nothing. */
function exemptsAll(env: Variable[], hosts: pulumi.Input<string[]>): boolean {
    const list = (env.find(({ name }) => name === "NO_PROXY") ?? env.find(({ name }) => name === "no_proxy"))?.value;
    if (typeof list !== "string" || !Array.isArray(hosts)) return false;
    const exempts = (entry: string, host: string): boolean =>
        entry === "*" || entry === host || host.endsWith(entry.replace(/^(\*?\.)?/, "."));
    return hosts.every((host) => itemsOf(list).some((entry) => exempts(entry, host)));
}
