# shellcheck shell=dash
# Fetches the snapshot to restore, unless the cluster has been formed since.
# It runs beside the restore, not before it, because Pulumi does not print the message of an init container.
trap 'touch "$PLANE_FILE.ended"' EXIT
[ ! -e "$PLANE_FORMED" ] || exit 0
# Unlike a copy, this does not take a missing name for an empty folder.
rclone lsf --files-only --contimeout 20s --low-level-retries 2 "$PLANE_STORE" >"$PLANE_FILE.list" ||
    fail "Could not list the snapshots. Check the location and the credentials in etcd.restore."
grep -qxF "$PLANE_SNAPSHOT" "$PLANE_FILE.list" ||
    fail "There is no snapshot $PLANE_SNAPSHOT. Correct etcd.restore.snapshot. The last ones there: $(tail -n 3 "$PLANE_FILE.list" | tr '\n' ' ')"
rclone copyto "$PLANE_STORE/$PLANE_SNAPSHOT" "$PLANE_FILE"
