#!/bin/bash
# Copies the releases in KARMADA_SANDBOX_OVERRIDES to the folder in which server.mjs looks first.
set -euo pipefail

if [[ $SANDBOX_OVERRIDES && -d $SANDBOX_OVERRIDES/releases ]]; then
    cp --recursive --dereference "$SANDBOX_OVERRIDES/releases" "$SANDBOX_DIR"
fi
