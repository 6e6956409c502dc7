# shellcheck shell=dash
# This file is prepended to each script that calls etcd. PLANE_ETCD is the host:port of etcd's client Service.
export ETCDCTL_CACERT="$PLANE_PKI/etcd-ca.crt" ETCDCTL_CERT="$PLANE_PKI/member.crt" ETCDCTL_KEY="$PLANE_PKI/member.key"

cluster() { etcdctl --endpoints "https://$PLANE_ETCD" "$@"; }

# Prints a line for each member: id, ordinal, whether it is a learner, and its client URL if it has started.
members() {
    local list
    list=$(cluster member list) || return 1
    echo "$list" | awk -F ', ' '{ sub(/\..*/, "", $4); sub(/.*-/, "", $4); print $1, $4, $6, $5 }'
}
