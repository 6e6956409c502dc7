import * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";
import { EncryptionRing } from "../pki/encryption";
import { issuePki, Pki } from "../pki/files";
import { ImportedKeys } from "../pki/imported";
import { bundleOf, createKeyRings } from "../pki/key-rings";
import { embeddedKubeconfig, KUBECONFIG_FILES } from "../pki/kubeconfig";
import { Holder, planPki } from "../pki/plan";
import { SuppliedAuthority } from "../pki/supplied-authority";
import { Scope } from "../resources/scope";
import { probeFilesOf } from "../workloads/certificate-probes";
import { filesNamedBy } from "../workloads/flags";
import { peerDomain } from "./etcd/members";
import { Exposure } from "./exposure/exposure";
import { apiServer } from "./parts/api-server";
import { usesEstimators } from "./parts/estimators";
import { etcd } from "./parts/etcd";
import { Part, Plane } from "./parts/part";
import { partFlags } from "./parts/resolve";

const ADMIN: Holder = { name: "admin", files: ["ca.crt", "admin.crt", "admin.key"] };

/** Plans and issues all keys and certificates of a plane. */
export function createPki(
    scope: Scope,
    plane: Plane,
    exposure: Exposure,
    given: { supplied: SuppliedAuthority[]; encryption: EncryptionRing; imported: pulumi.Output<ImportedKeys> },
): Pki {
    const estimators = usesEstimators(plane.args) ? [estimatorHolder(plane)] : [];
    const parts = plane.parts.map((part) => holderOf(plane, part, exposure, given.imported));
    const plan = planPki([...parts, ADMIN, ...estimators]);
    const rings = createKeyRings(scope, plane.certificates, plan, given.supplied, given.imported);
    return issuePki(scope, plan, { ...rings, encryption: given.encryption }, plane.certificates);
}

/** The main CAs with the certificates above them, for clients outside the plane. */
export const clientBundleOf = (pki: Pki): pulumi.Output<string> => bundleOf(pki.authorities.ca, ({ chain }) => chain);

export function adminKubeconfig(plane: Plane, pki: Pki, server: pulumi.Input<string>): pulumi.Output<string> {
    return embeddedKubeconfig(plane.prefix, server, clientBundleOf(pki), pki.leaves.admin);
}

/** A part gets the files that its flags, probes and kubeconfig name, and no others. */
function holderOf(plane: Plane, part: Part, exposure: Exposure, imported: pulumi.Output<ImportedKeys>): Holder {
    const { name, definition, access } = part;
    const named = [...filesNamedBy(partFlags(plane, part)), ...probeFilesOf(part), ...(definition.files ?? [])];
    const hosts = [exposure.find(definition)?.hosts ?? [], hostsBesideService(plane, part, imported)];
    return {
        name,
        files: [...named, ...(access ? KUBECONFIG_FILES : [])],
        user: access?.user,
        hosts: derive(hosts, (known) => known.flat()),
    };
}

/** etcd's members also call each other, and the clients of an installation that was taken over dial its old names. */
function hostsBesideService(
    plane: Plane,
    { definition }: Part,
    imported: pulumi.Output<ImportedKeys>,
): pulumi.Input<string[]> {
    if (definition === etcd) return derive(peerDomain(plane), (domain) => [`*.${domain}`]);
    return definition === apiServer ? imported.apply(({ hosts = [] }) => hosts) : [];
}

function estimatorHolder({ namespace }: Plane): Holder {
    // The scheduler uses these two forms, whatever the host's cluster domain is.
    const hosts = derive(namespace, (known) => [`*.${known}.svc`, `*.${known}.svc.cluster.local`]);
    return { name: "estimator", files: ["estimator-ca.crt", "estimator.crt", "estimator.key"], hosts };
}
