import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../../inputs/inputs";
import { isWildcard } from "../../network/addresses";
import type { Plane } from "./part";

/** The names and addresses at which a plane's pods call each other and their etcd, as entries of NO_PROXY. */
export function ownHostsOf({ args, parts, clusterDomain }: Plane): pulumi.Input<string[]> {
    const inputs = { clusterDomain, webhook: args.webhook?.advertise?.host, etcd: args.etcd?.external?.endpoints };
    return derive(inputs, (known) => [
        `.svc.${known.clusterDomain}`,
        ...(known.webhook ? [known.webhook] : []),
        ...(known.etcd ?? []).map((url) => new URL(url).hostname.replace(/[[\]]/g, "")),
        // A server's loopback client and its exec probes both connect to the server's bind address.
        ...parts.flatMap(({ service }) => service?.listener.bindAddress ?? []).filter((each) => !isWildcard(each)),
    ]);
}
