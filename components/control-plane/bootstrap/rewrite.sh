# shellcheck shell=dash disable=SC2154
# Sends a patch that changes nothing to every object. Its server then stores again each object that is not yet in the
# form that the server writes. Only the resourceVersion changes, so Karmada sends nothing to the members.
cd "$PLANE_WORK" || exit
trap 'touch "$PLANE_WORK/rewrite-ended"' EXIT

is_rewritten() { [ "$(cat "$PLANE_DONE" 2>/dev/null)" = "$PLANE_CHANGE" ]; }

if ! is_rewritten || [ "$(cat "$PLANE_KEYS_DONE" 2>/dev/null)" != "$PLANE_KEY_CHANGE" ]; then
    # Pulumi counts a rollout as finished while the old servers are still stopping. They write objects in the old form,
    # and publish the CAs that they trust.
    sleep "$PLANE_OLD_PODS_SECONDS"
    retry "the CAs of the old servers to be forgotten" forget_other_cas
fi
if is_rewritten; then
    echo "Every object is stored as it should be. Nothing is rewritten."
    exit 0
fi
# kubectl holds all objects of a kind at once, so memory matters more here than processor time.
unset GOGC

# Writes the kinds that the API server and the aggregated API server store into the file "kinds".
list_kinds() {
    local kind
    kubectl get apiservices --output 'jsonpath={range .items[?(@.spec.service)]}{.spec.group}{"\n"}{end}' >skipped || return
    # The Events of this group are also those of the core group.
    echo events.k8s.io >>skipped
    # This command also fails if an extension server of the user's is down, so its result is checked instead.
    kubectl api-resources --verbs list,patch --output name >served || true
    for kind in secrets works.work.karmada.io clusters.cluster.karmada.io; do grep -qxF "$kind" served || return; done
    awk 'FILENAME == "skipped" { skipped[$0]; next }
        { group = $0; sub(/^[^.]*\.?/, "", group) }
        group == "cluster.karmada.io" || !(group in skipped)' skipped served >kinds
}

# rewrite KIND,KIND...; removes an annotation that no object has
rewrite() {
    kubectl annotate "$1" --all --all-namespaces karmada-pulumi/absent- >patched 2>errors </dev/null && return
    # An object that was deleted meanwhile needs no rewrite. The other lines that are left out are kubectl's remarks.
    ! grep -vE '^(Error from server \(NotFound\): [^ ]+ ".*" not found|Warning: .*|[EW][0-9]{4} .*)$' errors &&
        grep -q NotFound errors
}

retry "the list of the kinds that Karmada stores" list_kinds
# One call is much faster than one for each kind. After a failure, a retry should repeat only one kind.
if ! rewrite "$(paste -s -d , kinds)"; then
    while read -r kind; do retry "all $kind to be rewritten" rewrite "$kind"; done <kinds
fi
echo "Rewrote the objects of $(wc -l <kinds) kinds."
touch rewritten
