# shellcheck shell=bash
# For services that all tests share. They start on first use, inside the sandbox, and end with it.

# Exits if service NAME is up. Otherwise returns, in the service's folder, and holds back other callers until we exit.
claim_service() {
    service=$1
    mkdir -p "$SANDBOX_DIR/services/$service"
    cd "$SANDBOX_DIR/services/$service" || exit
    exec 9>lock
    flock 9
    if [ -e ready ] && kill -0 "$(cat pid)" 2>/dev/null; then exit 0; fi
    rm -f ready
}

# start_service NETWORK_NAMESPACE COMMAND...
start_service() {
    setsid nsenter --net="/run/netns/$1" "${@:2}" </dev/null >"$SANDBOX_DIR/log/$service" 2>&1 9>&- &
    echo $! >pid
}

# await_service COMMAND...; the service is ready when the command succeeds
await_service() {
    local deadline=$((SECONDS + 120))
    until "$@" >/dev/null 2>&1; do
        if ! kill -0 "$(cat pid)" || ((SECONDS > deadline)); then
            tail -n 20 "$SANDBOX_DIR/log/$service" >&2
            kill "$(cat pid)"
            exit 1
        fi
        sleep 0.5
    done
    touch ready
}
