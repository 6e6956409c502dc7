// Provides what a cloud would add to a bare cluster: persistent volumes and load balancers.
import { serveLoadBalancers } from "./load-balancers.mjs";
import { serveVolumes } from "./volumes.mjs";

await Promise.all([serveVolumes(), serveLoadBalancers()]);
