# shellcheck shell=dash
# Downloads the CRD archive if bootstrap.sh, which runs in the same pod, asks for it. This script uses rclone because,
# unlike busybox's wget, it verifies TLS and honours the proxy variables.
cd "$PLANE_WORK" || exit
trap 'touch download-ended' EXIT
export RCLONE_CONFIG=/dev/null

fetch() { rclone copyurl --timeout 30s --low-level-retries 1 "$@" "$PLANE_URL" part && mv part crds.tar.gz; }

until [ -e download-wanted ]; do
    [ ! -e download-unwanted ] || exit 0
    # Try one early download and ignore its errors, because a plane that already has its CRDs must work offline.
    if rm download-likely 2>/dev/null && fetch --contimeout 3s --retries 1 2>/dev/null; then exit 0; fi
    sleep 0.1
done
fetch --contimeout 8s --retries 3 --retries-sleep 2s ||
    fail "Could not download Karmada's CRDs. Set crds.url to a mirror, crds.path to a local copy, or a proxy in crds.env."
