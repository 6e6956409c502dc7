#!/bin/bash
# Prepares examples/python in a copy of this repository, as a user would. Usage: install-python-example.sh CLONE. It
# needs Pulumi's language hosts for Python and a current one for Node, from PATH or KARMADA_SANDBOX_OVERRIDES. The
# sandbox does not build them. Without the Python one it does nothing, and the tests report that they did not run.
set -euo pipefail
cd "$(dirname "$0")/../../.."
source tests/sandbox/paths.sh
overrides=${KARMADA_SANDBOX_OVERRIDES:+$(realpath "$KARMADA_SANDBOX_OVERRIDES")/bin:}
export PATH=$overrides$SANDBOX_CACHE/bin:$SANDBOX_CACHE/env/bin:$PATH
command -v pulumi-language-python >/dev/null || exit 0
[ -e "$SANDBOX_CACHE/done/pulumi_cli" ] || tests/sandbox/tools.sh packages pulumi_cli

PULUMI_HOME=$(mktemp -d)
trap 'rm -rf "$PULUMI_HOME"' EXIT
export PULUMI_HOME PULUMI_BACKEND_URL=file://$PULUMI_HOME
export PULUMI_SKIP_UPDATE_CHECK=true
# Empty folders stop Pulumi from downloading these plugins. Generating an SDK runs none, and tests use the sandbox's.
for plugin in kubernetes tls random; do
    version=$(node --print "require('@pulumi/$plugin/package.json').version")
    mkdir -p "$PULUMI_HOME/plugins/resource-$plugin-v$version"
done
cd "$1/examples/python"
pulumi package add ../..
