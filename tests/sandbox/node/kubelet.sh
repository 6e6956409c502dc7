#!/bin/bash
# Sets up the node's pod network and starts its kubelet. Usage: kubelet.sh NODE_IP POD_CIDR [KUBELET_FLAG...]
set -euo pipefail

if [[ $SANDBOX_IP_FAMILY == IPv6 ]]; then everywhere=::/0; else everywhere=0.0.0.0/0; fi
mkdir -p cni
cat >cni/10-pods.conflist <<JSON
{"cniVersion": "0.4.0", "name": "pods", "plugins": [{
  "type": "bridge", "bridge": "cni0", "isGateway": true, "hairpinMode": true,
  "ipam": {"type": "host-local", "subnet": "$2", "routes": [{"dst": "$everywhere"}]}}]}
JSON
ip link add cni0 address 02:00:00:00:00:02 type bridge

# The kubelet would change these settings for the whole machine. Files that already hold the values that it wants are
# mounted over them, so it changes nothing.
mkdir -p sysctl
for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
    kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
    key=${setting%=*}
    echo "${setting#*=}" >"sysctl/${key//\//_}"
    if [ -e "/proc/sys/$key" ]; then mount --bind "sysctl/${key//\//_}" "/proc/sys/$key"; fi
done

cat >kubelet.yaml <<YAML
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
authentication: { x509: { clientCAFile: "$SANDBOX_DIR/pki/ca.crt" } }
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

kubelet --config kubelet.yaml --kubeconfig "$KUBECONFIG" --node-ip "$1" --cert-dir "$PWD/pki/kubelet" "${@:3}" \
    >>log/kubelet 2>&1 &
