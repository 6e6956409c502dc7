import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import { Issuer } from "../pki/issuer";
import { readSuppliedAuthority } from "../pki/supplied-authority";
import { FixedNames } from "../provider/fixed-names";
import { childName } from "../resources/names";
import { ensureNamespace } from "../resources/namespace";
import { Line } from "../resources/registration-order";
import { after, Prerequisite, Scope } from "../resources/scope";
import { Problem, refuse } from "../validation/problems";
import { etcdRequest, storageChangeProblems } from "./etcd/storage";
import { announceCrdChange, describeCrds } from "./lifecycle/crd-changes";
import { compareFixedFacts, keepEncryptionKey } from "./lifecycle/fixed-facts";
import { PlaneRecord } from "./lifecycle/record";
import { refuseRename } from "./lifecycle/renames";
import { upgradeProblems } from "./lifecycle/upgrades";
import { ownHostsOf } from "./parts/own-hosts";
import type { Plane } from "./parts/part";

/** What the rest of a plane stands on. */
export interface Foundation {
    /** Whatever is made in it waits for the namespace, and for the guards to pass. */
    scope: Scope;
    line: Line;
    record: PlaneRecord;
    issuer: Issuer;
    encryptionKey: pulumi.Output<string>;
    clusterIdentifier: pulumi.Output<string>;
}

/** Refuses the changes that would lose data, before any object of the plane changes. */
export function layFoundation(
    parent: pulumi.Resource,
    plane: Plane,
    aliases: pulumi.ResourceOptions["aliases"],
): Foundation {
    const { subject, prefix, namespace, timeoutSeconds, certificates, version, kubernetesVersion } = plane;
    const guard = (problems: pulumi.Output<Problem[][]>): Prerequisite =>
        problems.apply((found) => {
            refuse(subject, found.flat());
            return [];
        });

    const clusterIdentifier = createIdentifier(parent, plane);
    const fixedNames = new FixedNames(parent, plane, clusterIdentifier);
    const root: Scope = {
        ...{ parent, prefix, namespace, timeoutSeconds, prerequisites: [] },
        fixedNames,
        protectsData: plane.args.protectData,
        ownHosts: ownHostsOf(plane),
    };
    const authority = certificates.ca && readSuppliedAuthority(subject, certificates.ca);
    const encryption = keepEncryptionKey(root, plane);
    const unchanged = after(
        root,
        guard(pulumi.all([compareFixedFacts(root, plane, authority).problems, encryption.problems])),
    );
    const afterNamespace =
        plane.args.createNamespace === false ? unchanged : after(unchanged, ensureNamespace(unchanged));

    const requested = {
        version,
        kubernetesVersion,
        crds: describeCrds(plane),
        etcdFormed: "true",
        ...etcdRequest(plane),
    };
    const record = new PlaneRecord(
        afterNamespace,
        fixedNames.client,
        requested,
        refuseRename(plane, fixedNames.client, aliases),
    );
    announceCrdChange(plane, record, parent);
    const steps = pulumi
        .all([record.reached, requested])
        .apply(([reached, wanted]) => [upgradeProblems(reached, plane), storageChangeProblems(reached, wanted)]);

    const line = new Line();
    // Keys need no cluster, so they are made while the host is asked.
    return {
        scope: after(afterNamespace, guard(steps)),
        line,
        record,
        issuer: new Issuer({ ...unchanged, line }, certificates, authority),
        encryptionKey: encryption.key,
        clusterIdentifier,
    };
}

function createIdentifier(parent: pulumi.Resource, plane: Plane): pulumi.Output<string> {
    const { hex } = new random.RandomId(childName(plane, "identifier"), { byteLength: 16 }, { parent });
    // Mocks that only echo their inputs give no value.
    return hex.apply((digits: string | undefined) => `karmada-${digits ?? plane.prefix}`);
}
