import type * as pulumi from "@pulumi/pulumi";
import type { Scope } from "../../resources/scope";
import { apiServer } from "../parts/api-server";
import { isServed, PartDefinition, Plane, servedPart } from "../parts/part";
import { ServerAddress, serverAddressOf, warnIfOnlyInternal } from "./addresses";
import { createRoutes } from "./routes";
import { createService, LiveService } from "./services";

export type Exposed = LiveService & ServerAddress;

/** The plane's Services, and how each part is reached. Certificates follow from this. */
export class Exposure {
    private readonly parts = new Map<PartDefinition, Exposed>();
    /** The Services that exist at once. Pods wait for them, because DNS would cache a name as missing. */
    readonly immediate: pulumi.Resource[] = [];

    constructor(scope: Scope, plane: Plane) {
        for (const part of plane.parts.filter(isServed)) {
            const live = createService(scope, plane, part);
            this.parts.set(part.definition, { ...live, ...serverAddressOf(plane, part, live) });
            if (part.service.args.type !== "LoadBalancer") this.immediate.push(live.resource);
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
