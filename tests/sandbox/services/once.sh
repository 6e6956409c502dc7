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

# Applies the CRDs in a file, and waits until the API server serves them. Usage: install_crds FILE
install_crds() {
    local established=(kubectl wait --for=condition=Established --filename "$1")
    kubectl apply --server-side --filename "$1"
    # `kubectl wait` fails at once on a CRD that has no status yet, so it gets a second try.
    "${established[@]}" || { sleep 2 && "${established[@]}"; }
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
