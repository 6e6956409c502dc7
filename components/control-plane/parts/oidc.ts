import { Flag, setBy } from "../../workloads/flags";
import { CONFIG_FOLDER, Files, mountPath } from "../../workloads/mounts";
import type { Plane } from "./part";

const CA_FILE = "oidc-ca.crt";
/** The default prefix keeps OIDC users and groups from matching names that Kubernetes reserves, like system:masters. */
const PREFIX = "oidc:";

export function oidcFiles({ args }: Plane): Files {
    const authority = args.apiServer?.oidc?.caCertificate;
    return authority === undefined ? {} : { [CA_FILE]: authority };
}

export function oidcFlags({ args }: Plane): Flag[] {
    const oidc = args.apiServer?.oidc;
    const { usernamePrefix = PREFIX, groupsPrefix = PREFIX, groupsClaim = "groups" } = oidc ?? {};
    return setBy("apiServer.oidc", {
        "oidc-issuer-url": oidc?.issuerUrl,
        "oidc-client-id": oidc?.clientId,
        "oidc-username-claim": oidc?.usernameClaim,
        "oidc-username-prefix": oidc && usernamePrefix,
        "oidc-groups-claim": oidc && groupsClaim,
        "oidc-groups-prefix": oidc && groupsPrefix !== "-" ? groupsPrefix : undefined,
        "oidc-signing-algs": oidc?.signingAlgorithms?.join(","),
        "oidc-ca-file": oidc?.caCertificate && mountPath(CONFIG_FOLDER, CA_FILE),
    });
}
