# shellcheck shell=dash
# Uploads the snapshot, verifies it by reading it back, and only then deletes this plane's oldest snapshots.
name=${PLANE_SERIES}_$(date -u +%Y%m%dT%H%M%SZ)_$PLANE_OWNER.db
rclone copyto --contimeout 20s --low-level-retries 2 "$PLANE_FILE" "$PLANE_STORE/$name"
if ! rclone cat "$PLANE_STORE/$name" | cmp - "$PLANE_FILE"; then
    rclone deletefile "$PLANE_STORE/$name"
    fail "$name did not read back as it was written."
fi
echo "Saved $name"

stored=$(rclone lsf --files-only "$PLANE_STORE")
# The new snapshot is always kept, even if a wrong clock gave older snapshots a later date.
for old in $(echo "$stored" | grep -xE "${PLANE_SERIES}_[0-9]{8}T[0-9]{6}Z_$PLANE_OWNER\.db" | grep -vxF "$name" | sort -r | tail -n "+$PLANE_KEEP"); do
    rclone deletefile "$PLANE_STORE/$old"
    echo "Deleted $old"
done
