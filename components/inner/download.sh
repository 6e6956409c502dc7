# shellcheck shell=dash
# Fetches the CRD archive if the container beside it asks for that. rclone verifies TLS and honours proxy variables,
# which busybox's wget does not.
cd "$PLANE_WORK" || exit
trap 'touch download-ended' EXIT
until [ -e download-wanted ]; do
    [ ! -e download-unwanted ] || exit 0
    sleep 0.1
done
export RCLONE_CONFIG=/dev/null
rclone copyurl --contimeout 20s --timeout 30s --retries 5 --retries-sleep 2s --low-level-retries 1 "$PLANE_URL" part ||
    fail "Could not download Karmada's CRDs. Set crds.url to a mirror, crds.path to a local copy, or a proxy in crds.env."
mv part crds.tar.gz
