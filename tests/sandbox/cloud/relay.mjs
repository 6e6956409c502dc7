// A TCP proxy. Usage: relay.mjs LISTEN_IP TARGET_IP PORT...
import net from "node:net";
import process from "node:process";

const [listenIp, targetIp, ...ports] = process.argv.slice(2);

for (const port of ports.map(Number)) {
    net.createServer({ noDelay: true }, (client) => {
        const upstream = net.connect({ host: targetIp, port, noDelay: true });
        client.pipe(upstream).pipe(client);
        client.on("error", () => upstream.destroy());
        upstream.on("error", () => client.destroy());
    }).listen(port, listenIp);
}
