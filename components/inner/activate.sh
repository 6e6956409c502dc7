# shellcheck shell=dash disable=SC2154,SC2086
# Removes what is switched off, and succeeds only once Karmada works.
set -f

# An APIService without its server breaks discovery, and with that every deletion of a namespace.
remove_switched_off() {
    kubectl delete "$1" --all-namespaces --wait=false --selector "$PLANE_SWITCHED_OFF"
}

is_available() { read_path "/apis/apiregistration.k8s.io/v1/apiservices/$1" | grep -q '"status":"True"'; }

# The label shows that the webhook was really asked.
admits_policy() {
    kubectl create --dry-run=server --validate=false --output json --filename "$PLANE_MANIFESTS/trial-policy.json" |
        grep -q permanent-id
}

# A restored or retained store still has the leases of an earlier plane, so only one that is written from now on counts.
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
for lease in $PLANE_LEASES; do retry "$lease to take its lease" grep -xF "$lease" "$PLANE_WORK/leases"; done
echo "Karmada works."
