#!/bin/bash
# Packs the generated CRDs as two Karmada releases, in releases/<tag>/crds.tar.gz. Only one Karmada is built, so the
# older release is the same but for one optional field, by which a test can tell whose CRDs are installed.
set -euo pipefail

pack() {
    mkdir -p "$SANDBOX_CACHE/releases/$1"
    tar -czf "$SANDBOX_CACHE/releases/$1/crds.tar.gz" crds
}

here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$SANDBOX_CACHE/releases"
cd "$SANDBOX_CACHE/releases"
tar -xzf "$SANDBOX_CACHE/crds.tar.gz"
cp -r "$here/crds" .
{
    echo "resources:"
    (cd crds && printf -- '- %s\n' bases/*/*.yaml)
    echo "patches:"
    (cd crds && printf -- '- path: %s\n' patches/*.yaml)
} >crds/kustomization.yaml
pack v1.18.2

# Drops spec.ttlSecondsAfterFinished: its line, and the deeper ones that follow.
rebalancers=crds/bases/apps/apps.karmada.io_workloadrebalancers.yaml
awk '{ match($0, /^ */) }
     depth && (RLENGTH > depth || !NF) { next }
     { depth = 0 }
     $1 == "ttlSecondsAfterFinished:" { depth = RLENGTH; dropped = 1; next }
     { print }
     END { exit !dropped }' $rebalancers >older.yaml
mv older.yaml $rebalancers
pack v1.17.5
rm -r crds
