# shellcheck shell=bash
# These folders hold the sandbox's tools and its state. Both are outside the checkout, so all clones share them.
export SANDBOX_CACHE=${KARMADA_SANDBOX_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/karmada-pulumi}
export SANDBOX_DIR=$SANDBOX_CACHE/sandbox

# The releases of Karmada that the sandbox builds. The first is the package's default.
# Each has its programs, CRDs and manifests in $SANDBOX_CACHE/karmada/<release>.
export SANDBOX_KARMADA_RELEASES="v1.19.2 v1.18.2"

# Prints the tags of a release's images and downloads. Usage: karmada_tags RELEASE
# Release 0.2.0 of the package installs v1.18.4 by default, and released-stacks.test.ts deploys that default.
karmada_tags() { if [[ $1 == v1.18.2 ]]; then echo "$1 v1.18.4"; else echo "$1"; fi; }
