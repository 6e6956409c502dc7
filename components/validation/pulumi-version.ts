import * as pulumi from "@pulumi/pulumi";
import { PlainError } from "./problems";

/** The versions of the Pulumi CLI that the package runs on. Pulumi.yaml and PulumiPlugin.yaml name the same range. */
export const PULUMI_VERSIONS = ">=3.230.0";

/** Fails the run if the Pulumi CLI is too old, because npm checks only the SDK's version. It passes under mocks. */
export function requireSupportedPulumi(): void {
    void pulumi.requirePulumiVersion(PULUMI_VERSIONS).catch((error: Error & { details?: string }) => {
        throw new PlainError(
            `The Karmada package could not confirm that the Pulumi CLI is ${PULUMI_VERSIONS}: ${error.details ?? error.message}`,
        );
    });
}
