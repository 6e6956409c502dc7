# shellcheck shell=dash disable=SC2154
# Fails if the key prefix in an external etcd holds a Kubernetes cluster that is not Karmada, or data that the plane
# could not decrypt. The script writes nothing.
if [ "$(cat "$PLANE_CHECKED" 2>/dev/null)" = "$PLANE_DIGEST" ]; then
    echo "This plane uses these endpoints already. Nothing is checked."
    exit 0
fi

cd "$PLANE_WORK" || exit
external() {
    etcdctl --endpoints "$PLANE_ENDPOINTS" --cacert "$PLANE_TLS/ca.crt" --cert "$PLANE_TLS/tls.crt" \
        --key "$PLANE_TLS/tls.key" "$@"
}

# first_key PATH; prints the first key under the prefix that starts with PATH, without etcdctl's warnings
first_key() {
    retry "the external etcd" external get "$PLANE_PREFIX/$1" --prefix --keys-only --limit 1
    echo "$output" | grep ^/ || true
}

# Node leases reveal a real cluster even if it has Karmada's CRDs, because only kubelets write them.
signs="leases/kube-node-lease/"
karmada=$(first_key apiextensions.k8s.io/customresourcedefinitions/propagationpolicies.policy.karmada.io)
# Without Karmada's CRDs, these keys reveal a real cluster too. A plane whose first installation stopped before the CRDs
# has none of them, because its API server does not even write the endpoints of the Service "kubernetes".
[ -n "$karmada" ] || signs="$signs minions/ services/endpoints/ endpointslices/ masterleases/ pods/ deployments/ daemonsets/ statefulsets/"

for sign in $signs; do
    key=$(first_key "$sign")
    [ -z "$key" ] ||
        fail "The prefix $PLANE_PREFIX in the external etcd holds a Kubernetes cluster that is not a Karmada: it has the key $key. Nothing was written there. Correct etcd.external.endpoints, or destroy this plane and create it again with an etcd.external.keyPrefix of its own, such as /karmada."
done
# The data may be that of a plane that still runs, which could not read what this plane writes with another key.
# Only two kinds are read, because the prefix of a third plane may lie under this one.
for kind in namespaces secrets; do refuse_other_keys external "$PLANE_PREFIX/$kind/"; done
echo "The prefix $PLANE_PREFIX holds no other Kubernetes cluster."
