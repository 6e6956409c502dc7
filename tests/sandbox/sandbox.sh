#!/bin/bash
# Manages the sandbox: a Kubernetes cluster in private Linux namespaces, with no link to any other network. See
# docs/testing.md.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/paths.sh"
export PATH=$PATH:/usr/sbin:/sbin

usage() {
    cat >&2 <<TEXT
Usage: sandbox.sh COMMAND
  run CMD...         install, start, run CMD inside, stop; in a sandbox that is already up, only run CMD
  install [STEP...]  install the tools, and load new images into a sandbox that is up
  load               load new images and releases, the overrides' too, into the sandbox that is up
  start              start a sandbox from the installed tools, and leave it up
  exec CMD...        run CMD in the sandbox that is up
  status             succeed if a sandbox is up
  stop               end the sandbox and all that runs in it

KARMADA_SANDBOX_OVERRIDES names a folder whose bin/, images/ and releases/ override the sandbox's own.
TEXT
    exit 2
}

fail() {
    echo "sandbox: $*" >&2
    exit 1
}

check_machine() {
    [[ $(uname -sm) == "Linux x86_64" ]] || fail "needs Linux on x86-64"
    ((EUID == 0)) || fail "needs root, to create namespaces and run containers"
}

# Prints the process id of the sandbox's first process. launcher.pid may be stale, and its id may belong to another
# process by now. So this also checks for a marker file that exists only in the sandbox's private /run.
init_pid() {
    local launcher pid
    launcher=$(cat "$SANDBOX_DIR/launcher.pid" 2>/dev/null) || return 1
    pid=$(pgrep --parent "$launcher" --oldest) || return 1
    [[ $(cat "/proc/$pid/root/run/karmada-sandbox" 2>/dev/null) == "$SANDBOX_DIR" ]] && echo "$pid"
}

is_up() { init_pid >/dev/null && [ -e "$SANDBOX_DIR/ready" ]; }

# Unsets the caller's settings for proxies, CAs, clusters, clouds and Pulumi, none of which apply inside the sandbox.
forget_machine() {
    local name
    for name in $(compgen -e); do
        case ${name^^} in
        *_PROXY | PULUMI_* | KUBE* | AWS_* | RCLONE_* | SSL_CERT_* | *_CA_BUNDLE | *_CA_CERTS) unset "$name" ;;
        esac
    done
}

# The path becomes absolute, because the sandbox runs in another working directory.
check_overrides() {
    [[ ${KARMADA_SANDBOX_OVERRIDES:-} ]] || return 0
    [ -d "$KARMADA_SANDBOX_OVERRIDES" ] ||
        fail "KARMADA_SANDBOX_OVERRIDES names $KARMADA_SANDBOX_OVERRIDES, which is not a folder"
    KARMADA_SANDBOX_OVERRIDES=$(realpath "$KARMADA_SANDBOX_OVERRIDES")
}

pack_images_and_releases() {
    "$here/images.sh"
    "$here/internet/releases.sh"
}

load() {
    pack_images_and_releases
    (enter "$here/node/load-images.sh")
    (enter "$here/workers/node.sh" load-images)
    (enter "$here/internet/load-releases.sh")
}

install_tools() {
    "$here/tools.sh" "$@"
    if is_up; then load; fi
}

start() {
    [ -e "$SANDBOX_CACHE/done/authority" ] || fail "the tools are missing: run 'sandbox.sh install' first"
    if init_pid >/dev/null; then fail "one is already up"; fi
    echo "$(date +%T) starting the sandbox" >&2
    pack_images_and_releases
    rm -rf "$SANDBOX_DIR"
    mkdir -p "$SANDBOX_DIR/log"
    # The sandbox runs from a copy of these scripts, so that later changes to this checkout do not affect it.
    cp -r "$here" "$SANDBOX_DIR/scripts"
    (
        forget_machine
        cd "$SANDBOX_DIR"
        exec setsid unshare --net --mount --pid --uts --fork --kill-child --mount-proc scripts/node/init.sh
    ) </dev/null >"$SANDBOX_DIR/log/init" 2>&1 &
    local launcher=$! deadline=$((SECONDS + 600))
    disown
    echo $launcher >"$SANDBOX_DIR/launcher.pid"
    until [ -e "$SANDBOX_DIR/ready" ]; do
        if ! kill -0 $launcher 2>/dev/null || ((SECONDS > deadline)); then
            tail -n 20 "$SANDBOX_DIR/log/init" >&2
            stop
            fail "did not start; its logs are in $SANDBOX_DIR/log"
        fi
        sleep 0.2
    done
}

# When the first process of a PID namespace ends, the kernel ends all the others. The sandbox's mounts and network
# interfaces then disappear too.
stop() {
    local pid
    pid=$(init_pid) || return 0
    kill -KILL "$pid"
    while [ -e "/proc/$pid" ]; do sleep 0.1; done
    rm -rf "$SANDBOX_DIR"/{ready,launcher.pid,containerd,nodes,pulumi,services,tmp,volumes}
}

enter() {
    is_up || fail "none is up: use 'sandbox.sh run', or 'sandbox.sh start'"
    forget_machine
    # shellcheck source=/dev/null
    source "$SANDBOX_DIR/environment"
    # The caller's overrides, even an empty value, replace those that the sandbox started with.
    export SANDBOX_OVERRIDES=${KARMADA_SANDBOX_OVERRIDES-${SANDBOX_OVERRIDES:-}}
    PATH=${SANDBOX_OVERRIDES:+$SANDBOX_OVERRIDES/bin:}$PATH
    # On Ctrl-C, nsenter must stay until the command has cleaned up.
    exec env --ignore-signal=INT nsenter --target "$(init_pid)" --net --mount --pid --uts \
        env --default-signal=INT --chdir="$PWD" "$@"
}

run() {
    is_up || install_tools
    # Installing takes so long that someone else may have started a sandbox meanwhile.
    if is_up; then enter "$@"; fi
    if init_pid >/dev/null; then fail "another is starting: try again when it is up"; fi
    trap stop EXIT
    trap 'exit 130' INT
    trap 'exit 143' TERM HUP
    start
    # The command runs in the background, because bash runs no trap until a foreground command ends.
    (enter "$@") <&0 &
    wait $!
}

command=${1:-}
shift || usage
check_machine
if [[ $command != stop && $command != status ]]; then check_overrides; fi
case $command in
run) if (($#)); then run "$@"; else usage; fi ;;
exec) if (($#)); then enter "$@"; else usage; fi ;;
install) install_tools "$@" ;;
load) load ;;
start) start ;;
status) is_up ;;
stop) stop ;;
*) usage ;;
esac
