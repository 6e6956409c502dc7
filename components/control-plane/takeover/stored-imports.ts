import * as pulumi from "@pulumi/pulumi";
import { reveal } from "../../inputs/inputs";
import { isMocked } from "../../inputs/mocks";
import { generationsOf } from "../../pki/rotation";
import { protectionOf, Scope } from "../../resources/scope";
import { valueAtCreation } from "../../resources/value-at-creation";
import { problemIf, refuse } from "../../validation/problems";
import { Plane } from "../parts/part";
import { ONLY_FOR_NEW_PLANES } from "./change-rules";
import { Imports } from "./imports";
import { Inspection } from "./inspection";

/**
 * Keeps what a takeover imported in the stack's state, encrypted, so that `takeOver` and the old installation can be
 * removed. Every plane therefore declares this Stash, until a rotation has deleted the keys of generation 1.
 *
 * The result holds a private key but is not marked as secret, so that the certificates in it stay readable in diffs.
 */
export function storeImports(
    scope: Scope,
    { subject, args, certificates }: Plane,
    inspection: pulumi.Output<Inspection> | undefined,
): pulumi.Output<Imports> {
    const { active, accepted } = generationsOf(certificates.rotation);
    if (!accepted.includes(1)) return pulumi.output({});
    const found = pulumi.secret(inspection?.apply(({ imports = {} }) => imports) ?? {});
    const { value } = valueAtCreation<Imports>(scope, "imports", found, {
        additionalSecretOutputs: ["input", "output"],
        ignoreChanges: ["input"],
        ...(active === 1 && protectionOf(scope)),
    });
    return reveal(value).apply((imports = {}) => {
        const isTooLate = args.takeOver && !imports.ca && !isMocked();
        refuse(subject, problemIf(isTooLate, { path: "takeOver", message: ONLY_FOR_NEW_PLANES }));
        return imports;
    });
}
