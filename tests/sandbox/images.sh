#!/bin/bash
# Packs the installed binaries into images that stand in for the published ones. Each has the published image's name,
# paths and entrypoint, and no tool that the published image lacks. The archives are cached, and made again when this
# file or one of their inputs changes.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/paths.sh"
bin=$SANDBOX_CACHE/bin conda=$SANDBOX_CACHE/env/bin images=$SANDBOX_CACHE/images ca=$SANDBOX_CACHE/authority/ca.crt
work=$images/work
root=$work/root
umask 022

# Copies a program into the image. A dynamically linked one, as conda-forge builds them, also gets its loader and
# libraries. Usage: add_program FILE PATH_IN_IMAGE
add_program() {
    local library
    install -D -m 755 "$1" "$root$2"
    grep -qa ld-linux <(head -c 4096 "$1") || return 0
    install -D /lib64/ld-linux-x86-64.so.2 "$root/lib64/ld-linux-x86-64.so.2"
    for library in $(ldd "$1" | awk '$2 == "=>" { print $3 }'); do
        install -D "$library" "$root/lib/x86_64-linux-gnu/${library##*/}"
    done
}

base_busybox() {
    local applet
    add_program /bin/busybox /bin/busybox
    for applet in $(/bin/busybox --list); do [ -e "$root/bin/$applet" ] || ln -s busybox "$root/bin/$applet"; done
}
base_distroless() { install -D -m 644 "$ca" "$root/etc/ssl/certs/ca-certificates.crt"; }
base_alpine() { base_busybox && base_distroless; }

# The entrypoint of Kubernetes' published images is the wrapper /go-runner, so a pod that sets `args` but no `command`
# fails. These images have the same wrapper, so that such a pod fails in the tests too.
base_go_runner() {
    base_distroless
    add_program "$conda/kube-log-runner" /go-runner
}

# Usage: image REPOSITORY "TAG..." BASE ENTRYPOINT_JSON [FILE=PATH_IN_IMAGE...]
image() {
    local repository=$1 tags=$2 base=$3 entrypoint=$4 archive=$images/${1##*/}.tar file tag names="" inputs=("$ca")
    shift 4
    # Two repositories are named kubectl.
    if [[ $repository == */bitnamisecure/* ]]; then archive=$images/chart-kubectl.tar; fi
    if [[ $repository == */karmada/* ]]; then archive=$images/${repository##*/}-${tags%% *}.tar; fi
    for file; do inputs+=("${file%=*}"); done
    local stamp
    stamp=$(cat "$here/images.sh" <(stat -L -c '%s %Y' "${inputs[@]}") | sha256sum)
    [[ -e $archive && $(cat "$archive.stamp" 2>/dev/null) == "$stamp" ]] && return

    rm -rf "$work"
    mkdir -p "$root/etc"
    mkdir -m 1777 "$root/tmp"
    printf 'root:x:0:0::/root:/sbin/nologin\nnobody:x:65534:65534::/:/sbin/nologin\n' >"$root/etc/passwd"
    "base_$base"
    for file; do add_program "${file%=*}" "${file##*=}"; done
    if [[ $repository == */kube-apiserver ]]; then
        setcap cap_net_bind_service=+ep "$root/usr/local/bin/kube-apiserver"
    fi

    tar -C "$root" --xattrs --xattrs-include=security.capability -cf "$work/layer.tar" .
    cat >"$work/config.json" <<JSON
{"architecture": "amd64", "os": "linux",
 "config": {"Env": ["PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"], "Entrypoint": $entrypoint},
 "rootfs": {"type": "layers", "diff_ids": ["sha256:$(sha256sum <"$work/layer.tar" | cut -d' ' -f1)"]}}
JSON
    for tag in $tags; do names+="${names:+,}\"$repository:$tag\""; done
    echo "[{\"Config\": \"config.json\", \"RepoTags\": [$names], \"Layers\": [\"layer.tar\"]}]" >"$work/manifest.json"
    tar -C "$work" -cf "$archive" manifest.json config.json layer.tar
    echo "$stamp" >"$archive.stamp"
    rm -rf "$work"
}

kubernetes_tags="v1.36.2 v1.35.2"
mkdir -p "$images"

image registry.k8s.io/pause local busybox '["/bin/sleep", "2147483647"]'
image docker.io/library/busybox 1.37.0-musl busybox null
image docker.io/rclone/rclone 1.75.0 alpine '["rclone"]' "$SANDBOX_CACHE/rclone/bin/rclone=/usr/local/bin/rclone"
image registry.k8s.io/etcd "3.6.17-0 3.6.8-0 3.6.6-0" distroless null \
    "$bin/etcd=/usr/local/bin/etcd" "$bin/etcdctl=/usr/local/bin/etcdctl" "$bin/etcdutl=/usr/local/bin/etcdutl"
image registry.k8s.io/kubectl "$kubernetes_tags" go_runner '["/bin/kubectl"]' "$conda/kubectl=/bin/kubectl"
for name in kube-apiserver kube-controller-manager; do
    image "registry.k8s.io/$name" "$kubernetes_tags" go_runner '["/go-runner"]' "$conda/$name=/usr/local/bin/$name"
done
# Karmada's add-ons may not be installed, so this makes an image for each Karmada binary that it finds.
for release in $SANDBOX_KARMADA_RELEASES; do
    for file in "$SANDBOX_CACHE/karmada/$release"/bin/karmada-*; do
        [ -e "$file" ] || continue
        image "docker.io/karmada/${file##*/}" "$(karmada_tags "$release")" alpine null "$file=/bin/${file##*/}"
    done
done
# The Jobs and init containers of Karmada's Helm chart run in these two images.
if [ -e "$bin/cfssl" ]; then
    image docker.io/cfssl/cfssl latest alpine null /bin/bash=/bin/bash /usr/bin/curl=/usr/bin/curl \
        /usr/bin/openssl=/usr/bin/openssl /etc/ssl/openssl.cnf=/usr/lib/ssl/openssl.cnf \
        "$bin/cfssl=/usr/bin/cfssl" "$bin/cfssljson=/usr/bin/cfssljson"
    image docker.io/bitnamisecure/kubectl latest alpine null /bin/bash=/bin/bash "$conda/kubectl=/usr/bin/kubectl"
fi
