/** The CAs, by their file name without its extension. They are separate, so that a client of one has no access elsewhere. */
export const AUTHORITIES = {
    /** Signs for the servers and the users of the Karmada API. */
    ca: { commonName: "karmada" },
    /** Signs the certificate with which the API server tells an extension server who is asking. */
    "front-proxy-ca": { commonName: "karmada-front-proxy" },
    /** Signs for etcd's members and clients. Every client has full access. */
    "etcd-ca": { commonName: "karmada-etcd" },
    /** Signs for estimators and their clients. One certificate covers every Service name that an estimator may get. */
    "estimator-ca": { commonName: "karmada-estimator" },
};

export type AuthorityName = keyof typeof AUTHORITIES;

export interface LeafKind {
    authority: AuthorityName;
    uses: ("server_auth" | "client_auth")[];
    /** Default: the holder's user name. */
    commonName?: string;
    organization?: string;
    /** True if cert-manager cannot renew it: an output holds it, or its program reads it only when it starts. */
    needsUp?: boolean;
}

export const ADMIN_USER = "system:admin";
export const FRONT_PROXY_NAME = "front-proxy-client";
export const ETCD_MEMBER_NAME = "etcd-member";

/** The kinds of leaf certificate, by their file name without its extension. No two holders share a key. */
export const LEAVES = {
    server: { authority: "ca", uses: ["server_auth"] },
    /** A part's identity in the Karmada API. It is in no group, so RBAC alone says what it may do. */
    client: { authority: "ca", uses: ["client_auth"] },
    admin: {
        authority: "ca",
        uses: ["client_auth"],
        commonName: ADMIN_USER,
        organization: "system:masters",
        needsUp: true,
    },
    "front-proxy-client": { authority: "front-proxy-ca", uses: ["client_auth"], commonName: FRONT_PROXY_NAME },
    /** etcd's members serve clients and call each other. */
    member: { authority: "etcd-ca", uses: ["server_auth", "client_auth"], commonName: ETCD_MEMBER_NAME },
    "etcd-client": { authority: "etcd-ca", uses: ["client_auth"] },
    estimator: { authority: "estimator-ca", uses: ["server_auth"], needsUp: true },
    "estimator-client": { authority: "estimator-ca", uses: ["client_auth"], needsUp: true },
} satisfies Record<string, LeafKind>;

export type LeafName = keyof typeof LEAVES;

/** A file that a pod can ask for. The token pair signs and verifies ServiceAccount tokens. */
export type PkiFile =
    | `${LeafName}.${"crt" | "key"}`
    | `${AuthorityName}.crt`
    | "ca-signer.crt"
    | "ca.key"
    | "token.key"
    | "token.pub"
    | "encryption.json";
