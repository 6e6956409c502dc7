#!/bin/bash
# Starts kube-proxy. Usage: kube-proxy.sh NODE_IP
set -euo pipefail

cat >kube-proxy.yaml <<YAML
apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
clientConnection: { kubeconfig: "$KUBECONFIG" }
bindAddress: "$1"
clusterCIDR: "$SANDBOX_POD_CIDR"
oomScoreAdj: 0
conntrack: { maxPerCore: 0, tcpEstablishedTimeout: 0s, tcpCloseWaitTimeout: 0s }
YAML

kube-proxy --config kube-proxy.yaml >>log/kube-proxy 2>&1 &
