// A plane that took over another installation uses that one's main CA until its first rotation has finished.
import * as pulumi from "@pulumi/pulumi";
import { Authority } from "./supplied-authority";

/** What a plane keeps of another installation's PKI. Every field is absent in a plane that took over nothing. */
export interface ImportedKeys {
    ca?: Record<keyof Authority, string>;
    /** Verifies the old ServiceAccount tokens. The private half stays behind, because every old admin holds it. */
    tokenPublicKey?: string;
    /** The names and addresses in the old API server's certificate, which its clients still dial. */
    hosts?: string[];
}

/**
 * The imported CA if there is one, and otherwise the generated one. A program cannot tell which applies before it
 * declares its resources, because only the stack's state knows once `takeOver` is removed.
 */
export function importedOr(imported: pulumi.Output<ImportedKeys>, generated: Authority): Authority {
    const field = (name: keyof Authority): pulumi.Output<string> =>
        imported.apply(({ ca }) => (ca ? pulumi.output(ca[name]) : generated[name]));
    return {
        certificate: field("certificate"),
        chain: field("chain"),
        expiresAt: field("expiresAt"),
        privateKey: pulumi.secret(field("privateKey")),
    };
}
