#!/bin/bash
# Starts the host cluster's etcd, API server, controllers and scheduler.
set -euo pipefail

kubeadm=(--cert-dir "$PWD/pki" --apiserver-advertise-address "$SANDBOX_NODE_IP" --kubernetes-version v1.34.3)
kubeadm init phase certs all "${kubeadm[@]}" \
    --service-cidr "$SANDBOX_SERVICE_CIDR" --service-dns-domain "$SANDBOX_CLUSTER_DOMAIN" >log/kubeadm
kubeadm init phase kubeconfig super-admin "${kubeadm[@]}" --kubeconfig-dir "$PWD" >>log/kubeadm

etcd --data-dir /run/etcd --listen-client-urls http://127.0.0.1:12379 --advertise-client-urls http://127.0.0.1:12379 \
    --listen-peer-urls http://127.0.0.1:12380 >log/etcd 2>&1 &
kube-apiserver --etcd-servers http://127.0.0.1:12379 --advertise-address "$SANDBOX_NODE_IP" \
    --service-cluster-ip-range "$SANDBOX_SERVICE_CIDR" --service-node-port-range "$SANDBOX_NODE_PORT_RANGE" \
    --client-ca-file pki/ca.crt --tls-cert-file pki/apiserver.crt --tls-private-key-file pki/apiserver.key \
    --service-account-key-file pki/sa.pub --service-account-signing-key-file pki/sa.key \
    --service-account-issuer "https://kubernetes.default.svc.$SANDBOX_CLUSTER_DOMAIN" \
    --authorization-mode Node,RBAC --allow-privileged --kubelet-preferred-address-types InternalIP \
    --kubelet-client-certificate pki/apiserver-kubelet-client.crt \
    --kubelet-client-key pki/apiserver-kubelet-client.key >log/kube-apiserver 2>&1 &
until kubectl get --raw /readyz >/dev/null 2>&1; do
    kill -0 $!
    sleep 0.5
done

common=(--kubeconfig "$KUBECONFIG" --leader-elect=false --secure-port 0 --kube-api-qps 500 --kube-api-burst 1000)
# On a busy machine the kubelet can miss its heartbeats for a while. With only one node, pods have nowhere to move, so
# the node gets ten minutes before it counts as not ready.
patience=()
if ((SANDBOX_NODES == 1)); then patience=(--node-monitor-grace-period 10m); fi
kube-controller-manager "${common[@]}" --root-ca-file pki/ca.crt --service-account-private-key-file pki/sa.key \
    "${patience[@]}" >log/kube-controller-manager 2>&1 &
kube-scheduler "${common[@]}" >log/kube-scheduler 2>&1 &
