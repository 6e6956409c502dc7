import type * as pulumi from "@pulumi/pulumi";
import type { Scope } from "../../resources/scope";
import { apiServer } from "../parts/api-server";
import { isServed, PartDefinition, Plane, servedPart } from "../parts/part";
import { ServerAddress, serverAddressOf, warnIfOnlyInternal } from "./addresses";
import { createRoutes } from "./routes";
import { createService, LiveService } from "./services";

export type Exposed = LiveService & ServerAddress;

/** Creates the plane's Services and routes, and knows each part's address, from which certificates get their names. */
export class Exposure {
    private readonly parts = new Map<PartDefinition, Exposed>();
    /** The Services that need no load balancer. Pods start after them, or DNS would cache their names as missing. */
    readonly servicesWithoutLoadBalancer: pulumi.Resource[] = [];

    constructor(scope: Scope, plane: Plane) {
        for (const part of plane.parts.filter(isServed)) {
            const live = createService(scope, plane, part);
            this.parts.set(part.definition, { ...live, ...serverAddressOf(plane, part, live) });
            if (part.service.args.type !== "LoadBalancer") this.servicesWithoutLoadBalancer.push(live.resource);
        }
        createRoutes(scope, plane);
        warnIfOnlyInternal(plane, servedPart(plane, apiServer), scope.parent);
    }

    find(definition: PartDefinition): Exposed | undefined {
        return this.parts.get(definition);
    }

    of(definition: PartDefinition): Exposed {
        const exposed = this.find(definition);
        if (!exposed) throw new Error(`This plane does not expose ${definition.name}.`);
        return exposed;
    }
}
