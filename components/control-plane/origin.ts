// Where a plane's data and first keys come from: nowhere, a snapshot, or an installation that it takes over.
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { StandbyReport } from "../arguments/take-over";
import { ImportedKeys } from "../pki/imported";
import { Scope } from "../resources/scope";
import { snapshotSource } from "./etcd/restore";
import { DataSource } from "./etcd/source";
import { Plane } from "./parts/part";
import { Inspection } from "./takeover/inspection";
import { oldEtcdSource } from "./takeover/old-etcd";
import { createStandbyReport } from "./takeover/report";
import { storeImports } from "./takeover/stored-imports";

export interface Origin extends DataSource {
    /** The keys of another installation, which the plane keeps using until its first rotation. */
    keys: pulumi.Output<ImportedKeys>;
    /** Gives the `standbyReport` output, once the Job has copied the data. */
    report?(scope: Scope, copy: k8s.batch.v1.Job): pulumi.Output<StandbyReport>;
}

export function originOf(scope: Scope, plane: Plane, inspection: pulumi.Output<Inspection> | undefined): Origin {
    // Every plane reads the imports, because they outlast the argument `takeOver`.
    const imports = storeImports(scope, plane, inspection);
    const { standby, etcd: { restore } = {} } = plane.args;
    if (restore) return { keys: imports, ...snapshotSource(plane, restore) };
    if (!inspection) return { keys: imports };
    return {
        keys: imports,
        ...oldEtcdSource(
            plane,
            imports.apply(({ etcd }) => etcd),
        ),
        report: standby ? (inPlane, copy) => createStandbyReport(inPlane, inspection, copy) : undefined,
    };
}
