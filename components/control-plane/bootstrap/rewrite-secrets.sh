# shellcheck shell=dash disable=SC2154
# Sends an empty patch to every Secret. The API server then stores again each one that it decrypted with a key other
# than the active one. Only the resourceVersion changes, so Karmada sends nothing to the members.
cd "$PLANE_WORK" || exit

rewrite() {
    # The table has only names, so no Secret's data reaches this pod through the list.
    kubectl get secrets --all-namespaces --no-headers >table || return
    [ -s table ] || return 0
    awk '{ printf "{\"apiVersion\":\"v1\",\"kind\":\"Secret\",\"metadata\":{\"namespace\":\"%s\",\"name\":\"%s\"}}\n", $1, $2 }' \
        table >secrets.json
    kubectl patch --filename secrets.json --type merge --patch '{}' >patched 2>errors && return
    head -n 5 errors
    # A Secret that was deleted meanwhile needs no rewrite.
    [ $(($(wc -l <patched) + $(grep -c '(NotFound)' errors))) = "$(wc -l <table)" ]
}

# Pulumi counts a rollout as finished while the old API servers are still stopping, and they write with the old key.
sleep "$PLANE_OLD_PODS_SECONDS"
retry "all Secrets to be rewritten" rewrite
echo "All $(wc -l <table) Secrets are stored with the active key."
