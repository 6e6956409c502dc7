# shellcheck shell=dash disable=SC2154
# Checks the etcd of the installation that the plane takes over, and writes nothing to it. With PLANE_FILE the script
# then saves a snapshot there for restore.sh. Without it, the plane is about to use this etcd in place.
[ -z "${PLANE_FILE:-}" ] || trap 'touch "$PLANE_FILE.ended"' EXIT
if [ -e "$PLANE_FORMED" ]; then
    echo "The plane has this data already. Nothing is checked."
    exit 0
fi
mkdir -p "$PLANE_WORK/old-etcd"
cd "$PLANE_WORK/old-etcd" || exit
export ETCDCTL_CACERT="$PLANE_TLS/ca.crt" ETCDCTL_CERT="$PLANE_TLS/tls.crt" ETCDCTL_KEY="$PLANE_TLS/tls.key"
old() { etcdctl --endpoints "$PLANE_ENDPOINTS" --command-timeout 30s "$@"; }

# keys_of FOLDER...; prints the keys in these folders under the prefix
keys_of() {
    local folder
    for folder; do old get "$PLANE_PREFIX/$folder/" --prefix --keys-only || return; done >listed
    grep . listed || true
}

# Every API server and controller renews a Lease at least every 10 seconds, wherever it runs. etcd's revision is no sign
# of a writer, because it also grows when an Event expires.
await_silence() {
    local revision renewed
    for _ in 1 2 3; do
        revision=$(old get "$PLANE_PREFIX" --write-out fields | sed -n 's/^"Revision" : //p')
        sleep 11
        old get "$PLANE_PREFIX/leases/" --prefix --keys-only --min-mod-rev $((revision + 1)) >listed
        renewed=$(grep . listed | head -n 3 | paste -s -d ' ')
        [ -n "$renewed" ] || return 0
    done
    fail "Something of the old installation still runs, because it renews $renewed. Stop it, and run \`up\` again."
}

old --command-timeout 20s get "$PLANE_PREFIX" >/dev/null ||
    fail "Could not read the old etcd at $PLANE_ENDPOINTS. It must keep running, and let this pod connect."
old get "$PLANE_PREFIX/apiextensions.k8s.io/customresourcedefinitions/propagationpolicies.policy.karmada.io" --keys-only |
    grep -q . || fail "The old etcd holds no Karmada under the prefix $PLANE_PREFIX. Check its endpoints and the prefix."
[ -n "${PLANE_STANDBY:-}" ] || await_silence

# At its start, the scheduler takes workloads away from every member that has no Cluster.
keys_of cluster.karmada.io/clusters >clusters
sed 's|.*/||' clusters >members
for kind in resourcebindings clusterresourcebindings; do each_page old "$PLANE_PREFIX/work.karmada.io/$kind/"; done >bindings
missing=$(tr -d '\134' <bindings | grep -o '"clusters":\[[^]]*' | grep -o '"name":"[-a-z0-9]*' | cut -c 9- | sort -u |
    awk 'FILENAME == "members" { known[$0]; next } !($0 in known)' members - | head -n 5 | paste -s -d ' ')
blocker=${missing:+"Bindings place workloads on members that have no Cluster ($missing), so the scheduler would take those workloads away. In the old installation, join those members again, or take them out of the policies."}
if grep -q '^"Value" : "k8s:enc:' bindings; then
    blocker="The old installation encrypts its bindings, so this Job cannot check that each of their members has a Cluster. Have it store resourcebindings and clusterresourcebindings unencrypted first."
fi

if [ -n "${PLANE_STANDBY:-}" ]; then
    policy=policy.karmada.io
    keys_of $policy/propagationpolicies $policy/clusterpropagationpolicies $policy/overridepolicies \
        $policy/clusteroverridepolicies >policies
    # The program reads the container's termination message, and adds it to the output standbyReport.
    printf '{"members":%d,"policies":%d,"bindings":%d,"blockers":[%s]}' "$(wc -l <members)" "$(wc -l <policies)" \
        "$(grep -c '^"Key" : ' bindings)" "${blocker:+\"$blocker\"}" >"$PLANE_REPORT"
elif [ -n "$blocker" ]; then
    fail "$blocker"
fi

if [ -z "${PLANE_FILE:-}" ]; then
    refuse_other_keys old "$PLANE_PREFIX/"
    exit 0
fi
# A snapshot comes from one member, and any of them may be down.
for endpoint in $(echo "$PLANE_ENDPOINTS" | tr , ' '); do
    etcdctl --endpoints "$endpoint" get "$PLANE_PREFIX" >/dev/null || continue
    etcdctl --endpoints "$endpoint" snapshot save "$PLANE_FILE" && exit 0
done
fail "No member of the old etcd gave a snapshot."
