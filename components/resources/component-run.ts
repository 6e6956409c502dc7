import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import { createHooks, watchCreation } from "../inputs/hooks";
import { valueIfKnown } from "../inputs/inputs";
import { isApplying } from "../inputs/mocks";
import { clusterOf } from "../provider/settings";
import { requireSupportedPulumi } from "../validation/pulumi-version";
import { useOwnConnections } from "../workarounds/own-connections";
import { stopEngine } from "../workarounds/stop-engine";
import type { Scope } from "./scope";

/** What every component needs in one run of a program: its cluster, its hooks, and a refusal that ends the run. */
export class ComponentRun {
    /** The component, and then its children. */
    readonly resources: pulumi.Resource[] = [];
    readonly cluster = clusterOf(() => this.resources[0]);
    readonly hooks = createHooks(() => this.refusal.abort());
    /** It is aborted when a hook has refused. */
    private readonly refusal = new AbortController();
    private readonly creation = watchCreation(this.hooks);

    /** Wraps the options for the component's `super` call. */
    options(opts: pulumi.ComponentResourceOptions = {}): pulumi.ComponentResourceOptions {
        const note: pulumi.ResourceTransformation = ({ resource }) => void this.resources.push(resource);
        const hooks = {
            ...opts.hooks,
            beforeCreate: [...(opts.hooks?.beforeCreate ?? []), ...this.creation.beforeCreate],
        };
        return { ...opts, hooks, transformations: [...(opts.transformations ?? []), note] };
    }

    /** The scope of the component's children. Call it once, just after `super`. */
    scopeOf({
        subject,
        prefix,
        namespace,
        timeoutSeconds,
    }: Pick<Scope, "subject" | "prefix" | "namespace" | "timeoutSeconds">): Scope {
        requireSupportedPulumi();
        useOwnConnections();
        const { cluster, hooks } = this;
        return {
            parent: this.resources[0],
            subject,
            prefix,
            namespace,
            timeoutSeconds,
            prerequisites: [],
            cluster,
            hooks,
            isNew: this.creation.wasCreated(this.resources[0]),
        };
    }

    /** Call it last in the constructor, and give its result to `registerOutputs`. */
    finish(outputs: pulumi.Inputs): pulumi.Inputs {
        if (isApplying()) void this.stopIfRefused(outputs).finally(pulumi.runtime.rpcKeepAlive());
        return outputs;
    }

    private async stopIfRefused(outputs: pulumi.Inputs): Promise<void> {
        const { signal } = this.refusal;
        // After a hook has refused, some children never finish. The pause lets the engine print the hook's error.
        const refused = once(signal, "abort").then(() => delay(1000));
        try {
            await Promise.race([valueIfKnown([outputs, this.resources.map(({ urn }) => urn)]), refused]);
            if (!signal.aborted) return;
        } catch (error) {
            // Once the engine has stopped, it no longer prints the SDK's own report of the error.
            await pulumi.log.error((error as Error).message);
        }
        stopEngine();
    }
}
