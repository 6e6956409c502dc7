#!/bin/bash
# Starts server.mjs, which stands in for the internet, outside the cluster.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

# Usage: certificate NAME SUBJECT_ALT_NAMES [OPENSSL_OPTION...]
certificate() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 365 -subj "/CN=$1" \
        -addext basicConstraints=CA:FALSE -addext "subjectAltName=$2" \
        -keyout "pki/$1.key" -out "pki/$1.crt" "${@:3}" 2>>log/internet
}
certificate trusted "DNS:github.com,DNS:release-assets.githubusercontent.com,DNS:*.sandbox.test" \
    -CA "$SANDBOX_CA" -CAkey "${SANDBOX_CA%.crt}.key"
certificate untrusted DNS:untrusted.sandbox.test

"$here/load-releases.sh"
touch "$SANDBOX_REQUEST_LOG"
outside node "$here/server.mjs" >>log/internet 2>&1 &
