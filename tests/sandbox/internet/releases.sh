#!/bin/bash
# Packs the generated CRDs as Karmada releases, in releases/<tag>/crds.tar.gz. Only one version of Karmada is built, so
# all releases have the same CRDs, except that the oldest lacks one optional field. By that field a test can tell which
# release's CRDs are installed. The archives are cached, and made again when this file or one of their inputs changes.
set -euo pipefail

pack() {
    mkdir -p "$SANDBOX_CACHE/releases/$1"
    tar -czf "$SANDBOX_CACHE/releases/$1/crds.tar.gz" crds
}

here=$(cd "$(dirname "$0")" && pwd)
source "$here/../paths.sh"
# A sandbox can start before Karmada is built. It then serves no release.
[ -e "$SANDBOX_CACHE/crds.tar.gz" ] || exit 0
mkdir -p "$SANDBOX_CACHE/releases"
cd "$SANDBOX_CACHE/releases"
stamp=$(cat "$here/releases.sh" "$here"/crds/patches/* "$SANDBOX_CACHE/crds.tar.gz" | sha256sum)
if [[ $(cat stamp 2>/dev/null) == "$stamp" ]]; then exit 0; fi

tar -xzf "$SANDBOX_CACHE/crds.tar.gz"
cp -r "$here/crds" .
{
    echo "resources:"
    (cd crds && printf -- '- %s\n' bases/*/*.yaml)
    echo "patches:"
    (cd crds && printf -- '- path: %s\n' patches/*.yaml)
} >crds/kustomization.yaml
for tag in v1.19.1 v1.18.4 v1.18.2; do pack $tag; done

# The oldest release lacks spec.ttlSecondsAfterFinished, so awk drops that line and the lines indented under it.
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
echo "$stamp" >stamp
