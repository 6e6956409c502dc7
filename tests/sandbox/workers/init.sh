#!/bin/bash
# This is a node's first process. node.sh starts it in new Linux namespaces, in the node's folder. Usage: init.sh NAME
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/addresses.sh"
name=$1 ip=$(node_ip "$1")

# Mounts one of the node's folders at PATH. The folder is on disk, so its files survive when the node is killed, as they
# would survive a reboot. Usage: mount_own FOLDER PATH
mount_own() {
    mkdir -p "$1"
    mount --bind "$1" "$2"
    mount --make-shared "$2"
}

hostname "$name"
# /etc/resolv.conf may be a link into /run, which the next mounts hide.
resolver=$(readlink -m /etc/resolv.conf)
for folder in /run /var/lib/cni; do
    mount -t tmpfs tmpfs $folder
    mount --make-shared $folder
done
[ -e "$resolver" ] || install -D -m 644 "$SANDBOX_DIR/resolv.conf" "$resolver"
mount_own kubelet /var/lib/kubelet
mount_own pod-logs /var/log
mount_own volumes "$SANDBOX_DIR/volumes"

sysctl -qw net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1
ip link set lo up
# node.sh can add eth0 only after this network namespace exists.
until ip link set eth0 up 2>/dev/null; do sleep 0.1; done
ip address add "$ip/${SANDBOX_LAN_CIDR#*/}" dev eth0
ip route add default via "$SANDBOX_NODE_IP"
route_pod_networks
iptables -t nat -A POSTROUTING -s "$(pod_cidr "$name")" ! -d "$SANDBOX_POD_CIDR" -j MASQUERADE

"$here/../node/containerd.sh"
"$here/../node/load-images.sh" "$PWD"
"$here/../node/kubelet.sh" "$ip" "$(pod_cidr "$name")" --node-labels "topology.kubernetes.io/zone=$(zone "$name")"
"$here/../node/kube-proxy.sh" "$ip"
touch started
# The first process of a PID namespace inherits every orphaned process, and bash reaps them while it waits.
sleep infinity &
wait
