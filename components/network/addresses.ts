import { isIP, SocketAddress } from "node:net";
import { z } from "zod";
import { SUBDOMAIN } from "../validation/kubernetes";
import { integer, textAs } from "../validation/scalars";
import type { Schema } from "../validation/shapes";

export const HIGHEST_PORT = 65535;
export const HTTPS_PORT = 443;

/** The canonical form of an IP address, which may be given in brackets. Undefined if the text is not an address. */
export function canonicalIp(text: string): string | undefined {
    const address = text.replace(/^\[(.*:.*)\]$/, "$1");
    if (!isIP(address) || address.includes("%")) return undefined;
    return new SocketAddress({ address, family: isIP(address) === 6 ? "ipv6" : "ipv4" }).address;
}

/** The family of an IP address or a CIDR range. */
export const familyOf = (address: string): "IPv4" | "IPv6" => (address.includes(":") ? "IPv6" : "IPv4");

export const isLoopback = (address: string): boolean => address === "::1" || /^(::ffff:)?127\./.test(address);
export const isWildcard = (address: string): boolean => address === "::" || address === "0.0.0.0";

export const hostAndPort = (host: string, port: number): string => `${host.includes(":") ? `[${host}]` : host}:${port}`;
export const httpsUrl = (host: string, port: number): string => `https://${hostAndPort(host, port)}`;

function canonicalName(text: string): string | undefined {
    const name = text.toLowerCase().replace(/\.$/, "");
    // A name whose last label is a number is a mistyped IP address.
    return name.length <= 253 && SUBDOMAIN.test(name) && !/(^|\.)\d+$/.test(name) ? name : undefined;
}

function canonicalHost(text: string): string | undefined {
    const address = canonicalIp(text);
    return address && !isWildcard(address) ? address : canonicalName(text);
}

function messageFor(expected: string): (text: string) => string {
    return (text) => {
        if (text.includes("://")) return `is a URL. Give only ${expected}.`;
        const hasPort = /^([^:]*|\[.*\]):\d+$/.test(text);
        return hasPort
            ? `has a port in it. Give only ${expected}; ports have their own argument.`
            : `is not valid. Give ${expected}.`;
    };
}

export const port = integer(1, HIGHEST_PORT);
export const ipAddress = textAs(messageFor("an IP address, such as 192.0.2.10 or 2001:db8::10"), canonicalIp);
export const dnsName = textAs(messageFor("a DNS name, such as karmada.example.com"), canonicalName);
export const host = textAs(messageFor("a DNS name or an IP address that clients can dial"), canonicalHost);

export const subjectAltName = textAs(
    messageFor("a DNS name, a wildcard such as *.example.com, or an IP address"),
    (text) => {
        if (!text.startsWith("*.")) return canonicalHost(text);
        const domain = canonicalName(text.slice(2));
        return domain && `*.${domain}`;
    },
);

/** The canonical form of a CIDR range. Undefined if the text is not a range. */
function canonicalCidr(text: string): string | undefined {
    const [, given, bits] = /^(.+)\/(\d{1,3})$/.exec(text) ?? [];
    const address = given && canonicalIp(given);
    return address && Number(bits) <= (isIP(address) === 6 ? 128 : 32) ? `${address}/${Number(bits)}` : undefined;
}

export const cidr = textAs("is not a CIDR range. Write it as 10.0.0.0/16 or 2001:db8::/64.", canonicalCidr);

/** Comma-separated CIDR ranges, as Kubernetes' flags take them. A list of ranges is accepted too. */
export const cidrs: Schema<string> = z.preprocess(
    (raw) => (Array.isArray(raw) ? raw.join(",") : raw),
    textAs('is not one or two CIDR ranges. Write it as "10.96.0.0/12" or "10.96.0.0/12,fd00:10:96::/112".', (text) => {
        const ranges = text.split(",").map((range) => canonicalCidr(range.trim()));
        return ranges.includes(undefined) ? undefined : ranges.join(",");
    }),
);
