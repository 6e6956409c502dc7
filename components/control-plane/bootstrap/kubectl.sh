# shellcheck shell=dash
# Runs before each script that writes to Karmada. PLANE_API is the host:port of the API server's Service.
export KUBECONFIG="$PLANE_KUBECONFIG" HOME="$PLANE_WORK"
# kubectl ends before a collection could pay off.
export GOGC=400
ca_bundle=$(base64 "$PLANE_CA" | tr -d '\n')

# The API server checks what it gets. kubectl's own check would first fetch the schemas of every group.
apply() { kubectl apply --server-side --force-conflicts --validate=false --field-manager karmada-pulumi "$@"; }

# apply_manifests NAME...
apply_manifests() {
    (cd "$PLANE_MANIFESTS" && sed "s|@CA_BUNDLE@|$ca_bundle|g" "$@") | apply --filename -
}

read_path() { kubectl --request-timeout 5s get --raw "$1"; }
