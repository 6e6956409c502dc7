# shellcheck shell=dash
# Uploads the snapshot, verifies it by reading it back, and only then thins out this plane's older snapshots.
name=${PLANE_SERIES}_$(date -u +%Y%m%dT%H%M%SZ)_$PLANE_OWNER.db
rclone copyto --contimeout 20s --low-level-retries 2 "$PLANE_FILE" "$PLANE_STORE/$name"
if ! rclone cat "$PLANE_STORE/$name" | cmp - "$PLANE_FILE"; then
    rclone deletefile "$PLANE_STORE/$name"
    fail "$name did not read back as it was written."
fi
echo "Saved $name"

stored=$(rclone lsf --files-only "$PLANE_STORE")
# Reads names, newest first, and prints those to delete. Beside the newest ones, the first snapshot of each of the last
# PLANE_HOURS hours and PLANE_DAYS days stays. Hours and days without a snapshot do not count.
unwanted() {
    awk -v keep="$PLANE_KEEP" -v hours="$PLANE_HOURS" -v days="$PLANE_DAYS" -v start="$((${#PLANE_SERIES} + 2))" '
        function is_first(n, length_of_period) { return substr(name[n], start, length_of_period) != substr(name[n + 1], start, length_of_period) }
        { name[NR] = $0 }
        END {
            for (n = 1; n <= NR; n++) {
                for_hour = is_first(n, 11) && hours-- > 0
                for_day = is_first(n, 8) && days-- > 0
                if (n > keep && !for_hour && !for_day) print name[n]
            }
        }'
}

# The new snapshot counts as the newest, even if a wrong clock gave older snapshots a later date.
others=$(echo "$stored" | grep -xE "${PLANE_SERIES}_[0-9]{8}T[0-9]{6}Z_$PLANE_OWNER\.db" | grep -vxF "$name" | sort -r)
for old in $(printf '%s\n%s' "$name" "$others" | unwanted); do
    rclone deletefile "$PLANE_STORE/$old"
    echo "Deleted $old"
done
