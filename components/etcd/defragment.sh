# shellcheck shell=dash disable=SC2154
# Defragments, one at a time, each member whose file is more than half free. Also revives a cluster that is full.

# status URL FIELD
status() { etcdctl --endpoints "$1" endpoint status --write-out fields | sed -n "s/^\"$2\" : //p"; }

retry "etcd's members" members
urls=$(echo "$output" | awk '$3 == "false" { print $4 }')
is_full=$(cluster alarm list | grep NOSPACE || true)
if [ -n "$is_full" ]; then
    # The API server cannot compact a full cluster, because it first writes a marker.
    cluster compaction --physical "$(status "https://$PLANE_ETCD" Revision)" || true
fi

for url in $urls; do
    size=$(status "$url" DBSize) used=$(status "$url" DBSizeInUse)
    [ -n "$size" ] || fail "$url does not answer, so no other member is taken out of service."
    echo "$url uses $used of $size bytes."
    if [ -n "$is_full" ] || [ $((used * 2)) -lt "$size" ]; then
        etcdctl --endpoints "$url" --command-timeout "${PLANE_TIMEOUT}s" defrag
    fi
done
[ -z "$is_full" ] || cluster alarm disarm
