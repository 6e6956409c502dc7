import { StringMap } from "../inputs/inputs";
import { Pki, pkiMount } from "../pki/files";
import { KUBECONFIG_PATH } from "../pki/kubeconfig";
import { Scope } from "../resources/scope";
import { CONFIG_FOLDER, configMount, Mount } from "../workloads/mounts";
import { ConfirmedDeployment, createDeployment } from "../workloads/server";
import { waitContainers } from "../workloads/wait-containers";
import { settingsForDeadNodes } from "./dead-nodes";
import { sidecarsOf } from "./leaving-members";
import { findPart, Part, Plane, serviceAddress } from "./parts/part";
import { partFlags } from "./parts/resolve";

export interface PartMounts {
    /** The part's keys and its kubeconfig, which its init container needs too. */
    credentials: Mount[];
    others: Mount[];
}

/** Creates the Secret and the ConfigMap with a part's files, and gives all that the part mounts. */
export function mountsOf(
    scope: Scope,
    plane: Plane,
    part: Part,
    pki: Pki,
    kubeconfig: Mount,
    forEtcd: Mount[],
): PartMounts {
    const data = part.definition.configFiles?.(plane) ?? {};
    const config = Object.keys(data).length > 0 ? [configMount(scope, part.name, CONFIG_FOLDER, { data })] : [];
    return {
        credentials: [pkiMount(scope, pki, part.name), ...(part.access ? [kubeconfig] : [])],
        others: [...(part.definition.usesEtcd ? forEtcd : []), ...config],
    };
}

/** Runs a part behind an init container that waits for the parts and API paths that it needs. */
export function deployPart(
    scope: Scope,
    plane: Plane,
    part: Part,
    { credentials, others }: PartMounts,
    annotations: StringMap | undefined,
): ConfirmedDeployment {
    const { parts = [], paths } = part.definition.waitsFor ?? {};
    const addresses = parts.flatMap((other) => findPart(plane, other)?.service ?? []).map(serviceAddress);
    const reads = paths && { paths, kubeconfig: KUBECONFIG_PATH, mounts: credentials };
    return createDeployment(scope, part, {
        flags: partFlags(plane, part),
        container: { mounts: [...credentials, ...others], ...settingsForDeadNodes(part) },
        initContainers: addresses.length > 0 ? waitContainers(plane.images, { addresses, reads }) : [],
        sidecars: sidecarsOf(part, credentials),
        annotations,
    });
}
