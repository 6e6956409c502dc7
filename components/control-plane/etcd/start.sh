# shellcheck shell=dash disable=SC2154
# Starts one etcd member: from its existing data, as the first member of a new cluster, or as a learner in a running
# one. The arguments are etcd's other flags. The pod does not contain the replica count, so a resize restarts no member.
ordinal=${PLANE_POD_NAME##*-}
data=$PLANE_DATA/etcd
peer_url=https://$PLANE_POD_NAME.$PLANE_PEER_DOMAIN:$PLANE_PEER_PORT
initial_cluster=$PLANE_POD_NAME=$peer_url
state=existing

has_data() { ls "$data"/member/wal/*.wal >/dev/null 2>&1; }

# Sets $id and $is_learner from this pod's entry in the member list, or to "" if it has none. Fails if etcd is down.
look_up_self() {
    local list
    is_open "$PLANE_ETCD" 2>/dev/null && list=$(members) || return 1
    id=$(echo "$list" | awk -v own="$ordinal" '$2 == own { print $1 }')
    is_learner=$(echo "$list" | awk -v own="$ordinal" '$2 == own { print $3 }')
}

# Only pod 0 may start a new cluster, and only once. Otherwise a loss of data would silently produce an empty plane.
may_found() {
    [ "$ordinal" = 0 ] && [ ! -e "$PLANE_FORMED" ] || return 1
    # With ephemeral storage there is no PLANE_FORMED marker, so a running pod 1 shows that the cluster exists.
    [ -z "${PLANE_EPHEMERAL:-}" ] || ! is_open "${PLANE_POD_NAME%-*}-1.$PLANE_PEER_DOMAIN:$PLANE_PEER_PORT" 2>/dev/null
}

join() {
    local size added
    # A pod beyond the desired size must not join, as it may just have been removed. A new plane has stored no size yet.
    size=$(cluster get --print-value-only "$PLANE_SIZE_KEY") || return 1
    [ -z "$size" ] || [ "$ordinal" -lt "$size" ] || return 1
    if [ -d "$data" ]; then
        echo "The cluster does not count this data as a member's. Moving it aside."
        rm -rf "$data.stale"
        mv "$data" "$data.stale" || return 1
    fi
    [ -z "$id" ] || cluster member remove "$id" || return 1
    # A learner has no vote, so the cluster keeps its quorum even if this member fails to start.
    added=$(cluster member add "$PLANE_POD_NAME" --learner --peer-urls "$peer_url" 2>&1) || return 1
    initial_cluster=$(echo "$added" | sed -n 's/^ETCD_INITIAL_CLUSTER="\(.*\)"/\1/p')
}

is_settled() {
    if look_up_self; then
        { has_data && [ "$is_learner" = false ]; } || join
    elif ! has_data; then
        may_found && state=new
    fi
}

promote() {
    until look_up_self && { [ "$is_learner" != true ] || cluster member promote "$id"; }; do sleep 1; done
}

tries=0
until is_settled; do
    tries=$((tries + 1))
    if [ $((tries % 30)) = 0 ]; then
        echo "Waiting to join the cluster. If no member has its data any more, restore a backup into a new plane."
    fi
    sleep 1
done

# etcd is about to change the data, so remove the marker by which restore.sh recognizes a freshly restored snapshot.
rm -f "$data/restored-from"
[ "$state" = new ] || promote >/dev/null 2>&1 &

exec "$PLANE_EXECUTABLE" "$@" --name "$PLANE_POD_NAME" --data-dir "$data" \
    --advertise-client-urls "https://$PLANE_POD_NAME.$PLANE_PEER_DOMAIN:$PLANE_CLIENT_PORT" \
    --initial-advertise-peer-urls "$peer_url" --initial-cluster "$initial_cluster" --initial-cluster-state "$state"
