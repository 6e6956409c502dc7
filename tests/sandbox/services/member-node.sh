#!/bin/bash
# Runs the one node of a second cluster. member.sh starts it in new Linux namespaces, in the cluster's folder. The node has
# only the busybox image, and its pods can reach nothing outside it. Usage: member-node.sh NODE_IP
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
export KUBECONFIG=$PWD/super-admin.conf
mkdir -p node/log
cd node

hostname member-node
for folder in /run /var/lib/cni /var/lib/kubelet /var/log; do
    mount -t tmpfs tmpfs $folder
    mount --make-shared $folder
done
ip link set lo up
# member.sh can add eth0 only after this network namespace exists.
until ip link set eth0 up 2>/dev/null; do sleep 0.1; done
ip address add "$1/${SANDBOX_LAN_CIDR#*/}" dev eth0

"$here/../node/containerd.sh"
for image in pause busybox; do ctr --namespace k8s.io images import "$SANDBOX_CACHE/images/$image.tar"; done
"$here/../node/kubelet.sh" "$1" 10.245.0.0/24
# The first process of a PID namespace inherits every orphaned process, and bash reaps them while it waits.
sleep infinity &
wait
