# shellcheck shell=bash
# These functions start the services that all tests share. Such a service starts on first use, inside the sandbox, and
# ends with the sandbox.

# Ends the calling script if the service is already running. Otherwise it changes to the service's folder, and holds a
# lock that makes other callers wait until the script ends. Usage: claim_service NAME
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

# Usage: start_service NETWORK_NAMESPACE COMMAND...
start_service() {
    setsid nsenter --net="/run/netns/$1" "${@:2}" </dev/null >"$SANDBOX_DIR/log/$service" 2>&1 9>&- &
    echo $! >pid
}

# Waits until a command succeeds, and then marks the service as ready. Usage: await_service COMMAND...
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
