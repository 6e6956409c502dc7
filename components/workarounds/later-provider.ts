// Which provider a component shares depends on its connection, which is an Output. The `provider` option takes no Output.
// Declaring the children later would not do, because a resource that depends on the component would not wait for them.
//
// Upstream: https://github.com/pulumi/pulumi/issues/7012 asks for resource options that take Outputs.
import * as pulumi from "@pulumi/pulumi";

/** Stands for a Kubernetes provider that is declared later. It is not registered itself, and its resources wait for it. */
export class LaterProvider extends pulumi.ProviderResource {
    constructor(provider: Promise<pulumi.ProviderResource>) {
        super("kubernetes", "", {}, {}, true);
        const { urn, id } = pulumi.output(provider);
        Object.assign(this, { urn, id });
    }
}
