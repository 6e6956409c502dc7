# shellcheck shell=dash
# This file is prepended to each script that writes to Karmada. PLANE_API is the host:port of the API server's Service.
export KUBECONFIG="$PLANE_KUBECONFIG" HOME="$PLANE_WORK"
# kubectl is short-lived, so frequent garbage collection would only waste CPU.
export GOGC=400
ca_bundle=$(base64 "$PLANE_CA" | tr -d '\n')

# Client-side validation is off, because it would fetch every API group's schema, and the server validates anyway.
apply() { kubectl apply --server-side --force-conflicts --validate=false --field-manager karmada-pulumi "$@"; }

# apply_manifests NAME...
apply_manifests() {
    (cd "$PLANE_MANIFESTS" && sed "s|@CA_BUNDLE@|$ca_bundle|g" "$@") | apply --filename -
}

read_path() { kubectl --request-timeout 5s get --raw "$1"; }

# The API server only ever adds CAs to the ConfigMap below. Once it is deleted, each server writes it anew with its own.
forget_other_cas() {
    kubectl delete configmap extension-apiserver-authentication --namespace kube-system --ignore-not-found --wait=false
}
