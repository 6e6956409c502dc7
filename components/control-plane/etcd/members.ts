import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { sha256 } from "../../inputs/digest";
import { httpsUrl, isWildcard } from "../../network/addresses";
import { Pki, pkiMount } from "../../pki/files";
import { metadataOf, selectorOf, SKIP_AWAIT } from "../../resources/metadata";
import { childName } from "../../resources/names";
import { after, awaitedOptionsOf, optionsOf, Prerequisite, protectionOf, Scope } from "../../resources/scope";
import { encodeFiles, Mount, mountPath, PKI_FOLDER, scratchMount } from "../../workloads/mounts";
import { fieldVariable } from "../../workloads/pod";
import { Probes, probesFrom, probesOf } from "../../workloads/probes";
import { readScript, scriptContainer, toolsContainer } from "../../workloads/scripts";
import { createBudgetAndMonitor, serverTemplate } from "../../workloads/server";
import { listenerOf } from "../../workloads/workload";
import { etcd, etcdPeerListener } from "../parts/etcd";
import { Plane, ServedPart, serviceHost } from "../parts/part";
import { partFlags } from "../parts/resolve";
import { Claims, DATA_FOLDER } from "./claims";
import { FORMED_FILE, formedMount } from "./formed";
import { warnOfLostData } from "./restart-warning";
import { etcdScript } from "./scripts";

const START = readScript(__dirname, "start.sh");

export interface MemberKeys {
    /** Is met once the files exist. */
    secret: Prerequisite;
    mount: Mount;
    /** Changes when etcd must restart for its files. Absent if the mount itself changes then. */
    digest?: pulumi.Output<string>;
}

/**
 * Unlike the other parts' Secrets, etcd's Secret keeps its name, so that a renewal reaches members that are running.
 * If the certificates have expired, a rolling restart could not help: the first new pod would find no quorum.
 */
export function createMemberKeys(scope: Scope, pki: Pki): MemberKeys {
    if (pki.projections[etcd.name].length > 0) {
        // This is another Secret than the one below, because running members need that one until they are replaced.
        const mount = pkiMount(scope, pki, etcd.name, "trust");
        return { secret: pulumi.output(mount.source).apply(() => []), mount };
    }
    const name = childName(scope, `${etcd.name}-${PKI_FOLDER}`);
    const files = pki.files[etcd.name];
    const secret = new k8s.core.v1.Secret(
        name,
        { metadata: metadataOf(scope, etcd.name, { name }), data: encodeFiles(files) },
        optionsOf(scope),
    );
    // The digest is not taken from the Secret's outputs, or replacing the Secret would delete the StatefulSet first.
    // etcd reads its CAs only when it starts, so the digest also covers them while a rotation has two.
    const read = [files["member.crt"], pki.authorities["etcd-ca"].accepted.length > 1 ? files["etcd-ca.crt"] : ""];
    const digest = pulumi.all(read).apply((texts) => sha256(texts.join("")));
    return { secret, mount: { folder: PKI_FOLDER, source: { secret: { secretName: name } } }, digest };
}

export const peerDomain = (plane: Plane): pulumi.Input<string> => serviceHost(plane, childName(plane, etcd.name));

export function createMembers(
    scope: Scope,
    plane: Plane,
    part: ServedPart,
    keys: MemberKeys,
    replicaCountKey: pulumi.Input<string>,
    claims: Claims | undefined,
): k8s.apps.v1.StatefulSet {
    const name = childName(scope, part.name);
    createBudgetAndMonitor(scope, part);
    const args = {
        metadata: metadataOf(scope, part.name, { name }),
        spec: {
            serviceName: name,
            replicas: part.replicas,
            // After an outage no member is ready until a quorum of them runs.
            podManagementPolicy: "Parallel",
            selector: { matchLabels: selectorOf(scope, part.name) },
            template: memberTemplate(scope, plane, part, keys, replicaCountKey, claims !== undefined),
            volumeClaimTemplates: claims && [claims.template],
        },
    };
    const options = awaitedOptionsOf(after(scope, keys.secret, createPeerService(scope, plane, part)), args);
    const hooks = claims ? undefined : { beforeUpdate: warnOfLostData(scope) };
    return new k8s.apps.v1.StatefulSet(name, args, { ...options, ...protectionOf(scope), hooks });
}

function createPeerService(scope: Scope, plane: Plane, part: ServedPart): pulumi.Resource {
    const name = childName(scope, part.name);
    const peer = listenerOf(part, etcdPeerListener);
    return new k8s.core.v1.Service(
        name,
        {
            metadata: metadataOf(scope, part.name, { name, annotations: SKIP_AWAIT }),
            spec: {
                clusterIP: "None",
                selector: selectorOf(scope, part.name),
                ports: peer && [{ name: peer.spec.name, protocol: "TCP", port: peer.port, targetPort: peer.spec.name }],
                ipFamilies: plane.ipFamily && [plane.ipFamily],
                // Members must find each other before any of them can be ready.
                publishNotReadyAddresses: true,
            },
        },
        optionsOf(scope),
    );
}

function memberTemplate(
    scope: Scope,
    plane: Plane,
    part: ServedPart,
    keys: MemberKeys,
    replicaCountKey: pulumi.Input<string>,
    isDurable: boolean,
): k8s.types.input.core.v1.PodTemplateSpec {
    const storage: Mount[] = isDurable
        ? [{ folder: DATA_FOLDER, writable: true }, formedMount(scope)]
        : [scratchMount(DATA_FOLDER)];
    const start = etcdScript(part, keys.mount, {
        name: part.name,
        script: START,
        mounts: storage,
        env: [fieldVariable("PLANE_POD_NAME", "metadata.name")],
        values: {
            EXECUTABLE: part.binary.executable,
            SIZE_KEY: replicaCountKey,
            DATA: mountPath(DATA_FOLDER),
            FORMED: FORMED_FILE,
            EPHEMERAL: isDurable ? undefined : "true",
            PEER_DOMAIN: peerDomain(plane),
            PEER_PORT: listenerOf(part, etcdPeerListener)?.port,
            CLIENT_PORT: part.service.listener.port,
        },
    });
    return serverTemplate(scope, part, {
        flags: partFlags(plane, part),
        initContainers: [toolsContainer(part.images)],
        container: { ...scriptContainer(start), ...(!probesOf(part.listeners).readinessProbe && clientProbes(part)) },
        annotations: keys.digest && { "karmada-pulumi/certificate": keys.digest },
    });
}

/** The probes for a member whose metrics listener is off. A learner, or a member with no quorum, must not be ready. */
function clientProbes({ service: { listener } }: ServedPart): Probes {
    const files = { cacert: "etcd-ca.crt", cert: "member.crt", key: "member.key" };
    const tls = Object.entries(files).map(([flag, file]) => `--${flag}=${mountPath(PKI_FOLDER, file)}`);
    const url = httpsUrl(isWildcard(listener.bindAddress) ? "127.0.0.1" : listener.bindAddress, listener.port);
    // The probe calls its own pod, whose certificate does not name the node's address, so it skips verification.
    const etcdctl = ["etcdctl", `--endpoints=${url}`, ...tls, "--insecure-skip-tls-verify"];
    // `endpoint health` fails on any alarm. A full etcd would then leave its Service, and no Job could revive it.
    const command = [...etcdctl, "get", "health"];
    return probesFrom({ tcpSocket: { port: listener.spec.name } }, { exec: { command } });
}
