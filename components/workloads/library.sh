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

# is_open HOST:PORT
is_open() {
    local host="${1%:*}"
    host=${host#"["}
    nc -w 1 "${host%"]"}" "${1##*:}" </dev/null >/dev/null
}

# retry GOAL COMMAND...
# Repeats a command until it succeeds, or until the script has run for PLANE_TIMEOUT seconds. Leaves what it printed
# in $output.
retry() {
    local goal="$1" tries=0 pause=0.2
    shift
    until output=$("$@" 2>&1); do
        if [ -n "${PLANE_TIMEOUT:-}" ] && [ $(($(date +%s) - started)) -ge "$PLANE_TIMEOUT" ]; then
            fail "Gave up waiting for $goal after $PLANE_TIMEOUT seconds. $(echo "$output" | tail -n 5)"
        fi
        tries=$((tries + 1))
        if [ $((tries % 150)) = 0 ]; then
            echo "Still waiting for $goal. $(echo "$output" | tail -n 1)"
            pause=1
        fi
        sleep "$pause"
    done
}

# wait_until_open HOST:PORT...
wait_until_open() {
    local address
    for address; do retry "$address to accept connections" is_open "$address"; done
}
