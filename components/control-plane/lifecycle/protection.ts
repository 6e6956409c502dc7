import * as pulumi from "@pulumi/pulumi";
import { childName } from "../../resources/names";
import { after, optionsOf, protectionOf, Scope } from "../../resources/scope";
import type { Plane } from "../parts/part";

/** An ephemeral etcd loses its data at any restart, and a standby plane holds only a copy. */
export const protectsData = ({ args }: Plane): boolean =>
    args.protectData ?? !(args.etcd?.storage?.ephemeral || args.standby);

/**
 * Keeps the whole plane serving when Pulumi refuses to delete it.
 *
 * Pulumi deletes in the reverse order of dependencies, so it would delete the pods before it met a protected claim. But
 * once a deletion has failed, it keeps all that the resource depends on. This Stash depends on every other child, so its
 * deletion is the first, and Pulumi's error shows its name.
 */
export function protectPlane(scope: Scope, children: pulumi.Resource[]): void {
    const name = childName(scope, "set-protectData-to-false-before-deleting");
    new pulumi.Stash(name, { input: "" }, optionsOf(after(scope, children), protectionOf(scope)));
}
