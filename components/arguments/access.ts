import type * as pulumi from "@pulumi/pulumi";
import { boolean, matching, oneOf, text, url } from "../validation/scalars";
import { block, input, list } from "../validation/shapes";
import { instant } from "../validation/times";
import { auditRule } from "./audit-rule";
import { pemCertificates } from "./security";

/** Logging in to Karmada with tokens of an OpenID Connect provider. */
export interface OidcArgs {
    /** The provider's HTTPS URL, exactly as its tokens name it. */
    issuerUrl: pulumi.Input<string>;
    /** The audience that a token must have. */
    clientId: pulumi.Input<string>;
    /** The claim that names the user. Default: `sub`. */
    usernameClaim?: string;
    /** Put before each user's name; `-` for nothing. Default: `oidc:`. */
    usernamePrefix?: string;
    /** The claim that lists the user's groups. Default: `groups`. */
    groupsClaim?: string;
    /** Put before each group's name; `-` for nothing, which lets the provider name `system:masters`. Default: `oidc:`. */
    groupsPrefix?: string;
    /** The signing algorithms to accept. Default: `["RS256"]`. */
    signingAlgorithms?: string[];
    /** The CA of the provider's certificate, as PEM. Default: the public CAs. */
    caCertificate?: pulumi.Input<string>;
}

export const AuditLevel = {
    /** Logs nothing. */
    None: "None",
    /** Logs who did what to which object. */
    Metadata: "Metadata",
    /** Also logs the request's body. */
    Request: "Request",
    /** Also logs the response's body. */
    RequestResponse: "RequestResponse",
} as const;
/** How much of a request is logged. */
export type AuditLevel = (typeof AuditLevel)[keyof typeof AuditLevel];

/** The audit log, on the API server's standard output. Secrets, tokens and Works are never logged with their bodies. */
export interface AuditArgs {
    /** Default: true when this block is given. */
    enabled?: boolean;
    /** For each request that no rule matches. Default: `Metadata`. */
    level?: AuditLevel;
    /** Rules of a Kubernetes audit policy. The first that matches counts. */
    // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Pulumi's schemas have no other type for free JSON.
    rules?: Record<string, any>[];
}

/** A token for `karmadactl register`. Whoever has it can get admin access. */
export interface BootstrapTokenArgs {
    /** Default: true when this block is given. */
    enabled?: boolean;
    /** When the token stops working, in RFC 3339. Required. Another time gives a new token, and revokes the old one. */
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
