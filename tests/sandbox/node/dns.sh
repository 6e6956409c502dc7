#!/bin/bash
# Starts CoreDNS. It resolves the cluster's names, the load balancers' names and those in $SANDBOX_HOSTS, and no others.
set -euo pipefail

mkdir dns
touch dns/load-balancers
cat >"$SANDBOX_HOSTS" <<HOSTS
$SANDBOX_INTERNET_IP github.com release-assets.githubusercontent.com
$SANDBOX_INTERNET_IP mirror.sandbox.test untrusted.sandbox.test proxy.sandbox.test s3.sandbox.test
$SANDBOX_NODE_IP $SANDBOX_HOSTNAME node.sandbox.test
HOSTS
echo "@ 1 IN SOA ns.sandbox.test. admin.sandbox.test. 1 1 1 1 1" >dns/empty.zone

# Prints a zone that is served from a hosts file. An unknown name falls through to an empty zone file, so that the
# answer is NXDOMAIN. Usage: hosts_zone ZONE FILE
hosts_zone() {
    cat <<COREFILE
$1 {
    bind $SANDBOX_NODE_IP
    hosts $2 {
        ttl 1
        reload 200ms
        fallthrough
    }
    file dns/empty.zone
}
COREFILE
}

cat >dns/Corefile <<COREFILE
$SANDBOX_CLUSTER_DOMAIN in-addr.arpa ip6.arpa {
    bind $SANDBOX_NODE_IP
    kubernetes {
        kubeconfig $KUBECONFIG
        ttl 1
    }
}
$(hosts_zone lb.sandbox.test dns/load-balancers)
$(hosts_zone . "$SANDBOX_HOSTS")
COREFILE
coredns -conf dns/Corefile >log/coredns 2>&1 &
