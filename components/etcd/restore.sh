# shellcheck shell=dash
# Turns the snapshot into the first member's data. The other members join that one as they always do.
if [ -e "$PLANE_FORMED" ]; then
    echo "The cluster has been formed already. Nothing is restored."
    exit 0
fi
data=$PLANE_DATA/etcd
if [ -d "$data" ]; then
    [ "$(cat "$data/restored-from" 2>/dev/null)" != "$PLANE_SNAPSHOT" ] || exit 0
    fail "etcd's claim holds data already. Remove etcd.restore to use that data, or restore under another name."
fi

until [ -e "$PLANE_FILE.ended" ]; do sleep 0.1; done
[ -e "$PLANE_FILE" ] || fail "Nothing to restore: the download failed."

rm -rf "$data.new"
# Clients that outlived the old plane remember later revisions. The bump makes them list again.
etcdutl snapshot restore "$PLANE_FILE" --data-dir "$data.new" --name "$PLANE_MEMBER" \
    --initial-cluster "$PLANE_MEMBER=$PLANE_PEER_URL" --initial-advertise-peer-urls "$PLANE_PEER_URL" \
    --bump-revision 1000000000 --mark-compacted >"$PLANE_FILE.log" 2>&1 ||
    fail "The snapshot $PLANE_SNAPSHOT is corrupt. Name another in etcd.restore.snapshot. $(tail -n 1 "$PLANE_FILE.log")"

keys=$(strings "$PLANE_FILE" | grep -oE 'k8s:enc:[a-z]+:v[12]:key-[0-9a-f]{16}' | sed 's/.*://' | sort -u)
if [ -n "$keys" ] && ! echo "$keys" | grep -qxF "$PLANE_KEY_NAME"; then
    fail "The snapshot's Secrets were encrypted with another key. Destroy this plane, and create it again with the old plane's encryption.key."
fi

echo "$PLANE_SNAPSHOT" >"$data.new/restored-from"
mv "$data.new" "$data"
echo "Restored $PLANE_SNAPSHOT"
