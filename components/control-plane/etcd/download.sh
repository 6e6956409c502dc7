# shellcheck shell=dash
# Downloads the snapshot to restore, unless the etcd cluster has already been formed. This script runs in parallel with
# restore.sh and not as an init container, because Pulumi does not print an init container's termination message.
trap 'touch "$PLANE_FILE.ended"' EXIT
[ ! -e "$PLANE_FORMED" ] || exit 0
# Check that the snapshot exists, because `rclone copyto` would treat a missing name as an empty folder.
rclone lsf --files-only --contimeout 20s --low-level-retries 2 "$PLANE_STORE" >"$PLANE_FILE.list" ||
    fail "Could not list the snapshots. Check the location and the credentials in etcd.restore."

# Prints the plane, the time of that plane's restore, the snapshot's time and its name, for each snapshot of this package.
# A name of release 0.1.0 or 0.2.0 has no id. It counts as one of the plane that has ids under the same namespace and name.
describe_snapshots() {
    grep -xE '[^_]+_[^_]+_[0-9]{8}T[0-9]{6}Z(_[^_]+)?\.db' "$PLANE_FILE.list" | awk -F _ '{
        name[NR] = $0; series[NR] = $1 "_" $2; time[NR] = substr($3, 1, 16)
        id[NR] = substr($4, 1, 8); restored[NR] = length($4) > 11 ? substr($4, 10, 16) : "0"
        if (id[NR]) id_of[series[NR]] = id[NR]
    } END {
        for (n in name) print (id[n] ? id[n] : series[n] in id_of ? id_of[series[n]] : series[n]), restored[n], time[n], name[n]
    }' | LC_ALL=C sort
}

# A plane that has been replaced may come back and take more snapshots. So the most recently restored plane wins.
if [ "$PLANE_SNAPSHOT" = latest ]; then
    describe_snapshots >"$PLANE_FILE.sorted"
    [ -s "$PLANE_FILE.sorted" ] || fail "There is no snapshot of this package in that place. Correct the location in etcd.restore."
    newest=$(awk '{ last[$1] = $4 } END { for (plane in last) print last[plane] }' "$PLANE_FILE.sorted" | sort)
    [ "$(echo "$newest" | wc -l)" = 1 ] ||
        fail "That place holds the snapshots of several planes. Set etcd.restore.snapshot to the newest of the right one: $(echo "$newest" | head -n 10 | tr '\n' ' ')"
    PLANE_SNAPSHOT=$newest
    echo "$newest" >"$PLANE_FILE.name"
fi
grep -qxF "$PLANE_SNAPSHOT" "$PLANE_FILE.list" ||
    fail "There is no snapshot $PLANE_SNAPSHOT. Correct etcd.restore.snapshot. The last ones there: $(tail -n 3 "$PLANE_FILE.list" | tr '\n' ' ')"
rclone copyto "$PLANE_STORE/$PLANE_SNAPSHOT" "$PLANE_FILE"
