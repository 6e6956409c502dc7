import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { EstimatorConnection } from "../arguments/connection";
import { derive, reveal, sortedSet } from "../inputs/inputs";
import { describeListener, Listener, PortInfo } from "../network/listener";
import type { Issuer } from "../pki/issuer";
import { embeddedKubeconfig } from "../pki/kubeconfig";
import { publicKeyPin } from "../pki/supplied-authority";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import type { KarmadaControlPlane } from "./control-plane";
import { etcdctlImage } from "./etcd/external-check";
import type { Exposure } from "./exposure/exposure";
import { describeService } from "./exposure/services";
import type { Foundation } from "./foundation";
import { apiServer } from "./parts/api-server";
import { estimatorServicePort, estimatorServicePrefix, usesEstimators } from "./parts/estimators";
import { featureGateList } from "./parts/feature-gates";
import { Part, Plane, servedPart, serviceUrl } from "./parts/part";
import type { Rollout } from "./rollout";

export type PlaneOutputs = Omit<KarmadaControlPlane, keyof pulumi.ComponentResource>;

export function publishOutputs(
    plane: Plane,
    { scope, issuer, encryptionKey, clusterIdentifier }: Foundation,
    exposure: Exposure,
    { admin, bootstrapToken, finished }: Rollout,
): PlaneOutputs {
    const api = servedPart(plane, apiServer);
    const endpoint = reveal(exposure.of(apiServer).url);
    const internalEndpoint = reveal(serviceUrl(api.service));
    const { chain, certificate } = issuer.authority("ca");
    // A URN is known at preview and resolves only when its resource is done, so consumers wait, yet see no unknown.
    const kubeconfigFor = (server: pulumi.Input<string>): pulumi.Output<string> =>
        pulumi.all([embeddedKubeconfig(plane.prefix, server, chain, admin), finished.urn]).apply(([text]) => text);
    const kubeconfig = kubeconfigFor(endpoint);
    createInfo(scope, plane, { endpoint, internalEndpoint, "ca.crt": chain });
    return {
        endpoint,
        internalEndpoint,
        kubeconfig,
        internalKubeconfig: kubeconfigFor(internalEndpoint),
        connection: pulumi.secret({
            kubeconfig,
            clusterIdentifier,
            version: plane.version,
            endpoint,
            caCertificate: chain,
            featureGates: featureGateList(plane),
            ...(usesEstimators(plane.args) && { estimators: estimatorConnection(plane, issuer) }),
        }),
        caCertificate: chain,
        // Mocks that only echo their inputs give no certificate.
        caCertificateHash: certificate.apply((pem) =>
            pem?.includes("-----BEGIN CERTIFICATE-----\nMI") ? publicKeyPin(pem) : "",
        ),
        apiServerService: describeService(plane, api, exposure.of(apiServer)),
        ports: pulumi.all(
            plane.parts.flatMap((part) => part.listeners.map((listener) => describePort(part, listener, exposure))),
        ),
        namespace: pulumi.output(plane.namespace),
        version: pulumi.output(plane.version),
        images: pulumi.all(imagesOf(plane)).apply(sortedSet),
        clusterIdentifier,
        certificatesExpireAt: issuer.earliestExpiry(),
        encryptionKey,
        bootstrapToken: pulumi.output(bootstrapToken),
    };
}

function estimatorConnection(plane: Plane, issuer: Issuer): pulumi.Output<EstimatorConnection> {
    // The scheduler dials these two forms whatever the host's domain is.
    const hosts = derive(plane.namespace, (namespace) => [`*.${namespace}.svc`, `*.${namespace}.svc.cluster.local`]);
    return pulumi.output({
        namespace: plane.namespace,
        servicePrefix: estimatorServicePrefix(plane),
        servicePort: estimatorServicePort(plane),
        caCertificate: issuer.authority("estimator-ca").certificate,
        ...issuer.leaf("estimator", { name: "estimator", hosts }),
    });
}

function describePort({ definition, service }: Part, listener: Listener, exposure: Exposure): pulumi.Output<PortInfo> {
    if (service?.listener !== listener) return pulumi.output(describeListener(listener));
    return pulumi.output(exposure.of(definition).nodePort).apply((nodePort) => ({
        ...describeListener(listener),
        servicePort: service.port,
        ...(nodePort && { nodePort }),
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

/** For applications that know nothing of Pulumi. */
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
