import type { ListenerSpec } from "../network/listener";

export const estimatorListener: ListenerSpec = {
    name: "grpc",
    scheme: "HTTPS",
    defaultPort: 10352,
    defaultServicePort: 10352,
    // The probes use this port, because it opens only once the estimator has read the member's objects.
    probes: {},
    flags: (address) => ({ "server-port": address?.port }),
};
