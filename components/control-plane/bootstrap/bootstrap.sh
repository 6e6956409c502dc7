# shellcheck shell=dash disable=SC2154
# Applies Karmada's RBAC, CRDs, webhooks and APIServices. It needs only the API server, so an upgrade can run it first.
cd "$PLANE_WORK" || exit
trap 'touch "$PLANE_WORK/download-unwanted"' EXIT
archive=${PLANE_ARCHIVE:-$PLANE_WORK/crds.tar.gz}
# The last step writes this ConfigMap. It lists the CRDs, under a digest of where they came from.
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

# An API that is not up yet will probably need the CRDs.
is_open "$PLANE_API" 2>/dev/null || touch download-likely
wait_until_open "$PLANE_API"
# Extension servers wait only for this, so it does not queue behind the CRDs.
retry "the namespaces and RBAC to be applied" apply_manifests access.json &
access=$!
# The aggregated API server starts beside this Job, and `up` would wait for it in vain if a failure cut that step short.
trap 'touch "$PLANE_WORK/download-unwanted"; wait' EXIT

# In a new plane, the controller manager starts after this Job, so it approves no request of an earlier plane.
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
    # If this Job failed later on, the old receipt would keep a return to the earlier release from applying its CRDs.
    retry "the old receipt to be removed" kubectl delete configmap "$receipt" --namespace "$PLANE_NAMESPACE" --ignore-not-found
    # Under a manager of their own, so that the conversion settings are not taken for fields to drop, nor the reverse.
    retry "the CRDs to be applied" apply --field-manager karmada-pulumi-crds --recursive --filename crds/bases --output name
    crds=$(echo "$output" | grep ^customresourcedefinition | tr '\n' ' ')
fi

retry "the webhooks to be applied" apply_manifests webhooks.json
wait $access
wait $revocation

# Each of PLANE_SERVERS is PART=HOST:PORT. The API server backs off from a server that it finds down, so the first, the
# aggregated API server, gets some time to answer. The others start only after this Job. The parts take the Cluster API
# as the sign that all else is there, so this comes last.
first=${PLANE_SERVERS%% *}
opens_soon "${first#*=}" || true
for server in $PLANE_SERVERS; do
    retry "the APIs of ${server%%=*} to be registered" apply_manifests "${server%%=*}.json"
done
retry "the receipt to be written" write_receipt
echo "Karmada's own objects are in place."
