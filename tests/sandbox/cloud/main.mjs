// What a cloud adds to a bare cluster: disks and load balancers.
import { serveLoadBalancers } from "./load-balancers.mjs";
import { serveVolumes } from "./volumes.mjs";

await Promise.all([serveVolumes(), serveLoadBalancers()]);
