# shellcheck shell=dash
# Stores the snapshot, reads it back, and only then deletes this plane's oldest ones.
name=${PLANE_SERIES}_$(date -u +%Y%m%dT%H%M%SZ).db
rclone copyto --contimeout 20s --low-level-retries 2 "$PLANE_FILE" "$PLANE_STORE/$name"
if ! rclone cat "$PLANE_STORE/$name" | cmp - "$PLANE_FILE"; then
    rclone deletefile "$PLANE_STORE/$name"
    fail "$name did not read back as it was written."
fi
echo "Saved $name"

stored=$(rclone lsf --files-only "$PLANE_STORE")
# The new one is kept even if a wrong clock has dated others after it.
for old in $(echo "$stored" | grep -xE "${PLANE_SERIES}_[0-9]{8}T[0-9]{6}Z\.db" | grep -vxF "$name" | sort -r | tail -n "+$PLANE_KEEP"); do
    rclone deletefile "$PLANE_STORE/$old"
    echo "Deleted $old"
done
