/** A Service as the host has it. */
export interface ServiceInfo {
    /** Its name. */
    name: string;
    /** Its namespace in the host. */
    namespace: string;
    /** `ClusterIP`, `NodePort` or `LoadBalancer`. */
    type: string;
    /** The port that its clients dial. */
    port: number;
    /** The name of that port, for an Ingress of your own. */
    portName: string;
    /** Its node port, if it holds one. */
    nodePort?: number;
    /** The load balancer's DNS name, if it has one. */
    loadBalancerHostname?: string;
    /** The load balancer's address, if it has one. */
    loadBalancerIp?: string;
}
