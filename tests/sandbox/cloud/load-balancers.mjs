// Fills in the status of LoadBalancer Services. The annotation below chooses what a Service gets: an `address` (the
// default), a `hostname`, `both`, an address that comes `late`, or `never` anything.
import console from "node:console";
import fs from "node:fs";
import process from "node:process";
import { setTimeout } from "node:timers";
import { isDeepStrictEqual } from "node:util";
import { watch, write } from "./api.mjs";
import { forward, stopForwarding } from "./forwarder.mjs";

const { SANDBOX_DIR, SANDBOX_LOAD_BALANCER_PREFIX } = process.env;
const annotation = "sandbox.test/load-balancer";
const lateMilliseconds = 20_000;
const addressCount = 250;

/** Maps a Service's UID to its load balancer, as `{ ip, hostname, created }`. */
const balancers = new Map();
let allocations = 0;

function allocate({ metadata }) {
    const taken = new Set([...balancers.values()].map(({ ip }) => ip));
    if (taken.size === addressCount) throw new Error("no load balancer address is free");
    let ip;
    do ip = SANDBOX_LOAD_BALANCER_PREFIX + ((allocations++ % addressCount) + 1);
    while (taken.has(ip));
    balancers.set(metadata.uid, { ip, hostname: `lb-${allocations}.lb.sandbox.test`, created: Date.now() });
    publishNames();
}

function publishNames() {
    const file = `${SANDBOX_DIR}/dns/load-balancers`;
    fs.writeFileSync(`${file}.new`, [...balancers.values()].map(({ ip, hostname }) => `${ip} ${hostname}\n`).join(""));
    fs.renameSync(`${file}.new`, file);
}

function ingressFor(manner, { ip, hostname }) {
    const address = { ip, ipMode: "VIP" };
    return { address, late: address, hostname: { hostname }, both: { ...address, hostname } }[manner];
}

async function reconcile(service, event) {
    const { uid, name, namespace, annotations } = service.metadata;
    if (event === "DELETED" || service.spec.type !== "LoadBalancer") {
        if (balancers.delete(uid)) publishNames();
        stopForwarding(uid);
        return;
    }
    if (!balancers.has(uid)) allocate(service);
    const balancer = balancers.get(uid);
    const manner = annotations?.[annotation] ?? "address";
    const ingress = ingressFor(manner, balancer);
    if (manner === "hostname") forward(balancer.ip, service);
    else stopForwarding(uid);
    if (!ingress || isDeepStrictEqual(service.status.loadBalancer.ingress, [ingress])) return;

    const publish = () =>
        write("PATCH", `/api/v1/namespaces/${namespace}/services/${name}/status`, {
            metadata: { resourceVersion: service.metadata.resourceVersion },
            status: { loadBalancer: { ingress: [ingress] } },
        });
    const wait = manner === "late" ? balancer.created + lateMilliseconds - Date.now() : 0;
    setTimeout(() => publish().catch(console.error), Math.max(wait, 0));
}

export function serveLoadBalancers() {
    return watch("/api/v1/services", reconcile);
}
