# shellcheck shell=dash
# Downloads the snapshot to restore, unless the etcd cluster has already been formed. This script runs in parallel with
# restore.sh and not as an init container, because Pulumi does not print an init container's termination message.
trap 'touch "$PLANE_FILE.ended"' EXIT
[ ! -e "$PLANE_FORMED" ] || exit 0
# Check that the snapshot exists, because `rclone copyto` would treat a missing name as an empty folder.
rclone lsf --files-only --contimeout 20s --low-level-retries 2 "$PLANE_STORE" >"$PLANE_FILE.list" ||
    fail "Could not list the snapshots. Check the location and the credentials in etcd.restore."
grep -qxF "$PLANE_SNAPSHOT" "$PLANE_FILE.list" ||
    fail "There is no snapshot $PLANE_SNAPSHOT. Correct etcd.restore.snapshot. The last ones there: $(tail -n 3 "$PLANE_FILE.list" | tr '\n' ' ')"
rclone copyto "$PLANE_STORE/$PLANE_SNAPSHOT" "$PLANE_FILE"
