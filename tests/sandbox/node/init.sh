#!/bin/bash
# This is the sandbox's first process. sandbox.sh starts it in new Linux namespaces, in $SANDBOX_DIR.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/settings.sh"
tools=$SANDBOX_DIR/scripts/bin:$SANDBOX_CACHE/karmada/${SANDBOX_KARMADA_RELEASES%% *}/bin:$SANDBOX_CACHE/bin:$SANDBOX_CACHE/env/bin
export PATH=${SANDBOX_OVERRIDES:+$SANDBOX_OVERRIDES/bin:}$tools:$PATH
export KUBECONFIG=$SANDBOX_DIR/super-admin.conf KUBECACHEDIR=$SANDBOX_DIR/kube-cache

write_environment() {
    local name
    for name in "${!SANDBOX_@}" KUBECONFIG KUBECACHEDIR; do printf 'export %s=%q\n' "$name" "${!name}"; done
    cat <<SHELL
export PATH="$tools:\$PATH" CONTAINERD_NAMESPACE=k8s.io TMPDIR="$SANDBOX_DIR/tmp"
export PULUMI_HOME="$SANDBOX_DIR/pulumi" PULUMI_BACKEND_URL="file://$SANDBOX_DIR/pulumi"
export PULUMI_CONFIG_PASSPHRASE=sandbox PULUMI_SKIP_UPDATE_CHECK=true PULUMI_IGNORE_AMBIENT_PLUGINS=false
export PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true
SHELL
}

mkdir pulumi tmp volumes
write_environment >environment
"$here/isolate.sh"
"$here/network.sh"
"$here/control-plane.sh"
"$here/containerd.sh"
if ((SANDBOX_NODES == 1)); then "$here/kubelet.sh" "$SANDBOX_NODE_IP" "$SANDBOX_POD_CIDR"; fi
# With several nodes, kube-proxy also runs beside the control plane, so that tests and load balancers reach Services
# whichever node is down.
"$here/kube-proxy.sh" "$SANDBOX_NODE_IP"
"$here/load-images.sh"
if ((SANDBOX_NODES > 1)); then "$here/../workers/start-all.sh"; fi
"$here/dns.sh"
"$here/../internet/start.sh"
node "$here/../cloud/main.mjs" >log/cloud 2>&1 &

mapfile -t nodes < <(seq --format node/node%g "$SANDBOX_NODES")
for object in "${nodes[@]}" serviceaccount/default storageclass/standard; do
    kubectl wait --for=create "$object" --timeout 120s
done
kubectl wait --for=condition=Ready "${nodes[@]}" --timeout 120s
touch ready
# The first process of a PID namespace inherits every orphaned process, and bash reaps them while it waits.
sleep infinity &
wait
