# shellcheck shell=dash disable=SC2154
# Defragments each member whose database is more than half free, one at a time. It also recovers from a NOSPACE alarm.

# status URL FIELD
status() { etcdctl --endpoints "$1" endpoint status --write-out fields | sed -n "s/^\"$2\" : //p"; }

retry "etcd's members" members
urls=$(echo "$output" | awk '$3 == "false" { print $4 }')
is_full=$(cluster alarm list | grep NOSPACE || true)
if [ -n "$is_full" ]; then
    # The API server cannot compact a full etcd, because it must write a key first. So this script compacts it.
    revision=$(status "https://$PLANE_ETCD" Revision)
    # With --physical, a member replies only once its own file is compacted, even if the reply is "has been compacted".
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

# If a member is still at its quota, disarming the alarm is useless, because the next write would raise it again.
for url in $urls; do
    size=$(status "$url" DBSize) quota=$(status "$url" DBSizeQuota)
    [ "${quota:-0}" -le 0 ] || [ "$size" -lt "$quota" ] ||
        fail "etcd is still full: $url holds $size bytes of live data, and its quota is $quota. Raise etcd.quota and run \`pulumi up\`. Then run this Job again."
done
cluster alarm disarm
