#!/bin/bash
# Installs the package as users do, into two projects outside the checkout: from a git URL, and from a tarball.
# The sandbox reaches no registry, so this runs before it.
set -euo pipefail
cd "$(dirname "$0")/../../.."
source tests/sandbox/paths.sh
users=$SANDBOX_CACHE/users
rm -rf "$users"
mkdir -p "$users"/{clone,git,tarball}

tar --exclude=node_modules --exclude=./dist --exclude=./.git -cf - . | tar -C "$users/clone" -xf -
git -C "$users/clone" init --quiet
git -C "$users/clone" add --all
git -C "$users/clone" -c user.name=test -c user.email= commit --quiet --message test
npm pack --silent --pack-destination "$users" >/dev/null

# install_into PROJECT SOURCE
install_into() {
    cd "$users/$1"
    echo '{ "main": "index.ts" }' >package.json
    echo '{ "compilerOptions": { "strict": true, "target": "es2022", "skipLibCheck": true } }' >tsconfig.json
    printf 'name: user\nruntime: nodejs\n' >Pulumi.yaml
    npm install --prefer-offline --no-audit --no-fund --loglevel=error typescript@5 "$2"
}
install_into git "git+file://$users/clone"
install_into tarball "$users"/*.tgz
