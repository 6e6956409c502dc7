import { X509Certificate } from "node:crypto";
import type * as pulumi from "@pulumi/pulumi";
import type { Issuer } from "../../pki/issuer";

/**
 * When the plane was created, in the form of a `creationTimestamp`. Objects in Karmada that are older belong to an
 * earlier plane. The front proxy's CA gives the time, because it is the one CA that every plane generates for itself.
 */
export function creationTimeOf(issuer: Issuer): pulumi.Output<string> {
    return issuer.authority("front-proxy-ca").certificate.apply((pem?: string) =>
        // Mocks give no real certificate.
        pem?.startsWith("-----BEGIN")
            ? new Date(new X509Certificate(pem).validFrom).toISOString().replace(/\.\d+/, "")
            : "",
    );
}
