# shellcheck shell=dash
# Fetches the CRD archive if the container beside it asks for that. rclone verifies TLS and honours proxy variables,
# which busybox's wget does not.
cd "$PLANE_WORK" || exit
trap 'touch download-ended' EXIT
export RCLONE_CONFIG=/dev/null

fetch() { rclone copyurl --timeout 30s --low-level-retries 1 "$@" "$PLANE_URL" part && mv part crds.tar.gz; }

until [ -e download-wanted ]; do
    [ ! -e download-unwanted ] || exit 0
    # Once ahead of time, and in silence: a plane that turns out to have its CRDs needs no network.
    if rm download-likely 2>/dev/null && fetch --contimeout 3s --retries 1 2>/dev/null; then exit 0; fi
    sleep 0.1
done
fetch --contimeout 8s --retries 3 --retries-sleep 2s ||
    fail "Could not download Karmada's CRDs. Set crds.url to a mirror, crds.path to a local copy, or a proxy in crds.env."
