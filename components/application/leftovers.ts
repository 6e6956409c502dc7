import * as pulumi from "@pulumi/pulumi";
import { objectOf } from "../client/bindings";
import { Delivery, inPlane } from "../delivery/delivery";
import { overridePolicyOf } from "../delivery/override-policies";
import type { PlacementCheck } from "../delivery/placement-check";
import { valueIfKnown } from "../inputs/inputs";

/**
 * A snapshot may have objects that have left the application since. No state holds them, so Pulumi would not delete them, and
 * going live would create them again in the members.
 */
export async function deleteRestoredLeftovers(delivery: Delivery, check: PlacementCheck): Promise<void> {
    if (pulumi.runtime.isDryRun() || !(await valueIfKnown(delivery.plane.paused))) return;
    const { deleted = [] } = (await check()) ?? {};
    await inPlane(delivery, async (api) => {
        for (const object of deleted.map(objectOf)) {
            await api.delete(object);
            await api.delete(overridePolicyOf(delivery.prefix, object));
        }
    });
}
