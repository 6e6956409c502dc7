# shellcheck shell=dash disable=SC2154
# Defragments, one at a time, each member whose file is more than half free. Also revives a cluster that is full.

# status URL FIELD
status() { etcdctl --endpoints "$1" endpoint status --write-out fields | sed -n "s/^\"$2\" : //p"; }

retry "etcd's members" members
urls=$(echo "$output" | awk '$3 == "false" { print $4 }')
is_full=$(cluster alarm list | grep NOSPACE || true)
if [ -n "$is_full" ]; then
    # The API server cannot compact a full cluster, because it first writes a marker.
    revision=$(status "https://$PLANE_ETCD" Revision)
    # A member answers when its own file is compacted, even if it answers that the revision has been compacted before.
    for url in $urls; do
        output=$(etcdctl --endpoints "$url" --command-timeout "${PLANE_TIMEOUT}s" compaction --physical "$revision" 2>&1) ||
            echo "$output" | grep -q "has been compacted" || fail "$url could not be compacted. $(echo "$output" | tail -n 1)"
    done
fi

for url in $urls; do
    size=$(status "$url" DBSize) used=$(status "$url" DBSizeInUse)
    [ -n "$size" ] || fail "$url does not answer, so no other member is taken out of service."
    echo "$url uses $used of $size bytes."
    if [ -n "$is_full" ] || [ $((used * 2)) -lt "$size" ]; then
        etcdctl --endpoints "$url" --command-timeout "${PLANE_TIMEOUT}s" defrag
    fi
done
[ -n "$is_full" ] || exit 0

# The next write would raise the alarm again.
for url in $urls; do
    size=$(status "$url" DBSize) quota=$(status "$url" DBSizeQuota)
    [ "${quota:-0}" -le 0 ] || [ "$size" -lt "$quota" ] ||
        fail "etcd is still full: $url holds $size bytes of live data, and its quota is $quota. Raise etcd.quota and run \`pulumi up\`. Then run this Job again."
done
cluster alarm disarm
