#!/bin/bash
# Loads into containerd each image archive that it does not have in its present form: the look-alikes, then the overrides.
set -euo pipefail
shopt -s nullglob

archives=("$SANDBOX_CACHE"/images/*.tar)
if [[ $SANDBOX_OVERRIDES ]]; then archives+=("$SANDBOX_OVERRIDES"/images/*.tar); fi

loaded=$SANDBOX_DIR/loaded
touch "$loaded"
changed=
for archive in "${archives[@]}"; do
    stamp=$(stat --dereference --format '%n %s %y' "$archive")
    # An archive may have taken an override's tag, so the overrides that follow it are loaded again.
    if grep -qxF "$stamp" "$loaded" && [[ ! $changed || $archive == "$SANDBOX_CACHE"/images/* ]]; then continue; fi
    ctr --namespace k8s.io images import "$archive" >/dev/null
    echo "$stamp" >>"$loaded"
    changed=true
done
