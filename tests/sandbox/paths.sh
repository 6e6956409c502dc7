# shellcheck shell=bash
# Where the sandbox keeps its tools and its state. Both are outside the checkout, so clones share them.
export SANDBOX_CACHE=${KARMADA_SANDBOX_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/karmada-pulumi}
export SANDBOX_DIR=$SANDBOX_CACHE/sandbox
