import * as pulumi from "@pulumi/pulumi";
import { estimatorSchema, KarmadaSchedulerEstimatorArgs } from "../arguments/member";
import { resolveConnection } from "../client/connection";
import { clientWorkloadProblems, resolveClientWorkload } from "../client/workload";
import { reveal } from "../inputs/inputs";
import { estimatorListener } from "../karmada/estimator";
import { healthListener, metricsListener } from "../network/listener";
import { policyProblems } from "../network/listener-rules";
import { autonamingProblems } from "../provider/autonaming";
import { namePrefix, nameProblems } from "../resources/names";
import { resolveArguments } from "../validation/parse";
import { Problem, problemIf, refuse } from "../validation/problems";
import { alertsOf } from "../workloads/alerts";
import { KARMADA_RULES } from "../workloads/common-rules";
import { warnOfFlag } from "../workloads/flag-rules";
import { FileValue, fixed, Flag, setBy } from "../workloads/flags";
import { isFalse } from "../workloads/given-flags";
import type { Binary, Workload } from "../workloads/workload";

const ESTIMATOR: Binary = {
    name: "scheduler-estimator",
    executable: "/bin/karmada-scheduler-estimator",
    listeners: [estimatorListener, healthListener(10351), metricsListener],
    requests: { cpu: "50m", memory: "96Mi" },
    flagRules: [
        ...KARMADA_RULES,
        warnOfFlag(
            "insecure-skip-grpc-client-verify",
            "stops the check against the package's --grpc-client-ca-file, so any pod may ask the estimator. Remove it.",
            (value) => !isFalse(value),
        ),
    ],
};

const LONGEST_SERVICE_NAME = 63;

/** An estimator's resolved settings. No resource exists yet. */
export interface Estimator {
    subject: string;
    prefix: string;
    installationId: pulumi.Output<string>;
    args: KarmadaSchedulerEstimatorArgs;
    workload: Workload;
    flags: Flag[];
    namespace: pulumi.Output<string>;
    serviceName: pulumi.Output<string>;
    servicePort: pulumi.Output<number>;
    files: Record<string, pulumi.Output<string>>;
}

export function resolveEstimator(name: string, raw: unknown): Estimator {
    const subject = `KarmadaSchedulerEstimator "${name}"`;
    const resolve = (args: KarmadaSchedulerEstimatorArgs): Estimator =>
        withDefaults(subject, args.namePrefix ?? namePrefix(name), args);
    return resolveArguments(subject, estimatorSchema, raw, resolve, ({ workload, flags, args, prefix }) => [
        ...nameProblems(name, prefix),
        ...autonamingProblems(),
        ...clientWorkloadProblems(workload, flags, args),
        ...problemIf(alertsOf(args.monitoring), {
            path: "monitoring.alerts",
            value: args.monitoring?.alerts,
            message: "is for a plane or a pull member. An estimator has no alert rules, so remove it.",
        }),
    ]);
}

function withDefaults(subject: string, prefix: string, args: KarmadaSchedulerEstimatorArgs): Estimator {
    const plane = resolveConnection(subject, args.controlPlane);
    const checked = <T>(value: pulumi.Output<T>, rules: (known: T) => Problem[]): pulumi.Output<NonNullable<T>> =>
        value.apply((known) => {
            refuse(subject, rules(known));
            return known as NonNullable<T>;
        });
    const { estimators } = plane;
    // Reading the version first lets the checks of the whole connection fail first, with their more exact message.
    const required = <T>(value: pulumi.Output<T>): pulumi.Output<NonNullable<T>> =>
        checked(
            plane.version.apply(() => value),
            (known) =>
                problemIf(known === undefined, {
                    path: "controlPlane",
                    message:
                        "is of a plane whose scheduler asks no estimators. Give that plane `scheduler: { estimators: {} }`.",
                }),
        );
    const serviceName = checked(
        reveal(pulumi.interpolate`${required(estimators.servicePrefix)}-${args.clusterName}`),
        (known) =>
            problemIf(known.length > LONGEST_SERVICE_NAME, {
                path: "clusterName",
                message: `gives the Service the name ${known}, which is over ${LONGEST_SERVICE_NAME} characters. Join the member under a shorter name.`,
            }),
    );
    return {
        subject,
        prefix,
        installationId: plane.installationId,
        args,
        workload: resolveClientWorkload(ESTIMATOR, plane, "", args, args),
        flags: [
            ...setBy("clusterName", { "cluster-name": args.clusterName }),
            ...setBy("memberKubeconfig", { kubeconfig: new FileValue("member.kubeconfig") }),
            ...setBy("the plane's featureGates", { "feature-gates": plane.featureGates }),
            ...fixed({
                "grpc-auth-cert-file": new FileValue("server.crt"),
                "grpc-auth-key-file": new FileValue("server.key"),
                "grpc-client-ca-file": new FileValue("ca.crt"),
            }),
        ],
        namespace: reveal(required(estimators.namespace)),
        serviceName,
        servicePort: checked(reveal(required(estimators.servicePort)), (port) =>
            policyProblems(args.allowedPorts, "controlPlane (scheduler.estimators.port)", port),
        ),
        files: {
            "member.kubeconfig": pulumi.secret(args.memberKubeconfig),
            "server.crt": estimators.certificate,
            "server.key": pulumi.secret(estimators.privateKey),
            "ca.crt": estimators.caCertificate,
        },
    };
}
