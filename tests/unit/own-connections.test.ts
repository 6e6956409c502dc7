import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http2";
import { AddressInfo } from "node:net";
import { SetRootResourceRequest } from "@pulumi/pulumi/proto/engine_pb";
import { getEngine, resetOptions } from "@pulumi/pulumi/runtime/settings";
import { withLocalStorage } from "@pulumi/pulumi/runtime/state";
import { render } from "./support/render";

const [UNIMPLEMENTED, UNAVAILABLE] = [12, 14];

const clients: any[] = [];

/** Makes the first call of an inline program's run, and gives gRPC's status. */
const callEngine = (port: number): Promise<number | undefined> =>
    withLocalStorage(async () => {
        resetOptions("project", "stack", 1, `127.0.0.1:${port}`, "", false, "organization");
        const engine: any = getEngine();
        clients.push(engine);
        return new Promise((resolve) =>
            engine.setRootResource(new SetRootResourceRequest(), (error: any) => resolve(error?.code)),
        );
    });

describe("a later run in the process of a component", () => {
    after(() => clients.forEach((client) => client.close()));

    it("reaches its engine on a port where an earlier run's engine has exited", async () => {
        await render();
        const engine = createServer().on("stream", (stream) => {
            const headers = { "content-type": "application/grpc", "grpc-status": UNIMPLEMENTED };
            stream.respond(headers, { endStream: true });
        });
        await once(engine.listen(0, "127.0.0.1"), "listening");
        const { port } = engine.address() as AddressInfo;
        await once(engine.close(), "close");
        assert.equal(await callEngine(port), UNAVAILABLE);

        await once(engine.listen(port, "127.0.0.1"), "listening");
        try {
            assert.equal(await callEngine(port), UNIMPLEMENTED);
        } finally {
            engine.close();
        }
    });
});
