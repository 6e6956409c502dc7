// The schemas of a pod's `hostAliases` and `dnsConfig`.
import type { core } from "@pulumi/kubernetes/types/input";
import { dnsName, ipAddress } from "../network/addresses";
import { kubernetesObject, listOf, nonEmpty, notEmptyList, withRule } from "../validation/kubernetes-object";
import { matching, verbatim } from "../validation/scalars";

const address = withRule(
    ipAddress,
    (ip) => ip.startsWith("::ffff:") && "is an IPv4 address in the form of IPv6. Write it as IPv4.",
);

/** @internal */
export const hostAlias = kubernetesObject<core.v1.HostAlias>({ ip: address, hostnames: notEmptyList(dnsName) }, [
    "ip",
    "hostnames",
]);

const searchDomain = matching(
    /^(\.|_?[a-z0-9]([-\w]*[a-z0-9])?(\._?[a-z0-9]([-\w]*[a-z0-9])?)*\.?)$/i,
    'is not a DNS domain. Write it as "corp.example.com".',
).transform((domain) => domain.toLowerCase());

const optionName = withRule(
    nonEmpty,
    (name) => /[\s:]/.test(name) && 'is more than a name. Write an option as { name: "ndots", value: "2" }.',
);

/** @internal */
export const dnsConfig = kubernetesObject<core.v1.PodDNSConfig>(
    {
        nameservers: listOf(address),
        searches: listOf(searchDomain),
        options: listOf(kubernetesObject<core.v1.PodDNSConfigOption>({ name: optionName, value: verbatim }, ["name"])),
    },
    [],
    ({ nameservers = [], searches = [] }) => [
        nameservers.length > 3 && ["nameservers", "has more than the 3 servers that the host allows. Remove some."],
        (searches.length > 32 || searches.join(" ").length > 2048) && [
            "searches",
            "has more than the 32 domains or 2048 characters that the host allows. Remove some.",
        ],
    ],
);
