import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { issue } from "../../unit/support/authorities";
import { onCleanup } from "./cleanup";
import { sandbox } from "./sandbox";

export interface Issuer {
    url: string;
    caCertificate: string;
    token(claims: object): string;
}

/** Starts an OpenID Connect provider on the node's address. */
export async function startIssuer(): Promise<Issuer> {
    const authority = issue("issuer's CA");
    const serving = issue("issuer", { issuer: authority, address: sandbox.nodeIp });
    const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
    const server = createServer({ cert: serving.certificate, key: serving.privateKey }, (request, response) => {
        const body =
            request.url === "/keys"
                ? { keys: [publicKey.export({ format: "jwk" })] }
                : { issuer: url, jwks_uri: `${url}/keys` };
        response.setHeader("content-type", "application/json").end(JSON.stringify(body));
    });
    await once(server.listen(0, sandbox.nodeIp), "listening");
    onCleanup(() => server.close().closeAllConnections());
    const url = `https://${sandbox.nodeIp}:${(server.address() as AddressInfo).port}`;

    function token(claims: object): string {
        const parts = [{ alg: "RS256" }, { iss: url, exp: Math.floor(Date.now() / 1000) + 3600, ...claims }];
        const content = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
        return `${content}.${sign("sha256", Buffer.from(content), privateKey).toString("base64url")}`;
    }
    return { url, caCertificate: authority.certificate, token };
}
