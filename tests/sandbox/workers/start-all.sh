#!/bin/bash
# Makes the control plane's network namespace a router for several nodes, and starts them.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/addresses.sh"

route_pod_networks
# Packets between two nodes cross the LAN's bridge untouched, as they would cross a switch.
sysctl -qw net.bridge.bridge-nf-call-iptables=0
# A packet that is routed from the LAN back into the LAN is masqueraded, so that its reply passes this router too.
# Otherwise connection tracking would drop the connection.
iptables -w -t nat -A POSTROUTING -s "$SANDBOX_LAN_CIDR" ! -d "$SANDBOX_LAN_CIDR" -o lan -j MASQUERADE

for number in $(seq "$SANDBOX_NODES"); do "$here/node.sh" start "node$number"; done

# The control plane has no Node object, and its kube-proxy waits 30 s for one before it writes any rule.
until [[ $(iptables-save -t nat) == *default/kubernetes:https* ]]; do sleep 0.5; done
