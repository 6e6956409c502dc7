import assert from "node:assert/strict";
import { flagsOf, render } from "./support/render";

const SERVERS = ["aggregated-apiserver", "search", "metrics-adapter", "kube-controller-manager"];

describe("a server that delegates authentication", () => {
    it("takes both CAs from files, and accepts only the API server as a front proxy", async () => {
        const plane = await render({ search: {}, metricsAdapter: {} });
        for (const pod of SERVERS.map((name) => plane.pod(name))) {
            const [flags, files] = [flagsOf(pod.main), plane.filesOf(pod, pod.main)];
            const nameOfCa = (flag: string) => JSON.parse(files[flags[flag]]).subject.commonName;
            assert.deepEqual(
                [
                    nameOfCa("client-ca-file"),
                    nameOfCa("requestheader-client-ca-file"),
                    flags["requestheader-allowed-names"],
                ],
                ["karmada", "karmada-front-proxy", "front-proxy-client"],
            );
        }
    });
});
