#!/bin/bash
# Loads into containerd each look-alike image that it does not have in its present form.
set -euo pipefail

mkdir -p "$SANDBOX_DIR/loaded"
for archive in "$SANDBOX_CACHE"/images/*.tar; do
    loaded=$SANDBOX_DIR/loaded/${archive##*/}
    cmp -s "$archive.stamp" "$loaded" && continue
    ctr --namespace k8s.io images import "$archive" >/dev/null
    cp "$archive.stamp" "$loaded"
done
