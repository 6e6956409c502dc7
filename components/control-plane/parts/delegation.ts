import { KUBECONFIG_PATH } from "../../pki/kubeconfig";
import { FRONT_PROXY_NAME } from "../../pki/table";
import { fixed, overridable } from "../../workloads/flags";
import { kubeconfigFlags, trustBundle } from "./common-flags";

/** The flags of a server that delegates authentication and authorization to the Karmada API server. */
export const delegationFlags = [
    ...kubeconfigFlags,
    ...fixed({ "authentication-kubeconfig": KUBECONFIG_PATH, "authorization-kubeconfig": KUBECONFIG_PATH }),
    // Without these files, the server would read its CAs from a ConfigMap in Karmada. In restored or retained data, that
    // ConfigMap also lists the CAs of the earlier plane. The server's default header names are those of the API server.
    ...overridable({
        "client-ca-file": trustBundle("ca"),
        "requestheader-client-ca-file": trustBundle("front-proxy-ca"),
        "requestheader-allowed-names": FRONT_PROXY_NAME,
    }),
];
