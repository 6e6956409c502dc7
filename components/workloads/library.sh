# shellcheck shell=dash
# This file is prepended to each of the package's scripts. A script is part of a pod's command, where the kubelet turns
# two dollar signs into one, so no script can use the shell's process ID.
set -eu
export PATH="$PATH:/plane/tools"
started=$(date +%s)
# As PID 1 of its container, the shell would ignore SIGTERM without this trap.
trap 'exit 143' TERM

fail() {
    echo "$*" >&2
    exit 1
}

# is_open NAME:PORT; tries one TCP connection. The trailing dot makes DNS skip the pod's search domains.
is_open() { nc -w 1 "${1%:*}." "${1##*:}" </dev/null >/dev/null; }

# retry GOAL COMMAND...
# Repeats a command until it succeeds, and leaves what it printed in $output. Fails once the script has run for
# PLANE_TIMEOUT seconds.
retry() {
    local goal="$1" tries=0 pause=0.3
    shift
    until output=$("$@" 2>&1); do
        if [ -n "${PLANE_TIMEOUT:-}" ] && [ $(($(date +%s) - started)) -ge "$PLANE_TIMEOUT" ]; then
            fail "Gave up waiting for $goal after $PLANE_TIMEOUT seconds. $(echo "$output" | tail -n 5)"
        fi
        tries=$((tries + 1))
        if [ $((tries % 100)) = 0 ]; then
            echo "Still waiting for $goal. $(echo "$output" | tail -n 1)"
            pause=1
        fi
        sleep "$pause"
    done
}

# opens_soon NAME:PORT; tries to connect for about 15 seconds. The attempts overlap, because most hang for a full
# second: a Service without pods rejects connections by ICMP, which the kernel rate-limits.
opens_soon() {
    is_open "$1" || for _ in $(seq 100); do
        is_open "$1" && echo open &
        sleep 0.15
        echo || break
    done | grep -q open
} 2>/dev/null

# wait_until_open NAME:PORT...
wait_until_open() {
    local address
    for address; do opens_soon "$address" || retry "$address to accept connections" is_open "$address"; done
}
