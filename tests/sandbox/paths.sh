# shellcheck shell=bash
# These folders hold the sandbox's tools and its state. Both are outside the checkout, so all clones share them.
export SANDBOX_CACHE=${KARMADA_SANDBOX_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/karmada-pulumi}
export SANDBOX_DIR=$SANDBOX_CACHE/sandbox
