#!/bin/bash
# Runs the benchmark in a sandbox. Usage: run.sh [ROUNDS | --timeline | --scaling] [SVG_FILE]. See docs/performance.md.
set -euo pipefail
cd "$(dirname "$0")/../.."
npm run --silent build
tests/sandbox/sandbox.sh install
exec tests/sandbox/sandbox.sh run node --require ts-node/register/transpile-only tests/bench/main.ts "$@"
