# shellcheck shell=bash
# These functions give the addresses and zones of node1 to node9, in a sandbox that has several nodes.
node_ip() { echo "${SANDBOX_NODE_IP%.*}.1${1#node}"; }
pod_cidr() { echo "${SANDBOX_POD_CIDR%.*.*}.${1#node}.0/24"; }
zone() { if ((${1#node} % 2)); then echo zone-a; else echo zone-b; fi; }

# Routes the pod network of every other node to that node, whether it exists yet or not.
route_pod_networks() {
    local other
    for other in node{1..9}; do
        [[ $other == "$(hostname)" ]] || ip route add "$(pod_cidr "$other")" via "$(node_ip "$other")"
    done
}
