# shellcheck shell=dash
# Restores the snapshot as the data of the first etcd member. The other members then join that member as usual.
# The program reads what was restored from the container's termination message, as JSON. The claim keeps it for a rerun.
facts=$PLANE_DATA/restored.json
report() { [ ! -e "$facts" ] || cat "$facts" >"$PLANE_REPORT"; }
if [ -e "$PLANE_FORMED" ]; then
    report
    echo "The cluster has been formed already. Nothing is restored."
    exit 0
fi
data=$PLANE_DATA/etcd
# The old installation may have run again since an interrupted takeover copied it, so that unused copy is replaced.
if [ -n "${PLANE_REPLACES_COPY:-}" ] && [ "$(cat "$data/restored-from" 2>/dev/null)" = "$PLANE_SNAPSHOT" ]; then
    rm -rf "$data"
fi
if [ -d "$data" ]; then
    [ "$(cat "$data/restored-from" 2>/dev/null)" != "$PLANE_SNAPSHOT" ] || { report && exit 0; }
    fail "etcd's claim holds data already. Remove etcd.restore to use that data, or restore under another name."
fi

until [ -e "$PLANE_FILE.ended" ]; do sleep 0.1; done
[ -e "$PLANE_FILE" ] || fail "Nothing to restore: the snapshot could not be fetched."
asked_for=$PLANE_SNAPSHOT
[ ! -e "$PLANE_FILE.name" ] || PLANE_SNAPSHOT=$(cat "$PLANE_FILE.name")

rm -rf "$data.new"
cd "${PLANE_FILE%/*}" || exit
# Clients of the old plane may have seen revisions newer than the snapshot. Bumping the revision makes them list again.
if ! etcdutl snapshot restore "$PLANE_FILE" --data-dir "$data.new" --name "$PLANE_MEMBER" \
    --initial-cluster "$PLANE_MEMBER=$PLANE_PEER_URL" --initial-advertise-peer-urls "$PLANE_PEER_URL" \
    --bump-revision 1000000000 --mark-compacted >log 2>&1; then
    ! grep -q "no space left" log || fail "The snapshot $PLANE_SNAPSHOT does not fit on etcd's volume. Raise etcd.storage.size."
    fail "The snapshot $PLANE_SNAPSHOT is corrupt. Name another in etcd.restore.snapshot. $(tail -n 1 log)"
fi

# Only a running etcd can clear the snapshot's alarms and compact its history. This temporary etcd has no quota, and
# listens only on Unix sockets in the working folder, so that nothing outside the pod can reach it.
etcd --name "$PLANE_MEMBER" --data-dir "$data.new" --quota-backend-bytes=-1 --log-level error \
    --listen-client-urls unix://client:0 --advertise-client-urls unix://client:0 --listen-peer-urls unix://peer:0 >log 2>&1 &
server=$!
trap 'kill "$server" 2>/dev/null || true' EXIT
restored() { etcdctl --endpoints unix://client:0 --command-timeout "${PLANE_TIMEOUT}s" "$@"; }
status() { restored endpoint status --write-out fields | sed -n "s/^\"$1\" : //p"; }
until [ -S client:0 ] && restored --command-timeout 2s endpoint status >/dev/null 2>&1; do
    kill -0 "$server" 2>/dev/null || fail "etcd does not start on the snapshot $PLANE_SNAPSHOT. $(head -n 3 log | cut -c -500)"
    sleep 0.2
done

# refuse_other_release ARGUMENT VERSION; a restore may do what an upgrade may. Not every snapshot records its releases.
refuse_other_release() {
    local taken
    taken=$(restored get "$PLANE_RELEASE_KEYS$1" --print-value-only)
    [ -z "$taken" ] || echo "$taken.$2" | awk -F . '{ exit !($5 == $2 + 1 || ($5 == $2 && $6 >= $3)) }' ||
        fail "The snapshot $PLANE_SNAPSHOT is of a plane whose $1 was $taken, and this plane's is $2. A snapshot restores only into its own release, a later patch of it, or the next minor release. Set $1 to $taken, and upgrade afterwards."
}
refuse_other_release version "$PLANE_VERSION"
refuse_other_release kubernetesVersion "$PLANE_KUBERNETES_VERSION"

identifier=$(restored get "${PLANE_RELEASE_KEYS}clusterIdentifier" --print-value-only)
# Releases 0.1.0 and 0.2.0 have their identifier only in the name of the key that holds etcd's size.
[ -n "$identifier" ] || identifier=$(restored get "$PLANE_REPLICA_KEYS" --prefix --keys-only --sort-by MODIFY --order DESCEND | sed -n '1s|.*/||p')
identifier=${identifier:-${PLANE_IDENTIFIER:-}}
[ "$identifier" = "${PLANE_IDENTIFIER:-$identifier}" ] ||
    fail "The snapshot $PLANE_SNAPSHOT is of the plane $identifier, and not of $PLANE_IDENTIFIER. Name another snapshot, or remove etcd.restore.clusterIdentifier."
plain() { printf %s "$1" | tr -cd '[:alnum:]._+-'; }
printf '{"clusterIdentifier":"%s","snapshot":"%s","version":"%s","restoredAt":"%s"}' "$(plain "$identifier")" "$(plain "$PLANE_SNAPSHOT")" \
    "$(plain "$(restored get "${PLANE_RELEASE_KEYS}version" --print-value-only)")" "$(date -u +%Y%m%dT%H%M%SZ)" >facts

restored alarm disarm
# Because of --mark-compacted, etcd is already compacting. This command waits until it has finished.
restored compaction --physical "$(status Revision)" >compaction.log 2>&1 ||
    grep -q "has been compacted" compaction.log || fail "The snapshot could not be compacted. $(tail -n 1 compaction.log)"
restored defrag || fail "The snapshot could not be defragmented. If etcd's volume is full, raise etcd.storage.size."

# The new plane needs 4 MiB more for what it writes as it starts.
size=$(status DBSize)
needed=$(((size + 1048575) / 1048576 + 4))
[ $((needed * 1048576)) -le "$PLANE_QUOTA" ] ||
    fail "The snapshot's data needs a quota of at least ${needed}Mi, but this plane's is $((PLANE_QUOTA / 1048576))Mi. Raise etcd.quota, and etcd.storage.size to at least twice the quota."

refuse_other_keys restored ""

kill "$server"
wait "$server" || true
echo "$asked_for" >"$data.new/restored-from"
cp facts "$facts"
mv "$data.new" "$data"
report
echo "Restored $PLANE_SNAPSHOT"
