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

# New keys or a new endpoint can cut off members that are not down. The failover Job applies the policy again, once it
# has paused failover for those members. A new plane does not have the policy's CRD yet.
remove_outdated_failover_policy() {
    local kind=clustertaintpolicies.policy.karmada.io crd
    [ -n "${PLANE_OUTDATED_POLICY:-}" ] || return 0
    crd=$(kubectl get customresourcedefinition "$kind" --ignore-not-found --output name) || return
    [ -z "$crd" ] || kubectl delete "$kind" --selector "$PLANE_OUTDATED_POLICY" --wait=false
}

revoke_earlier_credentials() {
    remove_outdated_failover_policy &&
        forget_other_cas &&
        delete_older secrets --field-selector type=bootstrap.kubernetes.io/token &&
        # This plane's CA would sign a request that was made with a credential of the earlier plane.
        delete_older certificatesigningrequests
}
