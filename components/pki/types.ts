// The types that the files of this folder share.
import type * as pulumi from "@pulumi/pulumi";
import type { CertificateAuthorityArgs } from "../arguments/security";

/** The versions of one key that a plane knows. */
export interface KeyRing<Key> {
    /** The key that signs or encrypts. */
    active: Key;
    /** All keys that verify or decrypt, the active one included. */
    accepted: Key[];
}

export interface KeyPair {
    certificate: pulumi.Output<string>;
    privateKey: pulumi.Output<string>;
    expiresAt: pulumi.Output<string>;
}

/** A main CA that the user gives, with the generation that it stands for. */
export interface SuppliedCa extends CertificateAuthorityArgs {
    path: string;
    generation: number;
}
