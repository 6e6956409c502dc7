# shellcheck shell=dash disable=SC2154
# Starts one member: on its own data, as the founder of a new cluster, or as a learner in the running one.
# The arguments are etcd's other flags. Nothing here knows the number of replicas, so a resize restarts no member.
ordinal=${PLANE_POD_NAME##*-}
data=$PLANE_DATA/etcd
peer_url=https://$PLANE_POD_NAME.$PLANE_PEER_DOMAIN:$PLANE_PEER_PORT
initial_cluster=$PLANE_POD_NAME=$peer_url
state=existing

has_data() { ls "$data"/member/wal/*.wal >/dev/null 2>&1; }

# Sets $id and $is_learner to this pod's entry in the running cluster, or empties them. Fails if none answers.
look_up_self() {
    local list
    is_open "$PLANE_ETCD" 2>/dev/null && list=$(members) || return 1
    id=$(echo "$list" | awk -v own="$ordinal" '$2 == own { print $1 }')
    is_learner=$(echo "$list" | awk -v own="$ordinal" '$2 == own { print $3 }')
}

# Only the first pod founds a cluster, and only once: an empty plane would hide the loss of the real one.
may_found() {
    [ "$ordinal" = 0 ] && [ ! -e "$PLANE_FORMED" ] || return 1
    # Ephemeral storage has no such marker, so a living neighbour is the sign.
    [ -z "${PLANE_EPHEMERAL:-}" ] || ! is_open "${PLANE_POD_NAME%-*}-1.$PLANE_PEER_DOMAIN:$PLANE_PEER_PORT" 2>/dev/null
}

join() {
    local size added
    # A pod beyond the wanted size must not join, least of all one that was just removed. A new plane has no limit yet.
    size=$(cluster get --print-value-only "$PLANE_SIZE_KEY") || return 1
    [ -z "$size" ] || [ "$ordinal" -lt "$size" ] || return 1
    if [ -d "$data" ]; then
        echo "The cluster does not count this data as a member's. Moving it aside."
        rm -rf "$data.stale"
        mv "$data" "$data.stale" || return 1
    fi
    [ -z "$id" ] || cluster member remove "$id" || return 1
    # A learner has no vote, so one that fails to start cannot cost the quorum.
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

# From here on the data is no longer just a snapshot's, so a later restore must not take it for its own.
rm -f "$data/restored-from"
[ "$state" = new ] || promote >/dev/null 2>&1 &

exec "$PLANE_EXECUTABLE" "$@" --name "$PLANE_POD_NAME" --data-dir "$data" \
    --advertise-client-urls "https://$PLANE_POD_NAME.$PLANE_PEER_DOMAIN:$PLANE_CLIENT_PORT" \
    --initial-advertise-peer-urls "$peer_url" --initial-cluster "$initial_cluster" --initial-cluster-state "$state"
