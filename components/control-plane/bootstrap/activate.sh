# shellcheck shell=dash disable=SC2154,SC2086
# Deletes the objects of disabled parts and features from Karmada, and succeeds only once Karmada works.
set -f

# An APIService whose server is gone breaks API discovery, which blocks the deletion of every namespace.
remove_switched_off() {
    kubectl delete "$1" --all-namespaces --wait=false --selector "$PLANE_SWITCHED_OFF"
}

is_available() { read_path "/apis/apiregistration.k8s.io/v1/apiservices/$1" | grep -q '"status":"True"'; }

# The webhook adds the permanent-id label, so the label proves that the API server called the webhook.
admits_policy() {
    kubectl create --dry-run=server --validate=false --output json --filename "$PLANE_MANIFESTS/trial-policy.json" |
        grep -q permanent-id
}

# Karmada's webhook allows one retention rule for each kind. A rule that the user has made stays, and ours is left out.
apply_retention() {
    local output
    output=$(apply --filename "$PLANE_MANIFESTS/retention.json" 2>&1) && return
    ! echo "$output" | grep -v -e serverside-applied -e 'conflicting with InterpreterOperation'
}

# Karmada keeps the taints of a deleted ClusterTaintPolicy, and they would keep workloads off those members for good.
remove_taint() {
    local clusters name keys
    clusters=$(kubectl get clusters.cluster.karmada.io \
        --output 'jsonpath={range .items[*]}{.metadata.name} {.spec.taints[*].key}{"\n"}{end}') || return
    echo "$clusters" | while read -r name keys; do
        index=0
        for key in $keys; do
            [ "$key" != "$1" ] || remove_taint_at "$name" "/spec/taints/$index" "$1" || exit
            index=$((index + 1))
        done
    done
}

# remove_taint_at CLUSTER PATH KEY; fails if the list of taints has changed since it was read
remove_taint_at() {
    kubectl patch clusters.cluster.karmada.io "$1" --type json \
        --patch "$(printf '[{"op":"test","path":"%s/key","value":"%s"},{"op":"remove","path":"%s"}]' "$2" "$3" "$2")"
}

# Restored or retained data still contains the Leases of an earlier plane, so only a Lease written from now on counts.
watch_leases() {
    while true; do
        kubectl get leases --all-namespaces --watch-only --output 'jsonpath={.metadata.namespace}/{.metadata.name}{"\n"}' || sleep 1
    done >"$PLANE_WORK/leases" 2>/dev/null
}

wait_until_open "$PLANE_API" $PLANE_SERVICES
watch_leases &
[ -z "${PLANE_SECRET_MANIFEST:-}" ] || retry "the bootstrap token to be applied" apply --filename "$PLANE_SECRET_MANIFEST"
retry "what is switched off to be removed" remove_switched_off "$PLANE_REMOVABLE_KINDS"

for api in $PLANE_APIS; do retry "the APIService $api" is_available "$api"; done
retry "the Cluster API" read_path "$PLANE_CLUSTERS"
retry "the webhook to admit a PropagationPolicy" admits_policy
retry "the retention rules to be applied" apply_retention
[ -z "${PLANE_UNWANTED_TAINT:-}" ] || retry "the taints of failover to be removed" remove_taint "$PLANE_UNWANTED_TAINT"
for lease in ${PLANE_LEASES:-}; do retry "$lease to take its lease" grep -xF "$lease" "$PLANE_WORK/leases"; done
echo "Karmada works."
