#!/bin/bash
# Starts and ends the nodes of a sandbox that has several. It runs inside the sandbox.
set -euo pipefail
shopt -s nullglob
here=$(cd "$(dirname "$0")" && pwd)

usage() {
    cat >&2 <<TEXT
Usage: node.sh COMMAND, where NAME is node1 to node9
  start NAME    start a new node, or a killed one on its old disk; a running one is left alone
  kill NAME     cut the node's link, then kill all its processes
  retire NAME   kill the node and erase its disk; its Node object stays
  load-images   load new images into every running node
TEXT
    exit 2
}

fail() {
    echo "node.sh: $*" >&2
    exit 1
}

# Prints the id of the first process of the node in the working directory.
init_pid() { [ -e launcher.pid ] && pgrep --parent "$(cat launcher.pid)" --oldest; }

# Gives a new node the images of the control plane's containerd. Image files never change, so hard links save a second
# import. containerd's databases do change, so they are copied.
create_disk() {
    local database
    cp --archive --link "$SANDBOX_DIR/containerd" .
    find containerd -name '*.db' | while read -r database; do
        cp --remove-destination "$SANDBOX_DIR/$database" "$database"
    done
    cp "$SANDBOX_DIR"/loaded-* .
    mkdir -p "$SANDBOX_DIR/log/$name"
    ln -s "$SANDBOX_DIR/log/$name" log
}

start_node() {
    if init_pid >/dev/null; then return; fi
    [ -d containerd ] || create_disk
    setsid unshare --net --mount --pid --uts --fork --kill-child --mount-proc \
        "$SANDBOX_DIR/scripts/workers/init.sh" "$name" </dev/null >>log/init 2>&1 &
    echo $! >launcher.pid
    await init_pid
    # A node keeps its MAC address, so its neighbours' ARP entries are still right after a restart.
    ip link add "$name" type veth peer name eth0 address "02:00:00:00:01:0${name#node}" netns "$(init_pid)"
    ip link set "$name" master lan up
    await test -e started
}

# Waits until a command succeeds, and fails if the node ends first. Usage: await COMMAND...
await() {
    until "$@" >/dev/null; do
        kill -0 "$(cat launcher.pid)" || fail "$name did not start: $(tail -n 20 log/init)"
        sleep 0.1
    done
}

# The node's network interface is deleted first, so that, as in a power cut, no peer learns that its connections closed.
kill_node() {
    local pid
    pid=$(init_pid) || return 0
    ip link delete "$name"
    kill -KILL "$pid"
    while [ -e "/proc/$pid" ]; do sleep 0.1; done
    rm -f launcher.pid started
}

load_images() {
    local folder pid
    for folder in "$SANDBOX_DIR"/nodes/*; do
        cd "$folder"
        pid=$(init_pid) || continue
        nsenter --target "$pid" --mount --pid "$here/../node/load-images.sh" "$folder"
    done
}

command=${1:-} name=${2:-}
[[ ${SANDBOX_DIR:-} ]] || fail "runs only inside the sandbox: use 'sandbox.sh exec'"
if [[ $command == load-images ]]; then
    load_images
    exit
fi
[[ $command =~ ^(start|kill|retire)$ && $name == node[1-9] ]] || usage
((SANDBOX_NODES > 1)) || fail "needs a sandbox that was started with SANDBOX_NODES=3, or another number above 1"
folder=$SANDBOX_DIR/nodes/$name
if [[ $command == start ]]; then mkdir -p "$folder"; fi
cd "$folder" 2>/dev/null || fail "there is no $name"
case $command in
start) start_node ;;
kill) kill_node ;;
retire)
    kill_node
    rm -rf "$folder"
    ;;
esac
