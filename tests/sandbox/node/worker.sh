#!/bin/bash
# Starts containerd, the kubelet and kube-proxy.
set -euo pipefail

if [[ $SANDBOX_IP_FAMILY == IPv6 ]]; then everywhere=::/0; else everywhere=0.0.0.0/0; fi
mkdir cni
cat >cni/10-pods.conflist <<JSON
{"cniVersion": "0.4.0", "name": "pods", "plugins": [{
  "type": "bridge", "bridge": "cni0", "isGateway": true, "hairpinMode": true,
  "ipam": {"type": "host-local", "subnet": "$SANDBOX_POD_CIDR", "routes": [{"dst": "$everywhere"}]}}]}
JSON
ip link add cni0 address 02:00:00:00:00:02 type bridge

cat >containerd.toml <<TOML
version = 2
root = "$PWD/containerd"
[plugins."io.containerd.grpc.v1.cri"]
  sandbox_image = "registry.k8s.io/pause:local"
  restrict_oom_score_adj = true
  disable_apparmor = true
  disable_hugetlb_controller = true
[plugins."io.containerd.grpc.v1.cri".cni]
  bin_dir = "/usr/lib/cni"
  conf_dir = "$PWD/cni"
TOML

cat >kubelet.yaml <<YAML
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
authentication: { x509: { clientCAFile: "$PWD/pki/ca.crt" } }
authorization: { mode: AlwaysAllow }
cgroupsPerQOS: false
enforceNodeAllocatable: []
failSwapOn: false
oomScoreAdj: 0
clusterDNS: ["$SANDBOX_NODE_IP"]
clusterDomain: $SANDBOX_CLUSTER_DOMAIN
resolvConf: ""
maxPods: 250
kubeAPIQPS: 500
kubeAPIBurst: 1000
registryPullQPS: 0
imageGCHighThresholdPercent: 100
evictionHard: { memory.available: 1Mi }
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
YAML

cat >kube-proxy.yaml <<YAML
apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
clientConnection: { kubeconfig: "$KUBECONFIG" }
bindAddress: "$SANDBOX_NODE_IP"
clusterCIDR: "$SANDBOX_POD_CIDR"
oomScoreAdj: 0
conntrack: { maxPerCore: 0, tcpEstablishedTimeout: 0s, tcpCloseWaitTimeout: 0s }
YAML

containerd --config containerd.toml >log/containerd 2>&1 &
until ctr version >/dev/null 2>&1; do
    kill -0 $!
    sleep 0.2
done
kubelet --config kubelet.yaml --kubeconfig "$KUBECONFIG" --node-ip "$SANDBOX_NODE_IP" \
    --cert-dir "$PWD/pki/kubelet" >log/kubelet 2>&1 &
kube-proxy --config kube-proxy.yaml >log/kube-proxy 2>&1 &
"$(dirname "$0")/load-images.sh"
