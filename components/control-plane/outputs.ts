import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { EstimatorConnection, KarmadaConnection } from "../arguments/connection";
import { reveal, sortedSet } from "../inputs/inputs";
import { describeListener, Listener, PortInfo } from "../network/listener";
import { Pki } from "../pki/files";
import { factOf, publicKeyPin } from "../pki/supplied-authority";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import { refuse } from "../validation/problems";
import { etcdctlImage } from "./etcd/external";
import type { Exposure } from "./exposure/exposure";
import { pickedPortProblems } from "./exposure/node-ports";
import { describeService } from "./exposure/services";
import { Origin } from "./origin";
import type { PlaneOutputs } from "./output-types";
import { apiServer } from "./parts/api-server";
import { controllerManager } from "./parts/controller-manager";
import { estimatorServicePort, estimatorServicePrefix, usesEstimators } from "./parts/estimators";
import { featureGateList } from "./parts/feature-gates";
import { isPaused, Part, Plane, servedPart, serviceUrl } from "./parts/part";
import { adminKubeconfig, clientBundleOf } from "./pki";
import { reportRestore } from "./restore/report";
import { Rollout, RolloutPlan } from "./rollout";

export function publishOutputs(
    scope: Scope,
    { plane, exposure, pki, origin, installationId }: RolloutPlan & { origin: Origin },
    { bootstrapToken, finished, restoreJob, identity }: Rollout,
): PlaneOutputs {
    const api = servedPart(plane, apiServer);
    const endpoint = reveal(exposure.of(apiServer).url);
    const internalEndpoint = reveal(serviceUrl(api.service));
    const chain = clientBundleOf(pki);
    // A URN resolves only when its resource is done, which makes consumers wait. Unlike an id, it is known at preview.
    const kubeconfigFor = (server: pulumi.Input<string>): pulumi.Output<string> =>
        pulumi.all([adminKubeconfig(plane, pki, server), finished.urn]).apply(([text]) => text);
    const kubeconfig = kubeconfigFor(endpoint);
    const { rotation } = plane.certificates;
    const { clusterIdentifier } = identity;
    const restoredAs = pulumi
        .all([installationId, clusterIdentifier])
        .apply(([own, first]) => (own === first ? undefined : own));
    const access = { endpoint, kubeconfigFor };
    createInfo(scope, plane, { endpoint, internalEndpoint, "ca.crt": chain });
    return {
        endpoint,
        internalEndpoint,
        kubeconfig,
        internalKubeconfig: kubeconfigFor(internalEndpoint),
        connection: pulumi.secret({
            kubeconfig,
            clusterIdentifier,
            installationId: restoredAs,
            ...(isPaused(plane) && { paused: true }),
            version: plane.version,
            endpoint,
            caCertificate: chain,
            featureGates: featureGateList(plane),
            rotation,
            ...skippedNamespacesOf(plane),
            ...(plane.args.standby && { standby: true }),
            ...(usesEstimators(plane.args) && { estimators: estimatorConnection(plane, pki) }),
        }),
        caCertificate: chain,
        caCertificateHash: factOf(pki.authorities.ca.active, publicKeyPin),
        apiServerService: describeService(plane, api, exposure.of(apiServer)),
        ports: describePorts(plane, exposure, finished),
        namespace: pulumi.output(plane.namespace),
        version: pulumi.output(plane.version),
        images: pulumi.all(imagesOf(plane)).apply(sortedSet),
        clusterIdentifier,
        certificatesExpireAt: pki.expiresAt,
        encryptionKey: pulumi.all([pki.encryption.active.secret, finished.urn]).apply(([key]) => key),
        rotation: finished.urn.apply(() => rotation),
        bootstrapToken: pulumi.output(bootstrapToken),
        standbyReport: pulumi.output(restoreJob && origin.report?.(scope, restoreJob)),
        restoreReport: pulumi.output(
            isPaused(plane) ? reportRestore(scope, plane, access, identity, finished) : undefined,
        ),
    };
}

function skippedNamespacesOf({ parts }: Plane): Pick<KarmadaConnection, "skippedNamespaces"> {
    const flag = "skipped-propagating-namespaces";
    const given = parts.find(({ definition }) => definition === controllerManager)?.given;
    return given?.has(flag) ? { skippedNamespaces: given.items(flag) } : {};
}

function estimatorConnection(plane: Plane, { files: { estimator } }: Pki): pulumi.Output<EstimatorConnection> {
    return pulumi.output({
        namespace: plane.namespace,
        servicePrefix: estimatorServicePrefix(plane),
        servicePort: estimatorServicePort(plane),
        caCertificate: estimator["estimator-ca.crt"],
        certificate: estimator["estimator.crt"],
        privateKey: estimator["estimator.key"],
    });
}

/** A node port that breaks the policy fails the run only after `finished`, so that it interrupts no rollout. */
function describePorts(plane: Plane, exposure: Exposure, finished: pulumi.Resource): pulumi.Output<PortInfo[]> {
    const all = plane.parts.flatMap((part) => part.listeners.map((listener) => describePort(part, listener, exposure)));
    return pulumi.all(all).apply((ports) => {
        const problems = pickedPortProblems(plane, ports);
        if (problems.length === 0) return pulumi.output(ports);
        return finished.urn.apply(() => {
            refuse(plane.subject, problems);
            return ports;
        });
    });
}

function describePort({ definition, service }: Part, listener: Listener, exposure: Exposure): pulumi.Output<PortInfo> {
    if (service?.listener !== listener) return pulumi.output(describeListener(listener));
    const live = exposure.of(definition);
    return pulumi.all([live.nodePort, live.healthCheckNodePort]).apply(([nodePort, healthCheckNodePort]) => ({
        ...describeListener(listener),
        servicePort: service.port,
        ...(nodePort && { nodePort }),
        ...(healthCheckNodePort && { healthCheckNodePort }),
    }));
}

function imagesOf(plane: Plane): pulumi.Input<string>[] {
    const { parts, images, args } = plane;
    return [
        ...(args.etcd?.external ? [etcdctlImage(plane)] : []),
        ...parts.map(({ image }) => image),
        images.busybox,
        images.kubectl,
        ...(args.crds?.path === undefined || args.etcd?.backup || args.etcd?.restore ? [images.rclone] : []),
    ];
}

/** Publishes the endpoint and the CA in a ConfigMap, for applications that cannot read Pulumi's outputs. */
function createInfo(scope: Scope, plane: Plane, data: Record<string, pulumi.Input<string>>): void {
    const name = childName(scope, "info");
    const { service } = servedPart(plane, apiServer);
    const about = {
        serviceName: service.name,
        serviceNamespace: plane.namespace,
        servicePort: String(service.port),
        servicePortName: service.listener.spec.name,
    };
    new k8s.core.v1.ConfigMap(
        name,
        { metadata: metadataOf(scope, "info", { name }), data: { ...data, ...about } },
        optionsOf(scope),
    );
}
