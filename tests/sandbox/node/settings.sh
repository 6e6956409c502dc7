# shellcheck shell=bash
# Sets the sandbox's options and addresses. Commands that run in the sandbox get every SANDBOX_ variable too.
export SANDBOX_CLUSTER_DOMAIN=${SANDBOX_CLUSTER_DOMAIN:-cluster.local}
export SANDBOX_NODE_PORT_RANGE=${SANDBOX_NODE_PORT_RANGE:-30000-32767}
export SANDBOX_IP_FAMILY=${SANDBOX_IP_FAMILY:-IPv4}
export SANDBOX_NODES=${SANDBOX_NODES:-1}
export SANDBOX_OVERRIDES=${KARMADA_SANDBOX_OVERRIDES:-}

case $SANDBOX_IP_FAMILY in
IPv4)
    lan=172.30.0. external=172.30.2.
    export SANDBOX_LAN_CIDR=172.30.0.0/24 SANDBOX_PUBLIC_CIDR=172.30.0.0/16 SANDBOX_LOAD_BALANCER_PREFIX=172.30.1.
    export SANDBOX_POD_CIDR=10.244.0.0/22 SANDBOX_SERVICE_CIDR=10.96.0.0/12
    ;;
IPv6)
    lan=fd00:30:: external=fd00:30:2::
    export SANDBOX_LAN_CIDR=fd00:30::/64 SANDBOX_PUBLIC_CIDR=fd00:30::/32 SANDBOX_LOAD_BALANCER_PREFIX=fd00:30:1::
    export SANDBOX_POD_CIDR=fd00:244::/64 SANDBOX_SERVICE_CIDR=fd00:96::/112
    ;;
*)
    echo "SANDBOX_IP_FAMILY must be IPv4 or IPv6, not $SANDBOX_IP_FAMILY" >&2
    exit 1
    ;;
esac

# With several nodes, the sandbox's own namespaces hold only the control plane, and SANDBOX_NODE_IP is its address.
case $SANDBOX_NODES/$SANDBOX_IP_FAMILY in
1/*) export SANDBOX_HOSTNAME=node1 ;;
[2-9]/IPv4) export SANDBOX_HOSTNAME=control-plane SANDBOX_POD_CIDR=10.244.0.0/16 ;;
*)
    echo "SANDBOX_NODES must be 1, or with IPv4 up to 9, not $SANDBOX_NODES" >&2
    exit 1
    ;;
esac

export SANDBOX_NODE_IP=${lan}1 SANDBOX_OUTSIDE_IP=${lan}2 SANDBOX_INTERNET_IP=${lan}3 SANDBOX_EDGE_IP=${lan}4
SANDBOX_EXTERNAL_IPS=$(echo "$external"{1..8})
export SANDBOX_EXTERNAL_IPS
export SANDBOX_CA=$SANDBOX_CACHE/authority/ca.crt
export SANDBOX_HOSTS=$SANDBOX_DIR/dns/hosts SANDBOX_REQUEST_LOG=$SANDBOX_DIR/log/requests.jsonl
