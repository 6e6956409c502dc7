# shellcheck shell=dash
# Runs before each of the package's scripts. They travel in a pod's command, where the kubelet turns two dollar signs
# into one, so none of them uses the shell's process id.
set -eu
export PATH="$PATH:/plane/tools"
started=$(date +%s)
# As a container's first process, the shell would ignore the signal.
trap 'exit 143' TERM

fail() {
    echo "$*" >&2
    exit 1
}

# is_open NAME:PORT; the dot spares DNS the pod's search list
is_open() { nc -w 1 "${1%:*}." "${1##*:}" </dev/null >/dev/null; }

# retry GOAL COMMAND...
# Repeats a command until it succeeds, or until the script has run for PLANE_TIMEOUT seconds. Leaves what it printed
# in $output.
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

# opens_soon NAME:PORT; tries for about 15 seconds
# A Service with no pod refuses by ICMP, which the kernel rations, so most tries hang for their second. These overlap.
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
