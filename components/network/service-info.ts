/** Describes a Service in the host cluster. */
export interface ServiceInfo {
    /** The Service's name. */
    name: string;
    /** The Service's namespace in the host cluster. */
    namespace: string;
    /** The Service's type: `ClusterIP`, `NodePort` or `LoadBalancer`. */
    type: string;
    /** The port that clients of the Service connect to. */
    port: number;
    /** The name of that port, by which an Ingress of your own can refer to it. */
    portName: string;
    /** The Service's node port, if it has one. */
    nodePort?: number;
    /** The node port on which the load balancer checks the nodes, if there is one. */
    healthCheckNodePort?: number;
    /** The load balancer's DNS name, if it has one. */
    loadBalancerHostname?: string;
    /** The load balancer's IP address, if it has one. */
    loadBalancerIp?: string;
}
