#!/bin/bash
# Loads new and changed image archives into containerd: first the sandbox's own, and then those in
# KARMADA_SANDBOX_OVERRIDES.
# Usage: load-images.sh [FOLDER], where FOLDER holds containerd's data. The default is $SANDBOX_DIR.
set -euo pipefail
shopt -s nullglob
cd "${1:-$SANDBOX_DIR}"

stamp() { stat --dereference --format '%n %s %y' "$@"; }
import() { ctr --namespace k8s.io images import "$1" >/dev/null; }

touch loaded-images
for archive in "$SANDBOX_CACHE"/images/*.tar; do
    if grep -qxF "$(stamp "$archive")" loaded-images; then continue; fi
    # This archive may replace a tag that an override had set, so the overrides must be loaded again.
    rm -f loaded-overrides
    import "$archive"
    stamp "$archive" >>loaded-images
done

[[ $SANDBOX_OVERRIDES ]] || exit 0
overrides=("$SANDBOX_OVERRIDES"/images/*.tar)
if ((${#overrides[@]} == 0)) || stamp "${overrides[@]}" | cmp -s - loaded-overrides; then exit 0; fi
for archive in "${overrides[@]}"; do import "$archive"; done
stamp "${overrides[@]}" >loaded-overrides
