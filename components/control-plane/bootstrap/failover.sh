# shellcheck shell=dash disable=SC2154
# Pauses failover for each member whose credentials may be stale, and then applies the policy that taints the others
# while they are down. Karmada itself ends a member's pause when that member next reports.
set -f
kind=clusters.cluster.karmada.io

# Writes a line for each Cluster: its name, its mode, and the digest of its agent's connection if it has one.
list_members() {
    kubectl get "$kind" >"$PLANE_WORK/members" \
        --output "jsonpath={range .items[*]}{.metadata.name} {.spec.syncMode} {.metadata.annotations.$PLANE_ANNOTATION}{\"\\n\"}{end}"
}

# agent_can_log_in DIGEST
agent_can_log_in() { echo " $PLANE_ACCEPTED " | grep -qF " ${1:-none} "; }

# refuses_credentials CLUSTER; a member that refuses the stored token, or has another CA than the stored one, is up
refuses_credentials() { read_path "$PLANE_CLUSTERS/$1/proxy/version" 2>&1 | grep -qE 'Unauthorized|must be logged in|x509'; }

# pause CLUSTER; fails if the list of conditions has changed since it was read
pause() {
    local types type index=0
    types=$(kubectl get "$kind" "$1" --ignore-not-found --output 'jsonpath={.status.conditions[*].type}') || return
    for type in $types; do
        [ "$type" != "$PLANE_CONDITION" ] || kubectl patch "$kind" "$1" --subresource status --type json \
            --patch "$(echo "$PLANE_PAUSE" | sed "s/@INDEX@/$index/g")" || return
        index=$((index + 1))
    done
}

retry "the Clusters to be listed" list_members
stale=
while read -r name mode digest; do
    if [ "$mode" = Pull ]; then
        agent_can_log_in "$digest" || stale="$stale $name"
    elif refuses_credentials "$name" </dev/null; then
        stale="$stale $name"
    fi
done <"$PLANE_WORK/members"

# An API server with the old keys may still be stopping. An agent that reported through it would end its own pause.
[ -z "$stale" ] || sleep "$PLANE_STOP_SECONDS"
for name in $stale; do
    retry "failover to be paused for $name" pause "$name"
    echo "Failover is paused for $name until it next reports."
done
retry "the webhook to admit the policy for failover" apply_manifests failover.json
