/** The authorities, by the stem of their files. They are apart, so that no identity in one counts in another. */
export const AUTHORITIES = {
    /** The Karmada API's servers and users. */
    ca: { commonName: "karmada" },
    /** The API server, when it tells an extension server who is asking. */
    "front-proxy-ca": { commonName: "karmada-front-proxy" },
    /** etcd's members and clients. Any client has full access. */
    "etcd-ca": { commonName: "karmada-etcd" },
    /** Estimators and their clients, if there are any. One certificate covers every Service name that they may get. */
    "estimator-ca": { commonName: "karmada-estimator" },
};

export type AuthorityName = keyof typeof AUTHORITIES;

export interface LeafKind {
    authority: AuthorityName;
    uses: ("server_auth" | "client_auth")[];
    /** Default: the holder's user name. */
    commonName?: string;
    organization?: string;
}

export const ADMIN_USER = "system:admin";
export const FRONT_PROXY_NAME = "front-proxy-client";
export const ETCD_MEMBER_NAME = "etcd-member";

/** The kinds of leaf, by the stem of their files. Each holder of one gets a key and a certificate of its own. */
export const LEAVES = {
    server: { authority: "ca", uses: ["server_auth"] },
    /** A part's identity in the Karmada API. It is in no group, so RBAC alone says what it may do. */
    client: { authority: "ca", uses: ["client_auth"] },
    admin: { authority: "ca", uses: ["client_auth"], commonName: ADMIN_USER, organization: "system:masters" },
    "front-proxy-client": { authority: "front-proxy-ca", uses: ["client_auth"], commonName: FRONT_PROXY_NAME },
    /** Members serve clients and dial each other. */
    member: { authority: "etcd-ca", uses: ["server_auth", "client_auth"], commonName: ETCD_MEMBER_NAME },
    "etcd-client": { authority: "etcd-ca", uses: ["client_auth"] },
    estimator: { authority: "estimator-ca", uses: ["server_auth"] },
    "estimator-client": { authority: "estimator-ca", uses: ["client_auth"] },
} satisfies Record<string, LeafKind>;

export type LeafName = keyof typeof LEAVES;

/** A file that a pod can ask for. The token pair signs and verifies ServiceAccount tokens. */
export type PkiFile = `${LeafName}.${"crt" | "key"}` | `${AuthorityName}.crt` | "ca.key" | "token.key" | "token.pub";
