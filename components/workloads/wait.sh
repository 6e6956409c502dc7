# shellcheck shell=dash disable=SC2086
# Delays a part's start until its dependencies are up, so that it does not crash and go into CrashLoopBackOff.
# PLANE_ADDRESSES lists Services that must accept connections, and PLANE_PATHS Karmada API paths that must be readable.
set -f
export GOGC=400
wait_until_open $PLANE_ADDRESSES
for path in ${PLANE_PATHS:-}; do
    retry "$path" kubectl --kubeconfig "$PLANE_KUBECONFIG" --request-timeout 5s get --raw "$path"
done
