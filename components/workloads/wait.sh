# shellcheck shell=dash disable=SC2086
# Holds a part back until what it needs is there, so that it neither crashes nor backs off.
# PLANE_ADDRESSES: Services that must accept connections. PLANE_PATHS: what it must be able to read in Karmada.
set -f
export GOGC=400
wait_until_open $PLANE_ADDRESSES
for path in ${PLANE_PATHS:-}; do
    retry "$path" kubectl --kubeconfig "$PLANE_KUBECONFIG" --request-timeout 5s get --raw "$path"
done
