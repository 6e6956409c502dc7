#!/bin/bash
# Gives the sandbox its own host name, folders, resolver and CPU count, so that the kubelet neither changes nor depends
# on the machine's.
set -euo pipefail

hostname "$SANDBOX_HOSTNAME"
mount --make-rprivate /
resolver=$(readlink -m /etc/resolv.conf)
for folder in /run /var/log /var/lib/kubelet /var/lib/cni; do
    mkdir -p $folder
    mount -t tmpfs tmpfs $folder
    mount --make-shared $folder
done
# With one node, volumes are kept in memory, because etcd clusters lose their leaders when many share one slow disk.
if ((SANDBOX_NODES == 1)); then mount -t tmpfs tmpfs volumes; fi
echo "$SANDBOX_DIR" >/run/karmada-sandbox

printf 'nameserver %s\nsearch %s\n' "$SANDBOX_NODE_IP" "$SANDBOX_CLUSTER_DOMAIN" >resolv.conf
# With systemd-resolved, /etc/resolv.conf is a link into /run, which is empty now.
[ -e "$resolver" ] || install -D /dev/null "$resolver"
mount --bind resolv.conf "$resolver"

# The kubelet counts the CPUs in this folder. Showing it 16 lets the CPU requests of many idle control planes fit on a
# small machine.
topology=/sys/devices/system/node
if [ ! -d $topology ]; then topology=/sys/devices/system; fi
mount -t tmpfs tmpfs $topology
for cpu in {0..15}; do
    folder=/sys/devices/system/node/node0/cpu$cpu/topology
    mkdir -p "$folder"
    echo "$cpu" >"$folder/core_id"
    echo 0 >"$folder/physical_package_id"
done
grep MemTotal /proc/meminfo | sed 's/^/Node 0 /' >/sys/devices/system/node/node0/meminfo
echo 0-15 >online-cpus
mount --bind online-cpus /sys/devices/system/cpu/online
