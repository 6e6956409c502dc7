# shellcheck shell=dash disable=SC2154
# Defragments each member whose database is more than half free, one at a time. It also recovers from a NOSPACE alarm.

retry "etcd's members" members
urls=$(echo "$output" | awk '$3 == "false" { print $4 }')
is_full=$(cluster alarm list | grep NOSPACE || true)
if [ -n "$is_full" ]; then
    # The API server cannot compact a full etcd, because it must write a key first. So this script compacts it.
    revision=$(status "https://$PLANE_ETCD" Revision)
    for url in $urls; do compact "$url" "$revision"; done
fi

for url in $urls; do
    size=$(status "$url" DBSize) used=$(status "$url" DBSizeInUse)
    [ -n "$size" ] || fail "$url does not answer, so no other member is taken out of service."
    echo "$url uses $used of $size bytes."
    if [ -n "$is_full" ] || [ $((used * 2)) -lt "$size" ]; then
        defragment "$url"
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
