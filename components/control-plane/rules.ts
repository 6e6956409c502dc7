import { gateNames } from "../karmada/feature-gates";
import { mayBeNewName } from "../karmada/newer";
import { DEFAULT_VERSION, releaseOf } from "../karmada/releases";
import { listenerProblems, policyProblems } from "../network/listener-rules";
import { readKeyProblems } from "../pki/encryption";
import { certificateProblems } from "../pki/settings";
import { Problem, problemIf } from "../validation/problems";
import { suggest } from "../validation/spelling";
import { isOn, switchedOffProblems } from "../validation/switches";
import { monitoringProblems } from "../workloads/monitoring";
import { podProblems } from "../workloads/pod-rules";
import { workloadProblems } from "../workloads/workload-rules";
import { planeAlertProblems } from "./alerts";
import { bootstrapTokenProblems } from "./bootstrap/bootstrap-token";
import { crdProblems } from "./bootstrap/crd-source";
import { etcdProblems } from "./etcd/rules";
import { exposureProblems } from "./exposure/rules";
import { networkPolicyProblems } from "./network-policies";
import { estimatorServicePort, usesEstimators } from "./parts/estimators";
import { failoverProblems } from "./parts/failover";
import type { Plane } from "./parts/part";
import { partFlags } from "./parts/resolve";
import { jobBlocksOf } from "./pod-blocks";
import { standbyProblems, takeOverProblems } from "./takeover/rules";

/** The rules that span several arguments. The schema has checked each one alone. */
export function planeProblems(plane: Plane): Problem[] {
    const { parts, args } = plane;
    return [
        ...listenerProblems(
            parts.flatMap(({ listeners }) => listeners),
            args.allowedPorts,
        ),
        ...exposureProblems(plane),
        ...jobBlocksOf(plane).flatMap((block) => podProblems(block)),
        ...parts.flatMap((part) => workloadProblems(part, partFlags(plane, part))),
        ...certificateProblems(plane.certificates, args.certificates),
        ...(args.encryption?.readKeys ?? []).flatMap(readKeyProblems),
        ...etcdProblems(plane),
        ...takeOverProblems(plane),
        ...standbyProblems(plane),
        ...crdProblems(plane),
        ...featureGateProblems(plane),
        ...controllerProblems(plane),
        ...failoverProblems(plane),
        ...addOnProblems(plane),
        ...bootstrapTokenProblems(plane),
        ...switchedOffProblems(args.bootstrapToken, "bootstrapToken"),
        ...switchedOffProblems(args.apiServer?.audit, "apiServer.audit"),
        ...networkPolicyProblems(plane),
        ...monitoringProblems(args.monitoring),
        ...planeAlertProblems(plane),
    ];
}

function addOnProblems(plane: Plane): Problem[] {
    const { args } = plane;
    const path = "scheduler.estimators";
    return [
        ...(["descheduler", "search", "metricsAdapter"] as const).flatMap((name) =>
            switchedOffProblems(args[name], name),
        ),
        ...switchedOffProblems(args.scheduler?.estimators, path),
        ...(usesEstimators(args) ? policyProblems(args.allowedPorts, `${path}.port`, estimatorServicePort(plane)) : []),
        ...problemIf(isOn(args.descheduler) && !usesEstimators(args), {
            path: `${path}.enabled`,
            value: false,
            message: "leaves the descheduler with no one to ask. Remove it, or switch off the descheduler.",
        }),
    ];
}

function featureGateProblems({ args, version }: Plane): Problem[] {
    const known = gateNames(version);
    return Object.entries(args.featureGates ?? {}).flatMap(([gate, value]) => {
        const wayOut = gateNames(DEFAULT_VERSION).includes(gate)
            ? "It came later: raise version, or remove it."
            : suggest(gate, known);
        return problemIf(!known.includes(gate) && !mayBeNewName(version, gate), {
            path: `featureGates.${gate}`,
            value,
            message: `is not a feature gate of Karmada ${version}. ${wayOut}`,
        });
    });
}

function controllerProblems({ args, version }: Plane): Problem[] {
    const path = "controllerManager.controllers";
    const controllers = args.controllerManager?.controllers;
    if (!controllers) return [];
    const known = releaseOf(version).controllers;
    return [
        ...problemIf(
            controllers.every((entry) => entry.startsWith("-")),
            { path, value: controllers, message: 'switches on no controller. Start the list with "*".' },
        ),
        ...controllers.flatMap((value, index) => {
            const name = value.replace(/^-/, "");
            return problemIf(value !== "*" && !known.includes(name) && !mayBeNewName(version, name), {
                path: `${path}[${index}]`,
                value,
                message: `is not one of Karmada's controllers. ${suggest(name, known)}`,
            });
        }),
    ];
}
