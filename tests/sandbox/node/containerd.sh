#!/bin/bash
# Starts containerd, with its data in the working directory.
set -euo pipefail

mkdir -p cni
cat >containerd.toml <<TOML
version = 2
root = "$PWD/containerd"
[plugins."io.containerd.grpc.v1.cri"]
  sandbox_image = "registry.k8s.io/pause:local"
  restrict_oom_score_adj = true
  disable_apparmor = true
  disable_hugetlb_controller = true
[plugins."io.containerd.grpc.v1.cri".cni]
  bin_dir = "/usr/lib/cni"
  conf_dir = "$PWD/cni"
TOML

containerd --config containerd.toml >>log/containerd 2>&1 &
until ctr version >/dev/null 2>&1; do
    kill -0 $!
    sleep 0.2
done
