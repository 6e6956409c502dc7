import type { KarmadaControlPlaneArgs } from "../../arguments/control-plane";
import { estimatorListener } from "../../karmada/estimator";
import { childName } from "../../resources/names";
import { rule } from "../../resources/rbac";
import { isOn } from "../../validation/switches";
import { Flag, setBy } from "../../workloads/flags";
import { file, trustBundle } from "./common-flags";
import type { Plane } from "./part";

export function usesEstimators({ scheduler, descheduler }: KarmadaControlPlaneArgs): boolean {
    return scheduler?.estimators ? isOn(scheduler.estimators) : isOn(descheduler);
}

export const estimatorServicePort = ({ args }: Plane): number =>
    args.scheduler?.estimators?.port ?? estimatorListener.defaultPort;
export const estimatorServicePrefix = (plane: Plane): string => childName(plane, "estimator");

/** The scheduler and descheduler first look up an estimator's Service in Karmada, and give up if that is forbidden. */
export const FIND_ESTIMATORS = rule("", ["services"], ["get"]);

export function estimatorClientFlags(plane: Plane): Flag[] {
    const flags = setBy("scheduler.estimators", {
        "scheduler-estimator-service-namespace": plane.namespace,
        "scheduler-estimator-service-prefix": estimatorServicePrefix(plane),
        "scheduler-estimator-port": estimatorServicePort(plane),
        "scheduler-estimator-ca-file": trustBundle("estimator-ca"),
        "scheduler-estimator-cert-file": file("estimator-client.crt"),
        "scheduler-estimator-key-file": file("estimator-client.key"),
    });
    return usesEstimators(plane.args) ? flags : flags.map((flag) => ({ ...flag, value: undefined }));
}
