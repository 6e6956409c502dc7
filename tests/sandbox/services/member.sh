#!/bin/bash
# Runs a second cluster outside the host until this script is killed. It has etcd, an API server and controllers, and a node
# only if that is asked for. Usage: member.sh FOLDER [--node]. The admin's kubeconfig is written to FOLDER/super-admin.conf.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "$1"

# `mkdir` succeeds for only one caller, so clusters that start at the same time get different ports.
mkdir -p "$SANDBOX_DIR/member-ports"
port=20000
until mkdir "$SANDBOX_DIR/member-ports/$port" 2>/dev/null; do port=$((port + 3)); done
etcd_url=http://127.0.0.1:$((port + 1))

kubeadm=(--cert-dir "$PWD/pki" --apiserver-advertise-address "$SANDBOX_OUTSIDE_IP" --kubernetes-version v1.34.3)
kubeadm init phase certs all "${kubeadm[@]}" --service-cidr "$SANDBOX_SERVICE_CIDR"
kubeadm init phase kubeconfig super-admin "${kubeadm[@]}" --apiserver-bind-port $port --kubeconfig-dir "$PWD"

outside etcd --data-dir etcd --unsafe-no-fsync --listen-client-urls $etcd_url --advertise-client-urls $etcd_url \
    --listen-peer-urls http://127.0.0.1:$((port + 2)) &
outside kube-apiserver --etcd-servers $etcd_url --advertise-address "$SANDBOX_OUTSIDE_IP" --secure-port $port \
    --service-cluster-ip-range "$SANDBOX_SERVICE_CIDR" --authorization-mode Node,RBAC \
    --client-ca-file pki/ca.crt --tls-cert-file pki/apiserver.crt --tls-private-key-file pki/apiserver.key \
    --service-account-key-file pki/sa.pub --service-account-signing-key-file pki/sa.key \
    --service-account-issuer https://kubernetes.default.svc &
until kubectl --kubeconfig super-admin.conf get --raw /readyz >/dev/null 2>&1; do
    kill -0 $!
    sleep 0.5
done
# The node lifecycle controller is off, so that a Node object that a test creates stays Ready without a kubelet.
outside kube-controller-manager --kubeconfig super-admin.conf --leader-elect=false --secure-port 0 \
    --controllers '*,-node-lifecycle-controller' --root-ca-file pki/ca.crt \
    --service-account-private-key-file pki/sa.key &

if [[ ${2:-} == --node ]]; then
    outside kube-scheduler --kubeconfig super-admin.conf --leader-elect=false --secure-port 0 &
    node_ip=${SANDBOX_NODE_IP%.*}.$((100 + port / 3 % 150))
    unshare --net --mount --pid --uts --fork --kill-child --mount-proc "$here/member-node.sh" "$node_ip" &
    until node=$(pgrep --parent $! --oldest); do sleep 0.1; done
    ip link add "member$port" type veth peer name eth0 netns "$node"
    ip link set "member$port" master lan up
fi
wait
