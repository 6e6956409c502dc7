import type * as pulumi from "@pulumi/pulumi";
import { boolean, matching, oneOf, text, url } from "../validation/scalars";
import { block, input, list } from "../validation/shapes";
import { instant } from "../validation/times";
import { auditRule } from "./audit-rule";
import { pemCertificates } from "./security";

/** Lets users log in to Karmada with tokens from an OpenID Connect provider. */
export interface OidcArgs {
    /** The provider's HTTPS URL. It must equal the `iss` claim of the provider's tokens. */
    issuerUrl: pulumi.Input<string>;
    /** The client ID, which a token must name as its audience. */
    clientId: pulumi.Input<string>;
    /** The token claim that holds the user's name. Default: `sub`. */
    usernameClaim?: string;
    /** The prefix that is added to each user's name, or `-` for none. Default: `oidc:`. */
    usernamePrefix?: string;
    /** The token claim that lists the user's groups. Default: `groups`. */
    groupsClaim?: string;
    /** The prefix of group names. `-` means none, so the provider could grant `system:masters`. Default: `oidc:`. */
    groupsPrefix?: string;
    /** The signing algorithms to accept. Default: `["RS256"]`. */
    signingAlgorithms?: string[];
    /** The CA that signed the provider's certificate, as PEM. Default: the public CAs. */
    caCertificate?: pulumi.Input<string>;
}

export const AuditLevel = {
    /** Logs nothing. */
    None: "None",
    /** Logs who did what to which object, without request or response bodies. */
    Metadata: "Metadata",
    /** Logs the metadata and the request's body. */
    Request: "Request",
    /** Logs the metadata and the bodies of the request and the response. */
    RequestResponse: "RequestResponse",
} as const;
/** How much of a request is logged. */
export type AuditLevel = (typeof AuditLevel)[keyof typeof AuditLevel];

/** An audit log on the API server's standard output. It never holds the bodies of Secrets, tokens or Works. */
export interface AuditArgs {
    /** Whether the API server writes an audit log. Default: true when this block is given. */
    enabled?: boolean;
    /** The level for requests that match none of `rules`. Default: `Metadata`. */
    level?: AuditLevel;
    /** Rules of a Kubernetes audit policy. The first rule that matches a request sets its level. Default: none. */
    // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Pulumi's schemas have no other type for free JSON.
    rules?: Record<string, any>[];
}

/** A bootstrap token for `karmadactl register`. Anyone who has the token can get admin access to Karmada. */
export interface BootstrapTokenArgs {
    /** Whether the token is created. Default: true when this block is given. */
    enabled?: boolean;
    /** When the token expires, in RFC 3339. Required. Changing it issues a new token and revokes the old one. */
    expiresAt?: string;
}

/** @internal */
export const oidcSchema = block<OidcArgs>(
    {
        issuerUrl: input(url("https")),
        clientId: input(text),
        usernameClaim: text,
        usernamePrefix: text,
        groupsClaim: text,
        groupsPrefix: text,
        signingAlgorithms: list(
            matching(/^[REP]S(256|384|512)$/, "is not a signing algorithm. Use one such as RS256 or ES256."),
        ),
        caCertificate: input(pemCertificates),
    },
    ["issuerUrl", "clientId"],
);

/** @internal */
export const auditSchema = block<AuditArgs>({ enabled: boolean, level: oneOf(AuditLevel), rules: list(auditRule) });

/** @internal */
export const bootstrapTokenSchema = block<BootstrapTokenArgs>({ enabled: boolean, expiresAt: instant });
