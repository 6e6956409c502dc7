import type * as pulumi from "@pulumi/pulumi";
import { ipAddress, port } from "../network/addresses";
import { quantity, SUBDOMAIN } from "../validation/kubernetes";
import { boolean, textAs } from "../validation/scalars";
import { block, input } from "../validation/shapes";
import { ListenerArgs, listenerSchema, ServiceArgs, serviceSchema } from "./listeners";
import { PartArgs, partShape } from "./pod";

/** Where etcd keeps its data. */
export interface EtcdStorageArgs {
    /** The size of each member's claim. It can grow if the class allows, and never shrinks. Default: `10Gi`. */
    size?: string;
    /** The StorageClass, or `""` for volumes without one. It cannot change. Default: the host's default class. */
    className?: pulumi.Input<string>;
    /** True keeps the data in the pod, and loses it with the pod. It cannot change. Default: false. */
    ephemeral?: boolean;
    /** True leaves the claims behind on `destroy`. It needs `encryption.key`, or encryption off. Default: false. */
    retainOnDelete?: boolean;
}

/** The store behind the Karmada API. */
export interface EtcdArgs extends PartArgs {
    /** The port on which members listen for clients. Default: 2379. */
    clientPort?: number;
    /** The IP address that the client listener binds. Default: every address. */
    bindAddress?: string;
    /** The port on which members listen for each other. It cannot change. Default: 2380. */
    peerPort?: number;
    /** The IP address that the peer listener binds. Default: every address. */
    peerBindAddress?: string;
    /** The listener for metrics and probes. The default port is 2381. */
    metrics?: ListenerArgs;
    /** The Service that etcd's clients dial. The default port is 2379. */
    service?: ServiceArgs;
    /** Its volumes. */
    storage?: EtcdStorageArgs;
}

export const storageClassName = textAs(
    "is not the name of a StorageClass. Take one from `kubectl get storageclass`.",
    (text) => (text === "" || SUBDOMAIN.test(text) ? text : undefined),
);

export const etcdSchema = block<EtcdArgs>({
    ...partShape,
    clientPort: port,
    bindAddress: ipAddress,
    peerPort: port,
    peerBindAddress: ipAddress,
    metrics: listenerSchema,
    service: serviceSchema,
    storage: block<EtcdStorageArgs>({
        size: quantity,
        className: input(storageClassName),
        ephemeral: boolean,
        retainOnDelete: boolean,
    }),
});
