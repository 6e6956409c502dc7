# shellcheck shell=dash disable=SC2154
# Applies Karmada's RBAC, CRDs, webhooks and APIServices. It needs only the API server, so an upgrade can run it first.
cd "$PLANE_WORK" || exit
trap 'touch "$PLANE_WORK/download-unwanted"' EXIT
archive=${PLANE_ARCHIVE:-$PLANE_WORK/crds.tar.gz}
# The last step writes this ConfigMap as a record of success. It lists the applied CRDs under a digest of their source.
receipt=karmada-pulumi-crds

installed_crds() {
    kubectl get configmap "$receipt" --namespace "$PLANE_NAMESPACE" --ignore-not-found --output "jsonpath={.data.$PLANE_SOURCE}"
}

await_archive() {
    [ -z "${PLANE_ARCHIVE:-}" ] || return 0
    touch download-wanted
    until [ -e "$archive" ] || [ -e download-ended ]; do sleep 0.1; done
    [ -e "$archive" ] || fail "No CRDs to apply: the download failed."
}

unpack() {
    local sum
    sum=$(sha256sum <"$archive" | cut -d ' ' -f 1)
    [ "$sum" = "${PLANE_SHA256:-$sum}" ] ||
        fail "The CRD archive has the SHA-256 $sum, but crds.sha256 is $PLANE_SHA256. Nothing of it was applied."
    if ! tar -xzf "$archive" || [ ! -d crds/bases ]; then
        fail "The CRD archive holds no crds/bases. Point crds.url or crds.path at a release's crds.tar.gz."
    fi
}

write_receipt() {
    kubectl create configmap "$receipt" --namespace "$PLANE_NAMESPACE" --from-literal "$PLANE_SOURCE=$crds" \
        --dry-run=client --output json | apply --filename -
}

# If the API server is not up yet, the plane is probably new, so tell download.sh to fetch the CRDs early.
is_open "$PLANE_API" 2>/dev/null || touch download-likely
wait_until_open "$PLANE_API"
# The extension API servers need only the namespaces and RBAC to start, so apply those in parallel with the CRDs.
retry "the namespaces and RBAC to be applied" apply_manifests access.json &
access=$!
# Finish that step even if the script fails. Otherwise `up` would wait in vain for the aggregated API server to start.
trap 'touch "$PLANE_WORK/download-unwanted"; wait' EXIT

# With data of an earlier plane, the controller manager starts after this Job, so it approves no request of that plane.
retry "the credentials of an earlier plane to be revoked" revoke_earlier_credentials &
revocation=$!

retry "the Karmada API" installed_crds
crds=$output
# shellcheck disable=SC2086
if [ -n "$crds" ] && kubectl get $crds --output name >/dev/null; then
    echo "These CRDs are installed already."
else
    await_archive
    unpack
    # Delete the old record first. If this Job failed later, that record would make a rollback skip applying its CRDs.
    retry "the old receipt to be removed" kubectl delete configmap "$receipt" --namespace "$PLANE_NAMESPACE" --ignore-not-found
    # With a separate field manager, this apply does not drop the CRDs' conversion settings, nor the reverse.
    retry "the CRDs to be applied" apply --field-manager karmada-pulumi-crds --recursive --filename crds/bases --output name
    crds=$(echo "$output" | grep ^customresourcedefinition | tr '\n' ' ')
fi

retry "the webhooks to be applied" apply_manifests webhooks.json
wait $access
wait $revocation

# Each entry of PLANE_SERVERS is PART=HOST:PORT. The API server backs off from an extension server that is down, so wait
# briefly for the first entry, the aggregated API server. The other servers start only after this Job. The APIServices
# are applied last, because the other parts start as soon as the Cluster API answers.
first=${PLANE_SERVERS%% *}
opens_soon "${first#*=}" || true
for server in $PLANE_SERVERS; do
    retry "the APIs of ${server%%=*} to be registered" apply_manifests "${server%%=*}.json"
done
[ -z "${PLANE_TAKES_OVER:-}" ] || retry "the old installation's webhooks to be removed" adopt_foreign_webhooks
retry "the receipt to be written" write_receipt
echo "Karmada's own objects are in place."
