// Compares a new plane's arguments with the installation whose data it is about to start on.
import { decidingName, gateNames, isGateOn } from "../../karmada/feature-gates";
import { readVersion } from "../../karmada/versions";
import { Problem, problemIf } from "../../validation/problems";
import { isOn } from "../../validation/switches";
import { isFalse } from "../../workloads/given-flags";
import { aggregatedApiServer } from "../parts/aggregated-api-server";
import { apiServer, defaultTokenIssuer, serviceSubnetOf } from "../parts/api-server";
import { controllerManager } from "../parts/controller-manager";
import { descheduler } from "../parts/descheduler";
import { usesEstimators } from "../parts/estimators";
import { DEFAULT_KEY_PREFIX } from "../parts/etcd";
import { metricsAdapter } from "../parts/metrics-adapter";
import { Plane, servedPart } from "../parts/part";
import { scheduler } from "../parts/scheduler";
import { search } from "../parts/search";
import { webhook } from "../parts/webhook";
import { oldFlagProblems } from "./flags";
import { loginProblems } from "./login";
import { flagsIn, imageTagIn, OldInstallation } from "./old-installation";

/** The arguments that may be Outputs, once they are known. */
export interface KnownArguments {
    clusterDomain: string;
    keyPrefix?: string;
}

const RELEASE = /^v?\d+\.\d+\.\d+/;
/** With this annotation, the user states the release of an old Deployment whose image's tag names none. */
const STATED_VERSION = "karmada-pulumi/version";
const VERSIONED_PARTS = { version: controllerManager, kubernetesVersion: apiServer };

export function oldVersions({ deployments }: OldInstallation): Record<"version" | "kubernetesVersion", string> {
    const versionOf = (path: keyof typeof VERSIONED_PARTS): string => {
        const deployment = deployments[VERSIONED_PARTS[path].name];
        const tag = imageTagIn(deployment);
        return RELEASE.test(tag) ? tag : (deployment?.metadata?.annotations?.[STATED_VERSION] ?? tag);
    };
    return { version: versionOf("version"), kubernetesVersion: versionOf("kubernetesVersion") };
}

const keyPrefixOf = ({ deployments }: OldInstallation, part: string): string =>
    `/${(flagsIn(deployments[part]).value("etcd-prefix") || DEFAULT_KEY_PREFIX).replace(/^\/|\/$/g, "")}`;

/** What keeps even a rehearsal from starting. */
export function copyProblems({ args }: Plane, old: OldInstallation): Problem[] {
    const prefix = keyPrefixOf(old, apiServer.name);
    const wayOut = old.hasOwnEtcd ? "Move the data to that prefix first." : "Take it over in place, without standby.";
    return [
        ...problemIf((old.hasOwnEtcd || args.standby) && prefix !== DEFAULT_KEY_PREFIX, {
            path: "takeOver",
            message: `cannot copy data under the etcd prefix ${prefix}, because the bundled etcd uses ${DEFAULT_KEY_PREFIX}. ${wayOut}`,
        }),
        ...problemIf(
            Object.values(old.deployments).some((each) => flagsIn(each).has("encryption-provider-config")) &&
                !args.encryption?.readKeys?.length,
            {
                path: "encryption.readKeys",
                message:
                    "is needed, because an old API server encrypts. List each key of its EncryptionConfiguration, with its name and provider.",
            },
        ),
    ];
}

/** What stops the real takeover. The warnings among them name settings that the new plane would drop. */
export function differences(plane: Plane, known: KnownArguments, old: OldInstallation): Problem[] {
    return [
        ...versionProblems(plane, old),
        ...oldEtcdProblems(plane, known, old),
        ...apiServerProblems(plane, known, old),
        ...addOnProblems(plane, old),
        ...featureGateProblems(plane, old),
        ...oldFlagProblems(plane, old),
        ...failoverProblems(plane),
    ];
}

function failoverProblems({ args, version }: Plane): Problem[] {
    const gates = args.featureGates ?? {};
    const risk = "could evict the workloads of pull members, which look down until their agents reconnect.";
    const later = `${risk} Switch it on in the next \`up\`.`;
    if (isOn(args.failover)) return [{ path: "failover", message: later }];
    return problemIf(isGateOn(version, gates, "Failover"), {
        path: `featureGates.${decidingName(version, gates, "Failover")}`,
        message: gates.Failover
            ? later
            : `switches on the gate Failover, which ${risk} Set featureGates.Failover to false for this \`up\`.`,
    });
}

