import type * as k8s from "@pulumi/kubernetes";
import type { StringMap } from "../inputs/inputs";
import { ENCRYPTION_FILE, encryptionConfiguration } from "../pki/encryption";
import { KUBECONFIG_FILES, KUBECONFIG_PATH } from "../pki/kubeconfig";
import type { Scope } from "../resources/scope";
import { probeFilesOf } from "../workloads/certificate-probes";
import { filesNamedBy } from "../workloads/flags";
import { CONFIG_FOLDER, configMount, Files, Mount, PKI_FOLDER, secretMount } from "../workloads/mounts";
import { createDeployment } from "../workloads/server";
import { waitContainers } from "../workloads/wait-containers";
import type { Exposure } from "./exposure/exposure";
import type { Foundation } from "./foundation";
import { findPart, Part, Plane, serviceAddress } from "./parts/part";
import { flagsOf } from "./parts/resolve";

/** What the Deployments of a plane share. */
export interface Supplies extends Foundation {
    exposure: Exposure;
    kubeconfig: Mount;
    etcdMounts: Mount[];
    annotations?: StringMap;
}

/** Gives a part the files that its flags name, and no others, and runs it behind its gate. */
export function deployPart(scope: Scope, plane: Plane, part: Part, supplies: Supplies): k8s.apps.v1.Deployment {
    const { access, files = [], waitsFor, usesEtcd, configFiles } = part.definition;
    const data = configFiles?.(plane) ?? {};
    const flags = flagsOf(plane, part);
    const names = [...filesNamedBy(flags), ...probeFilesOf(part), ...files, ...(access ? KUBECONFIG_FILES : [])];
    const mounts = [
        secretMount(supplies.scope, part.name, PKI_FOLDER, contentsOf(names, plane, part, supplies)),
        ...(access ? [supplies.kubeconfig] : []),
    ];
    const ownMounts = [
        ...(usesEtcd ? supplies.etcdMounts : []),
        ...(Object.keys(data).length > 0 ? [configMount(supplies.scope, part.name, CONFIG_FOLDER, { data })] : []),
    ];
    const addresses = (waitsFor?.parts ?? [])
        .flatMap((other) => findPart(plane, other)?.service ?? [])
        .map(serviceAddress);
    const reads = waitsFor?.paths && { paths: waitsFor.paths, kubeconfig: KUBECONFIG_PATH, mounts };
    return createDeployment(scope, part, {
        flags,
        container: { mounts: [...mounts, ...ownMounts] },
        initContainers: addresses.length > 0 ? waitContainers(plane.images, { addresses, reads }) : [],
        annotations: supplies.annotations,
    });
}

function contentsOf(
    names: string[],
    plane: Plane,
    { name, definition }: Part,
    { issuer, exposure, encryptionKey }: Supplies,
): Files {
    const holder = { name, user: definition.access?.user, hosts: exposure.find(definition)?.hosts };
    const encrypts = plane.args.encryption?.enabled !== false;
    return {
        ...issuer.files(
            holder,
            names.filter((file) => file !== ENCRYPTION_FILE),
        ),
        ...(names.includes(ENCRYPTION_FILE) && { [ENCRYPTION_FILE]: encryptionConfiguration(encryptionKey, encrypts) }),
    };
}
