# shellcheck shell=dash disable=SC2154
# Stores the plane's releases, its identifier and the desired number of members in etcd, and removes any surplus members. New members
# join by themselves.

# Removes members one at a time, highest ordinal first, so that the removed ones can never form a quorum of their own.
remove_last() {
    local list last first urls
    list=$(members) || return 1
    last=$(echo "$list" | awk -v size="$PLANE_REPLICAS" '$2 >= size' | sort -k 2,2n | tail -n 1)
    [ -n "$last" ] || return 0
    first=$(echo "$list" | awk '$2 == 0 { print $1 }')
    urls=$(echo "$list" | awk '$3 == "false" { printf "%s%s", comma, $4; comma = "," }')
    # Making member 0 the leader avoids an election. Removing the leader is safe too, so this step may fail.
    etcdctl --endpoints "$urls" move-leader "$first" || true
    cluster member remove "${last%% *}" && remove_last
}

wait_until_open "$PLANE_ETCD"
retry "etcd to take its new size" cluster put "$PLANE_SIZE_KEY" "$PLANE_REPLICAS"
retry "etcd to record the release" cluster put "${PLANE_RELEASE_KEYS}version" "$PLANE_VERSION"
retry "etcd to record the release" cluster put "${PLANE_RELEASE_KEYS}kubernetesVersion" "$PLANE_KUBERNETES_VERSION"
retry "etcd to record the identifier" cluster put "${PLANE_RELEASE_KEYS}clusterIdentifier" "$PLANE_IDENTIFIER"
retry "etcd to let its surplus members go" remove_last
retry "etcd's members" members
echo "$output"
