// Serves one repository for cloning over HTTPS, which is the only protocol that `pulumi package add` takes.
// Usage: git-server.mjs REPOSITORY ADDRESS KEY CERTIFICATE
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import process from "node:process";

const [repository, address, key, certificate] = process.argv.slice(2);

createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, (request, response) => {
    const listsRefs = request.method === "GET";
    response.setHeader("content-type", `application/x-git-upload-pack-${listsRefs ? "advertisement" : "result"}`);
    if (listsRefs) response.write("001e# service=git-upload-pack\n0000");
    const git = spawn("git", [
        "upload-pack",
        "--stateless-rpc",
        ...(listsRefs ? ["--advertise-refs"] : []),
        repository,
    ]);
    request.pipe(git.stdin);
    git.stdout.pipe(response);
}).listen(443, address);
