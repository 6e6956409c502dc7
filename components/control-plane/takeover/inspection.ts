// Looks at the old installation in each preview and `up` that has `takeOver`, before anything of the plane is created.
import * as pulumi from "@pulumi/pulumi";
import { TakeOverArgs } from "../../arguments/take-over";
import { isMocked } from "../../inputs/mocks";
import { ClusterClient, LiveObject } from "../../cluster/client";
import { Problem, refuse } from "../../validation/problems";
import { apiServer } from "../parts/api-server";
import { formedName } from "../parts/etcd";
import { Plane } from "../parts/part";
import { activityProblems, staleCopyProblems, unseenOperatorProblems } from "./activity";
import { copyProblems, differences, KnownArguments, oldVersions } from "./comparison";
import { Imports, readImports } from "./imports";
import { oldDeploymentName } from "./installers";
import { HostReader } from "./old-installation";

/** Its fields are absent once the plane has served, because the old installation may be gone by then. */
export interface Inspection {
    imports?: Imports;
    versions?: ReturnType<typeof oldVersions>;
    /** What a standby plane found that would stop the real takeover. */
    blockers?: string[];
}

/** Fails if the takeover must not go on, or if the old installation cannot be read. */
export function inspect(
    plane: Plane,
    takeOver: TakeOverArgs,
    client: ClusterClient,
    isNew: Promise<boolean>,
): pulumi.Output<Inspection> {
    const { subject, namespace, clusterDomain, args } = plane;
    const inputs = { namespace, clusterDomain, keyPrefix: args.etcd?.external?.keyPrefix };
    return pulumi
        .all([inputs, isNew])
        .apply(async ([known, hasNotServed]) =>
            isMocked()
                ? {}
                : inspectHost(plane, takeOver, known, new HostReader(client, known.namespace, subject), hasNotServed),
        );
}

export async function inspectHost(
    plane: Plane,
    takeOver: TakeOverArgs,
    known: KnownArguments,
    host: HostReader,
    isNew: boolean,
): Promise<Inspection> {
    const { subject, args } = plane;
    const old = await host.readInstallation(takeOver);
    const activity = args.standby ? [] : activityProblems(old, isNew && pulumi.runtime.isDryRun());
    if (!isNew) {
        refuse(subject, activity);
        return {};
    }
    if (!old.deployments[apiServer.name]) {
        const name = `${host.namespace}/${oldDeploymentName(takeOver, apiServer.name)}`;
        const message = `finds no Deployment ${name}. Set namespace to that of the old installation, and check takeOver.installer and takeOver.name.`;
        refuse(subject, [{ path: "takeOver", value: takeOver.installer, message }]);
    }
    const { imports, problems } = await readImports(host, old);
    const isCopy = old.hasOwnEtcd && !args.standby;
    const copied = isCopy ? await host.read<LiveObject>("v1", "ConfigMap", formedName(plane)) : undefined;
    const found = differences(plane, known, old);
    const asWarning = (problem: Problem): Problem => ({ ...problem, isWarning: true });
    refuse(subject, [
        ...problems,
        ...copyProblems(plane, old),
        ...(args.standby ? found.map(asWarning) : found),
        ...activity,
        ...(args.standby ? [] : unseenOperatorProblems(old, pulumi.runtime.isDryRun())),
        ...staleCopyProblems(old, copied?.metadata?.creationTimestamp),
    ]);
    const blockers = found.filter(({ isWarning }) => !isWarning).map(({ path, message }) => `${path} ${message}`);
    return { imports, versions: oldVersions(old), blockers };
}
