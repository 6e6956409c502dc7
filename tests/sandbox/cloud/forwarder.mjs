// kube-proxy routes only the IP addresses in a Service's status, and a load balancer that has only a host name lists
// none. So, as on AWS, a proxy in front of the cluster carries its traffic. The proxy runs in the network namespace
// `edge`, so it uses no port of the node.
import { execFileSync, spawn } from "node:child_process";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";

const relay = fileURLToPath(new URL("relay.mjs", import.meta.url));

/** Maps a Service's UID to its running proxy, as `{ ip, targets, child }`. */
const relays = new Map();

function changeRoute(action, ip) {
    execFileSync("ip", ["-n", "edge", "address", action, ip, "dev", "eth0"], { stdio: "pipe" });
    execFileSync("ip", ["route", action, ip, "via", process.env.SANDBOX_EDGE_IP]);
    const iptables = process.env.SANDBOX_IP_FAMILY === "IPv6" ? "ip6tables" : "iptables";
    execFileSync(iptables, ["-w", action === "add" ? "-I" : "-D", "NOWHERE", "-d", ip, "-j", "RETURN"]);
}

export function forward(ip, { metadata, spec }) {
    const targets = [spec.clusterIP, ...spec.ports.map(({ port }) => String(port))];
    if (relays.get(metadata.uid)?.targets.join() === targets.join()) return;
    stopForwarding(metadata.uid);
    changeRoute("add", ip);
    const child = spawn("nsenter", ["--net=/run/netns/edge", "node", relay, ip, ...targets], { stdio: "inherit" });
    relays.set(metadata.uid, { ip, targets, child });
}

export function stopForwarding(uid) {
    const running = relays.get(uid);
    if (!running) return;
    relays.delete(uid);
    running.child.kill("SIGKILL");
    changeRoute("delete", running.ip);
}
