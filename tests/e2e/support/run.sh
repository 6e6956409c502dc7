#!/bin/bash
# Runs the end-to-end tests in a sandbox. Usage: run.sh [--core | MOCHA_ARGUMENT...]. By default it runs all of them.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/../../.."
sandbox=tests/sandbox/sandbox.sh

mocha() { $sandbox run node_modules/.bin/mocha --config tests/e2e/support/mocharc.json "$@"; }

# Tests spend much of their time waiting for pods, so three files can run in parallel even on two cores.
mocha_side_by_side() { mocha --parallel --jobs "${E2E_JOBS:-3}" "$@"; }

# mocha_own_sandbox FOLDER: runs that folder's tests in a new sandbox, configured by the caller's SANDBOX_ variables.
mocha_own_sandbox() {
    local files=("tests/e2e/$1"/*.test.ts)
    if $sandbox status; then
        printf '\nNOT RUN: %s\n' "${files[@]}" >&2
        echo "These need a sandbox of their own, and one is already up. Stop it with '$sandbox stop'." >&2
        return 1
    fi
    mocha "${files[@]}"
}

if [[ $# == 0 || $* == *package.test* ]]; then tests/e2e/support/install-package.sh; fi

case ${1:-} in
--core)
    # Mocha counts a file in which nothing matches as a failure.
    mapfile -t core < <(grep -l @core tests/e2e/*.test.ts)
    SANDBOX_TOOLS=core mocha_side_by_side --fgrep @core "${@:2}" "${core[@]}"
    ;;
"")
    status=0
    mocha_side_by_side tests/e2e/*.test.ts || status=1
    mocha tests/e2e/alone/*.test.ts || status=1
    SANDBOX_CLUSTER_DOMAIN=corp.example SANDBOX_NODE_PORT_RANGE=1-65535 SANDBOX_IP_FAMILY=IPv6 \
        mocha_own_sandbox unusual-host || status=1
    SANDBOX_NODES=3 mocha_own_sandbox several-nodes || status=1
    exit $status
    ;;
*) mocha "$@" ;;
esac
