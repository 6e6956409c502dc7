// The Automation API runs many inline programs in one process, where gRPC shares one connection for each address. After a
// failed run, the connection to that run's engine stays broken. If a later engine gets the same port, the SDK's first call
// fails at once. The SDK then reports success without having called the program, and Pulumi deletes every resource.
//
// Upstream: no issue is known. An SDK that closed a run's connections, or reported that failure, would end this.
import * as settings from "@pulumi/pulumi/runtime/settings";

/** Gives every later run in this process connections of its own. The SDK does not declare the options that this changes. */
export function useOwnConnections(): void {
    const { grpcChannelOptions, grpcClientOptions } = settings as unknown as Record<string, object | undefined>;
    for (const options of [grpcChannelOptions, grpcClientOptions]) {
        if (options) Object.assign(options, { "grpc.use_local_subchannel_pool": 1 });
    }
}