function versionProblems(plane: Plane, old: OldInstallation): Problem[] {
    return (["version", "kubernetesVersion"] as const).flatMap((path): Problem[] => {
        const [tag, value] = [oldVersions(old)[path], plane[path]];
        const [from, to] = [RELEASE.exec(tag)?.[0] ?? "", value].map(readVersion);
        if (Number.isNaN(from.minor)) {
            const message = `cannot be compared with the old image's tag "${tag}", and an older release would drop fields of the stored objects. Find out which release the old ${VERSIONED_PARTS[path].name} runs, and give its Deployment the annotation ${STATED_VERSION} with that release.`;
            return [{ path, value, message }];
        }
        const message = `differs from ${tag}, which the old installation runs. Take over with that release or a later patch of it, and upgrade afterwards.`;
        return problemIf(from.minor !== to.minor || from.patch > to.patch, { path, value, message });
    });
}

function oldEtcdProblems({ args }: Plane, { keyPrefix }: KnownArguments, old: OldInstallation): Problem[] {
    const [main, ofClusters] = [apiServer, aggregatedApiServer].map(({ name }) => keyPrefixOf(old, name));
    const endpoints = flagsIn(old.deployments[apiServer.name]).value("etcd-servers");
    const isExternal = args.etcd?.external !== undefined;
    return [
        ...problemIf(old.hasOwnEtcd && isExternal, {
            path: "etcd.external",
            message:
                "does not fit an installation with an etcd of its own, which takeOver copies. Remove it. If the old API server no longer uses that etcd, delete its StatefulSet instead.",
        }),
        ...problemIf(!old.hasOwnEtcd && !isExternal && !args.standby, {
            path: "etcd.external",
            message: `is needed, because the old installation uses an external etcd. Give its endpoints (${endpoints}), its credentials, and the keyPrefix "${main}".`,
        }),
        ...problemIf(!old.hasOwnEtcd && isExternal && (keyPrefix ?? DEFAULT_KEY_PREFIX) !== main, {
            path: "etcd.external.keyPrefix",
            value: keyPrefix,
            message: `is not where the old installation keeps its data, so the plane would start empty. Set it to "${main}".`,
        }),
        ...problemIf(main !== ofClusters, {
            path: "takeOver",
            message: `finds the Clusters under the etcd prefix ${ofClusters} and all else under ${main}. The scheduler would see no member, and remove every workload. Move the Clusters to ${main} first.`,
        }),
    ];
}

function apiServerProblems(plane: Plane, { clusterDomain }: KnownArguments, old: OldInstallation): Problem[] {
    const flags = flagsIn(old.deployments[apiServer.name]);
    const { given } = servedPart(plane, apiServer);
    const [subnet, issuer] = [flags.value("service-cluster-ip-range"), flags.value("service-account-issuer")];
    const issuers = given.has("service-account-issuer")
        ? given.items("service-account-issuer")
        : [defaultTokenIssuer(clusterDomain)];
    return [
        ...problemIf(subnet && subnet !== serviceSubnetOf(plane), {
            path: "apiServer.serviceSubnet",
            value: serviceSubnetOf(plane),
            message: `is not the range that the stored Services have their addresses from. Set it to "${subnet}".`,
        }),
        ...problemIf(issuer && !issuers.includes(issuer), {
            path: "apiServer.extraArgs",
            message: `lacks the issuer of the old ServiceAccount tokens, which would stop working. Add "--service-account-issuer=${issuer}".`,
        }),
        ...loginProblems(plane, flags),
    ];
}

function addOnProblems({ args }: Plane, { deployments }: OldInstallation): Problem[] {
    const estimators = flagsIn(deployments[scheduler.name]).value("enable-scheduler-estimator");
    return [
        ...[search, metricsAdapter, descheduler].flatMap(({ name, argument, apis, isEnabled }) =>
            problemIf(deployments[name] && !isEnabled?.(args), {
                path: argument,
                message: `is off, but the old installation has it.${apis ? " An APIService without a server blocks the deletion of every namespace." : ""} Set it to {}. You can switch it off after the takeover.`,
                isWarning: !apis,
            }),
        ),
        ...problemIf(estimators && !isFalse(estimators) && !usesEstimators(args), {
            path: "scheduler.estimators",
            message: "is off, but the old scheduler asks estimators. Set it, and declare an estimator for each member.",
            isWarning: true,
        }),
    ];
}

/** Each gate that the old installation sets must be set here too. Either value will do, because it is then a choice. */
function featureGateProblems({ args, version }: Plane, { deployments }: OldInstallation): Problem[] {
    const gates = [controllerManager, scheduler, webhook].flatMap(({ name }) =>
        flagsIn(deployments[name]).items("feature-gates"),
    );
    return [...new Set(gates)].flatMap((gate) => {
        const [name, value] = gate.split("=");
        const mustWait = name === "Failover";
        return problemIf(!decidingName(version, args.featureGates ?? {}, name), {
            path: `featureGates.${name}`,
            message: `is not set, but the old installation has it ${value}. Set it${mustWait ? " after the takeover" : ""}.`,
            isWarning: mustWait || !gateNames(version).includes(name),
        });
    });
}
