import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { itRefuses } from "./support/problems";
import { render } from "./support/render";

/** The images of every container, without their tags. */
async function imagesOf(args: object): Promise<string[]> {
    const containers = (await render(args)).pods.flatMap((pod) => pod.containers);
    return [...new Set(containers.map(({ image }) => image.replace(/:[^:]*$/, "")))].sort();
}

describe("images.kubernetesRegistry", () => {
    const mirrored = ["etcd", "kube-apiserver", "kube-controller-manager", "kubectl"].map(
        (name) => `k.example/k8s/${name}`,
    );

    it("moves the images of registry.k8s.io and no others", async () => {
        const others = (await imagesOf({})).filter((image) => !image.startsWith("registry.k8s.io/"));
        assert.deepEqual(await imagesOf({ images: { kubernetesRegistry: "k.example/k8s/" } }), [
            ...others,
            ...mirrored,
        ]);
    });

    it("outranks images.registry, also as an Output", async () => {
        const images = { registry: "all.example", kubernetesRegistry: pulumi.output("k.example/k8s") };
        const others = (await imagesOf({ images })).filter((image) => !image.startsWith("all.example/"));
        assert.deepEqual(others, mirrored);
    });

    it("gives way to a part's own image", async () => {
        const args = { images: { kubernetesRegistry: "k.example" }, apiServer: { image: "own.example/api:v1.34.1" } };
        assert.equal((await render(args)).pod("apiserver").main.image, "own.example/api:v1.34.1");
    });

    itRefuses([
        ["a URL", { images: { kubernetesRegistry: "https://k.example" } }, "images.kubernetesRegistry", /no scheme/],
    ]);
});
