#!/bin/bash
# Copies the overrides' releases to where the release server looks first.
set -euo pipefail

if [[ $SANDBOX_OVERRIDES && -d $SANDBOX_OVERRIDES/releases ]]; then
    cp --recursive --dereference "$SANDBOX_OVERRIDES/releases" "$SANDBOX_DIR"
fi
