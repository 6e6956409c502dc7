# shellcheck shell=dash
# An apply keeps the webhooks that another installer wrote, now and in each later upgrade. They would call a server that
# is gone, and fail every write that they match.

# adopt_webhooks KIND NAME; leaves only this package's webhooks in a configuration that it has just applied
adopt_webhooks() {
    local hooks hook managers index
    hooks=$(kubectl get "$1" "$2" --output 'jsonpath={.webhooks[*].name}') || return
    for hook in $hooks; do
        grep -F "\"name\":\"$2\"" "$PLANE_MANIFESTS/webhooks.json" | grep -qF "\"name\":\"$hook\"" ||
            kubectl patch "$1" "$2" --patch "{\"webhooks\":[{\"name\":\"$hook\",\"\$patch\":\"delete\"}]}" || return
    done
    managers=$(kubectl get "$1" "$2" --output 'jsonpath={range .metadata.managedFields[*]}{.manager}{"\n"}{end}') || return
    for index in $(echo "$managers" | awk '$0 != "karmada-pulumi" { print NR - 1 }' | sort -rn); do
        kubectl patch "$1" "$2" --type json --patch "[{\"op\":\"remove\",\"path\":\"/metadata/managedFields/$index\"}]" || return
    done
}

adopt_foreign_webhooks() {
    adopt_webhooks mutatingwebhookconfiguration mutating-config &&
        adopt_webhooks validatingwebhookconfiguration validating-config
}
