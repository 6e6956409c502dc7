import type { ListenerSpec } from "../network/listener";

export const estimatorListener: ListenerSpec = {
    name: "grpc",
    scheme: "HTTPS",
    defaultPort: 10352,
    defaultServicePort: 10352,
    // It opens only once the member's objects are read, while the health listener answers from the start.
    probes: {},
    flags: (address) => ({ "server-port": address?.port }),
};
