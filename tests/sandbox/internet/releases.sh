#!/bin/bash
# Puts the CRD archive of each built release of Karmada where server.mjs serves it: in releases/<tag>/crds.tar.gz.
set -euo pipefail
source "$(dirname "$0")/../paths.sh"

for release in $SANDBOX_KARMADA_RELEASES; do
    archive=$SANDBOX_CACHE/karmada/$release/crds.tar.gz
    # A sandbox can start before a release is built.
    [ -e "$archive" ] || continue
    for tag in $(karmada_tags "$release"); do
        install -D --compare -m 644 "$archive" "$SANDBOX_CACHE/releases/$tag/crds.tar.gz"
    done
done
