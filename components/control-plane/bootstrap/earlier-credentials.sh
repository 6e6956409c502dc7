# shellcheck shell=dash disable=SC2154
# Restored, retained or external data can hold credentials of an earlier plane. PLANE_CREATED is when this plane was
# created, in the form of a creationTimestamp.

# delete_older KIND [FLAG...]; deletes the objects of that kind that are older than this plane
delete_older() {
    local kind="$1" objects names
    shift
    objects=$(kubectl get "$kind" --namespace kube-system "$@" \
        --output 'jsonpath={range .items[*]}{.metadata.creationTimestamp} {.metadata.name}{"\n"}{end}') || return
    names=$(echo "$objects" | awk -v created="${PLANE_CREATED:-}" '$1 < created { print $2 }')
    [ -z "$names" ] || echo "$names" | tr '\n' '\0' |
        xargs -0 kubectl delete "$kind" --namespace kube-system --ignore-not-found --wait=false --
}

revoke_earlier_credentials() {
    # The API server only ever adds CAs to this ConfigMap. Once it is deleted, the server writes it anew with its own.
    kubectl delete configmap extension-apiserver-authentication --namespace kube-system --ignore-not-found --wait=false &&
        delete_older secrets --field-selector type=bootstrap.kubernetes.io/token &&
        # This plane's CA would sign a request that was made with a credential of the earlier plane.
        delete_older certificatesigningrequests
}
