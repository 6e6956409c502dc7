#!/bin/bash
# Adds the package to copies of the Go, Java and Python examples, from a git remote on this machine, and for Python
# also from a folder. Usage: add-package.sh USERS COMMANDS, where USERS/clone is a repository with the release's tag.
#
# Each example needs Pulumi's host for its language and a current one for Node, from PATH or KARMADA_SANDBOX_OVERRIDES.
# The sandbox does not build them. An example without its host is left out, and the tests report that it did not run.
set -euo pipefail
users=$1 commands=${2:?}
cd "$(dirname "$0")/../../.."
source tests/sandbox/paths.sh
overrides=${KARMADA_SANDBOX_OVERRIDES:+$(realpath "$KARMADA_SANDBOX_OVERRIDES")/bin:}
export PATH=$overrides$SANDBOX_CACHE/bin:$SANDBOX_CACHE/env/bin:$PATH
languages=()
for language in go java python; do
    if command -v "pulumi-language-$language" >/dev/null; then languages+=("$language"); fi
done
((${#languages[@]})) || exit 0
[ -e "$SANDBOX_CACHE/done/pulumi_cli" ] || tests/sandbox/tools.sh packages pulumi_cli

# The tests use this home too, because Pulumi installs the package's plugin there.
export PULUMI_HOME=$users/pulumi PULUMI_BACKEND_URL=file://$users/pulumi PULUMI_SKIP_UPDATE_CHECK=true
# Empty folders stop Pulumi from downloading these plugins. Generating an SDK runs none, and tests use the sandbox's.
for plugin in kubernetes tls random; do
    version=$(node --print "require('@pulumi/$plugin/package.json').version")
    mkdir -p "$PULUMI_HOME/plugins/resource-$plugin-v$version"
done

# Pulumi cannot find a plugin again whose URL has a port, so the remote has port 443 of a loopback address to itself.
address=127.0.4.43
mkdir "$users/tls"
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=git \
    -addext "subjectAltName=IP:$address" -keyout "$users/tls/key" -out "$users/tls/certificate" 2>/dev/null
node tests/e2e/support/git-server.mjs "$users/clone" $address "$users/tls/key" "$users/tls/certificate" &
trap 'kill $!' EXIT
export REMOTE=https://$address/owner/karmada SSL_CERT_DIR=$users/tls:${SSL_CERT_DIR:-/etc/ssl/certs} no_proxy=$address,${no_proxy:-}
# This waits until the server listens.
curl --silent --retry 5 --retry-connrefused --cacert "$users/tls/certificate" "$REMOTE" >/dev/null

for language in "${languages[@]}"; do
    cp -r "examples/$language" "$users/$language"
    (
        cd "$users/$language"
        bash -euc "$commands"
        # These fetch and compile what the program needs in the sandbox, as its language host would.
        case $language in
        go) go mod tidy && go build -trimpath -o /dev/null ;;
        java) mvn --batch-mode --quiet compile exec:java -DmainClass=com.pulumi.bootstrap.internal.Main -DmainArgs=packages ;;
        esac
    ) >/dev/null
done

if [[ ${languages[*]} == *python ]]; then (cd "$users/clone/examples/python" && pulumi package add ../.. >/dev/null); fi
