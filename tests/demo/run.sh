#!/bin/bash
# Runs the demo on the cluster of $HOST_KUBECONFIG or, without one, in the sandbox.
set -euo pipefail
if [[ ${HOST_KUBECONFIG:-} ]]; then
    # npm runs its scripts from the package's folder, but the path is relative to the caller's.
    [[ $HOST_KUBECONFIG == /* ]] || HOST_KUBECONFIG=${INIT_CWD:-$PWD}/$HOST_KUBECONFIG
fi
cd "$(dirname "$0")/../.."
source tests/sandbox/paths.sh

fail() {
    echo "demo: $*" >&2
    exit 1
}

if [[ ${HOST_KUBECONFIG:-} ]]; then
    [ -r "$HOST_KUBECONFIG" ] || fail "HOST_KUBECONFIG names $HOST_KUBECONFIG, which cannot be read"
    command -v kubectl >/dev/null || fail "with HOST_KUBECONFIG, it needs kubectl on PATH"
    echo "Using the cluster of $HOST_KUBECONFIG. This takes a few minutes, most of them to fetch plugins and images."
    launcher=(env KUBECONFIG="$HOST_KUBECONFIG")
else
    echo "HOST_KUBECONFIG is not set, so this runs in a sandbox: a one-node Kubernetes in private namespaces."
    echo "A first run builds its tools, which takes about 20 minutes on two cores. Later runs take about 2 minutes."
    launcher=(env SANDBOX_TOOLS=demo tests/sandbox/sandbox.sh run)
fi
echo "Tools are kept in $SANDBOX_CACHE. Ctrl-C cleans up."

[ -d node_modules/ts-node ] || npm ci --include=dev --no-audit --no-fund
exec "${launcher[@]}" node --require ts-node/register/transpile-only tests/demo/main.ts
