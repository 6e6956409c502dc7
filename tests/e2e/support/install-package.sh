#!/bin/bash
# Installs the package as the manual says, into projects outside the checkout: with npm from a git URL and from a
# tarball, and with `pulumi package add`. This runs before the sandbox starts, because the sandbox cannot reach a registry.
set -euo pipefail
cd "$(dirname "$0")/../../.."
source tests/sandbox/paths.sh
users=$SANDBOX_CACHE/users
rm -rf "$users"
mkdir -p "$users"/{clone,git,tarball,tmp}

tar --exclude=node_modules --exclude=./dist --exclude=./.git -cf - . | tar -C "$users/clone" -xf -
git -C "$users/clone" init --quiet
git -C "$users/clone" add --all
git -C "$users/clone" -c user.name=test -c user.email= commit --quiet --message test
git -C "$users/clone" tag "v$(node --print 'require("./package.json").version')"

# commands_under HEADING: prints the first block of commands under that heading of docs/releases.md.
commands_under() { sed -n "/^#* $1\$/,/^\`\`\`\$/p" docs/releases.md | sed '1,/^```sh$/d; $d'; }

# install_into PROJECT HEADING: runs the commands under that heading of docs/releases.md in that project.
install_into() {
    local commands
    commands=$(commands_under "$2")
    (
        cd "$users/$1"
        echo '{ "main": "index.ts" }' >package.json
        echo '{ "compilerOptions": { "strict": true, "target": "es2022", "skipLibCheck": true } }' >tsconfig.json
        printf 'name: user\nruntime: nodejs\n' >Pulumi.yaml
        TMPDIR=$users/tmp bash -euc "${commands:?}" >/dev/null
    )
}

export npm_config_prefer_offline=true npm_config_audit=false npm_config_fund=false npm_config_loglevel=error
export REMOTE=file://$users/clone
install_into git "From a git remote"
install_into tarball "From a tarball"
rm -rf "${users:?}/tmp"

tests/e2e/support/add-package.sh "$users" "$(commands_under "Installing a pinned version")"
