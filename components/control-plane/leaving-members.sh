# shellcheck shell=dash
# Lets Karmada finish deleting the Cluster of a push member that it can no longer reach.
#
# Before Karmada drops a Work that has preserveResourcesOnDeletion, it removes its labels from the member's copy. For a
# push member it tries that forever. For a pull member that is not Ready it gives up, and leaves the copy as it is. So
# this script turns such a Cluster into a pull member's.
export KUBECONFIG="$PLANE_KUBECONFIG"
clusters=clusters.cluster.karmada.io
fields='{.metadata.name},{.metadata.uid},{.metadata.deletionTimestamp},{.spec.syncMode},'
fields=$fields'{.status.conditions[?(@.type=="Ready")].status},{.metadata.annotations.'$PLANE_ANNOTATION'}{"\n"}'

release_clusters() {
    local name uid deleted_at mode ready annotation
    while IFS=, read -r name uid deleted_at mode ready annotation; do
        if [ -n "$deleted_at" ] && [ "$mode" = Push ] && [ "$ready" != True ] && [ -n "$annotation" ]; then
            # The uid makes the patch fail if the member has joined again in the meantime.
            kubectl --cache-dir "" --request-timeout 30s patch "$clusters" "$name" --type merge \
                --patch '{"metadata":{"uid":"'"$uid"'"},"spec":{"syncMode":"Pull"}}' || true
        fi
    done
}

# Each new watch lists all Clusters again, which repeats a patch that has failed.
while true; do
    kubectl --cache-dir "" --request-timeout 2m get "$clusters" --watch --output "jsonpath=$fields" | release_clusters
    sleep 5
done &
wait
