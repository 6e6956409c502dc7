#!/bin/bash
# Creates a LAN that joins the node to two more network namespaces. `outside` holds external clients and the servers
# that stand in for the internet, and has no route to pods or cluster IPs. `edge` holds the ingress proxy, and does
# reach pods and cluster IPs.
set -euo pipefail

if [[ $SANDBOX_IP_FAMILY == IPv6 ]]; then
    iptables=ip6tables
    sysctl -qw net.ipv6.conf.all.forwarding=1 net.bridge.bridge-nf-call-ip6tables=1 net.ipv6.conf.default.accept_dad=0
else
    iptables=iptables
    sysctl -qw net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1 \
        net.ipv4.conf.all.send_redirects=0 net.ipv4.conf.default.send_redirects=0
fi
prefix_length=${SANDBOX_LAN_CIDR#*/}

# Creates a network namespace on the LAN. Usage: attach NAMESPACE ROUTE ADDRESS...
attach() {
    local address
    ip netns add "$1"
    ip netns exec "$1" sysctl -qw net.ipv6.conf.default.accept_dad=0
    ip link add "$1" type veth peer name eth0 netns "$1"
    ip link set "$1" master lan up
    ip -n "$1" link set lo up
    ip -n "$1" link set eth0 up
    for address in "${@:3}"; do ip -n "$1" address add "$address/$prefix_length" dev eth0; done
    ip -n "$1" route add "$2" via "$SANDBOX_NODE_IP"
}

ip link set lo up
# The bridge gets a fixed MAC address. Otherwise it would take that of one of its ports, and change it as ports are
# added.
ip link add lan address 02:00:00:00:00:01 type bridge
ip address add "$SANDBOX_NODE_IP/$prefix_length" dev lan
ip link set lan up
attach outside "$SANDBOX_PUBLIC_CIDR" "$SANDBOX_OUTSIDE_IP" "$SANDBOX_INTERNET_IP"
attach edge default "$SANDBOX_EDGE_IP"
$iptables -t nat -A POSTROUTING -s "$SANDBOX_POD_CIDR" -d "$SANDBOX_LAN_CIDR" -j MASQUERADE

# Real nodes have a default route, and kube-apiserver uses it to pick its own address. Here that route leads nowhere. So
# the chain NOWHERE refuses a connection at once unless its destination, after kube-proxy's translation, is a pod or an
# address on the LAN.
ip route add default via "$SANDBOX_OUTSIDE_IP"
$iptables -N NOWHERE
$iptables -A NOWHERE -m addrtype --dst-type LOCAL -j RETURN
$iptables -A NOWHERE -m conntrack --ctdir REPLY -j RETURN
$iptables -A NOWHERE -d "$SANDBOX_LAN_CIDR,$SANDBOX_POD_CIDR" -j RETURN
$iptables -A NOWHERE -p tcp -j REJECT --reject-with tcp-reset
$iptables -A OUTPUT -j NOWHERE
$iptables -A FORWARD -j NOWHERE
