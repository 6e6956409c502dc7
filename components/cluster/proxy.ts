// Chooses a proxy from the environment by Go's rules, which kubectl and Pulumi's Kubernetes provider follow:
// https://pkg.go.dev/golang.org/x/net/http/httpproxy. Node's libraries have other rules, and know no address ranges.
import { BlockList, isIP } from "node:net";

const LOOPBACK = ["127.0.0.0/8", "::1"];

/** The URL of the proxy for a server, or undefined if the server is called directly. */
export function proxyFor(server: URL, env: NodeJS.ProcessEnv = process.env): string | undefined {
    const variable = (name: string): string => env[name] || env[name.toLowerCase()] || "";
    const isSecure = server.protocol === "https:";
    const proxy = variable(isSecure ? "HTTPS_PROXY" : "HTTP_PROXY");
    const [host, port] = [withoutBrackets(server.hostname), server.port || (isSecure ? "443" : "80")];
    const exempt = [...LOOPBACK, ...variable("NO_PROXY").toLowerCase().split(",")];
    if (!proxy || host === "localhost" || exempt.some((entry) => matches(entry.trim(), host, port))) return undefined;
    return proxy.includes("://") ? proxy : `http://${proxy}`;
}

const withoutBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, "$1");

/** An entry is `*`, an address range, or an address or a domain with an optional port. */
function matches(entry: string, host: string, port: string): boolean {
    if (entry === "*") return true;
    const [address, bits] = entry.split("/");
    if (isIP(address)) return isInRange(host, address, bits);
    const [, name, onlyPort = port] = /^(.*?)(?::(\d+))?$/s.exec(entry) ?? [];
    if (!name || onlyPort !== port) return false;
    if (isIP(withoutBrackets(name))) return isInRange(host, withoutBrackets(name));
    // A leading dot selects the subdomains alone.
    const domain = name.replace(/^\*\./, ".");
    return !isIP(host) && (domain.startsWith(".") ? host.endsWith(domain) : `.${host}`.endsWith(`.${domain}`));
}

function isInRange(host: string, address: string, bits?: string): boolean {
    const [family, longest] = isIP(address) === 6 ? (["ipv6", 128] as const) : (["ipv4", 32] as const);
    const length = bits === undefined ? longest : /^\d+$/.test(bits) ? Number(bits) : Infinity;
    if (isIP(host) !== isIP(address) || length > longest) return false;
    const range = new BlockList();
    range.addSubnet(address, length, family);
    return range.check(host, family);
}
