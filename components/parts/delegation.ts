import { KUBECONFIG_PATH } from "../pki/kubeconfig";
import { fixed } from "../workloads/flags";
import { kubeconfigFlags } from "./shared";

/** For a server that leaves authentication and authorization to the Karmada API. */
export const delegationFlags = [
    ...kubeconfigFlags,
    ...fixed({ "authentication-kubeconfig": KUBECONFIG_PATH, "authorization-kubeconfig": KUBECONFIG_PATH }),
];
