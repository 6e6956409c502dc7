#!/bin/bash
# Installs what the sandbox runs into its cache: Debian and conda-forge packages, and Go programs built from source.
# Usage: tools.sh [STEP...]. Without arguments it runs every step, or with SANDBOX_TOOLS=core or SANDBOX_TOOLS=demo only
# the steps that the core tests or the demo need. A step that ends in @RELEASE builds that release of Karmada. A step
# that succeeds leaves a marker in the cache's done/ folder, and is skipped from then on.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/paths.sh"
bin=$SANDBOX_CACHE/bin
# The compiler is faster without debug information, which the linker drops anyway, and with fewer garbage collections.
export CGO_ENABLED=0 GOFLAGS="-mod=mod -gcflags=all=-dwarf=false" GOWORK=off GOGC=400

karmada_module=github.com/karmada-io/karmada
read -r current earlier <<<"$SANDBOX_KARMADA_RELEASES"
demo_steps=(packages rclone authority etcd node_host "karmada@$current" pulumi_cli kubernetes_provider tls_and_random)
core_steps=("${demo_steps[@]}" actionlint "karmadactl@$current" "karmada_addons@$current"
    "karmada@$earlier" "karmada_addons@$earlier")
all_steps=("${core_steps[@]}" traefik gateway_api seaweedfs yaml_host prometheus cert_manager
    "karmadactl@$earlier" "operator@$current" "helm@$current")

# Usage: need PROGRAM ADVICE
need() {
    command -v "$1" >/dev/null && return
    echo "The sandbox needs $1: $2" >&2
    return 1
}

check_installers() {
    local missing=0
    need go "install Go 1.26.7 or later" || missing=1
    need micromamba "install it and put it on PATH" || missing=1
    return $missing
}

# Debian's packages can be removed while the cache stays, so every run checks them instead of trusting a marker.
system_packages() {
    local package missing=()
    need apt-get "use Debian 12 or later, or a derivative"
    for package in runc containerd containernetworking-plugins iptables conntrack iproute2 procps \
        busybox-static libcap2-bin openssl curl jq; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' $package 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "$(date +%T) installing ${missing[*]}"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}" >/dev/null
}

# Usage: conda_environment FOLDER PACKAGE...
conda_environment() { micromamba create -y -q -p "$SANDBOX_CACHE/$1" -c conda-forge "${@:2}"; }

go_module() { [ -f go.mod ] || go mod init "$1"; }

# Usage: go_program NAME PACKAGE@VERSION [LDFLAGS]
go_program() {
    go get -tool "$2"
    go build -ldflags "-s -w ${3:-}" -o "$bin/$1" "${2%@*}"
}

# Karmada 1.18 is built with this tag. Without it, a component crashes when it calls a scheduler estimator.
karmada_1_18_flags() { GOFLAGS+=" -tags=kubernetes_protomessage_one_more_release"; }

# Builds programs of Karmada's module, each named as in its image. Usage: karmada_programs RELEASE NAME=PACKAGE...
karmada_programs() {
    local release=$1 bin=$SANDBOX_CACHE/karmada/$1/bin program
    mkdir -p "../karmada@$release"
    cd "../karmada@$release"
    go_module sandbox/karmada
    if [[ $release == v1.18.* ]]; then karmada_1_18_flags; fi
    for program in "${@:2}"; do go_program "${program%=*}" "$karmada_module/${program#*=}@$release"; done
}

# Copies folders of the module that karmada_programs has just built from. Usage: karmada_sources RELEASE FOLDER...
karmada_sources() {
    local copy=$SANDBOX_CACHE/karmada/$1/source
    mkdir -p "$copy"
    (cd "$(go list -m -f '{{.Dir}}' $karmada_module)" && cp -r --parents --no-preserve=mode "${@:2}" "$copy")
}

# Writes a Pulumi plugin that serves the Terraform provider of the same name. Usage: bridged_plugin NAME SDK_VERSION
bridged_plugin() {
    local real wrapper=$SANDBOX_CACHE/terraform/$1/terraform-provider-$1
    real=$(find "$SANDBOX_CACHE/env/plugins" -type f -name "terraform-provider-$1*" -print -quit)
    mkdir -p "$(dirname "$wrapper")"
    # Pulumi kills its plugins. Without --pdeathsig, the Terraform provider that a plugin started would keep running.
    printf '#!/bin/sh\nexec setpriv --pdeathsig KILL "%s" "$@"\n' "$real" >"$wrapper"
    printf '#!/bin/sh\nPLUGIN_NAME=%s PLUGIN_VERSION=%s TERRAFORM_PROVIDER="%s" exec "%s" "$@"\n' \
        "$1" "$2" "$wrapper" "$bin/bridged-provider" >"$bin/pulumi-resource-$1"
    chmod +x "$wrapper" "$bin/pulumi-resource-$1"
}

install_packages() {
    conda_environment env nodejs=22 coredns \
        kubernetes-server=1.34.3 kubernetes-node=1.34.3 kubernetes-client=1.34.3 \
        terraform-provider-tls=4.3.0 terraform-provider-random=3.9.0
}

install_rclone() { conda_environment rclone rclone=1.73.3; }

install_traefik() { conda_environment traefik traefik=3.7.1; }

# SeaweedFS 4.18 keeps a whole core busy while it is idle (seaweedfs/seaweedfs#9007), which slows every later test.
install_seaweedfs() { conda_environment seaweedfs seaweedfs=4.09; }

# Creates the CA that the sandbox's images trust in place of the public CAs.
install_authority() {
    mkdir -p "$SANDBOX_CACHE/authority"
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 3650 -subj "/CN=Sandbox CA" \
        -keyout "$SANDBOX_CACHE/authority/ca.key" -out "$SANDBOX_CACHE/authority/ca.crt"
}

install_etcd() {
    go_module sandbox/etcd
    go_program etcd go.etcd.io/etcd/server/v3@v3.6.17
    go_program etcdctl go.etcd.io/etcd/etcdctl/v3@v3.6.17
    go_program etcdutl go.etcd.io/etcd/etcdutl/v3@v3.6.17
}

# Version 3.67 of Pulumi's Node language host passes a program's calls to the engine through a proxy. That proxy does
# not know resource hooks, although every supported Pulumi release has them. So `sed` changes one argument, to give the
# program the engine's own address.
install_node_host() {
    local package=github.com/pulumi/pulumi/sdk/v3/nodejs/cmd/pulumi-language-nodejs
    go_module sandbox/nodejs
    go get "$package@v3.67.1"
    install -m 644 "$(go list -f '{{.Dir}}' $package)"/{main,proxy,proxy_unix}.go .
    sed -i 's/fmt.Sprintf("127.0.0.1:%d", handle.Port), pipes/req.GetMonitorAddress(), pipes/' main.go
    go build -ldflags "-s -w" -o "$bin/pulumi-language-nodejs" .
}

install_karmada() {
    karmada_programs "$1" karmada-controller-manager=cmd/controller-manager karmada-scheduler=cmd/scheduler \
        karmada-webhook=cmd/webhook karmada-aggregated-apiserver=cmd/aggregated-apiserver
    karmada_sources "$1" artifacts/deploy charts/karmada cmd/webhook
    # A release's download is this folder of the chart, under the name crds.
    cd "$SANDBOX_CACHE/karmada/$1"
    tar -czf crds.tar.gz -C source/charts/karmada --transform 's/^_crds/crds/' _crds
}

install_karmadactl() { karmada_programs "$1" karmadactl=cmd/karmadactl; }

install_karmada_addons() {
    karmada_programs "$1" karmada-agent=cmd/agent karmada-descheduler=cmd/descheduler karmada-search=cmd/karmada-search \
        karmada-metrics-adapter=cmd/metrics-adapter karmada-scheduler-estimator=cmd/scheduler-estimator
}

# Kubernetes accepts a CRD in a k8s.io group only if it has the annotation api-approved.kubernetes.io.
install_gateway_api() {
    go_module sandbox/gateway
    go get -tool sigs.k8s.io/controller-tools/cmd/controller-gen@v0.20.0
    go get sigs.k8s.io/gateway-api/apis/...@v1.5.1
    go tool controller-gen crd:maxDescLen=0 paths=sigs.k8s.io/gateway-api/apis/... output:crd:stdout |
        sed 's/^  annotations:$/&\n    api-approved.kubernetes.io: unapproved, generated for tests/' \
            >"$SANDBOX_CACHE/gateway-api.yaml"
}

install_pulumi_cli() {
    go_module sandbox/pulumi
    go_program pulumi github.com/pulumi/pulumi/pkg/v3/cmd/pulumi@v3.277.0 \
        "-X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=v3.277.0"
}

install_kubernetes_provider() {
    go_module sandbox/kubernetes
    cp "$here/plugins/kubernetes-provider.go" main.go
    go get github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/provider@v4.0.0-20260115033456-f47bc2d6f199
    go build -ldflags "-s -w" -o "$bin/pulumi-resource-kubernetes" .
}

install_yaml_host() {
    cd ../kubernetes_provider
    go_program pulumi-language-yaml github.com/pulumi/pulumi-yaml/cmd/pulumi-language-yaml@v1.25.0
}

# Prometheus's package is only unpacked, because installing it would start a service on the machine.
install_prometheus() {
    apt-get update -qq
    apt-get download prometheus
    dpkg-deb --extract prometheus_*.deb .
    cp usr/bin/prometheus "$bin"
}

install_cert_manager() {
    local module=github.com/cert-manager/cert-manager karmada_go_mod replacements
    # Go lets a module import cert-manager's internal packages only if its path starts with cert-manager's.
    go_module $module/sandbox
    # With the same library versions and flags as Karmada 1.18, Go finds the Kubernetes libraries in its build cache.
    karmada_1_18_flags
    karmada_go_mod=$(go list -m -f '{{.GoMod}}' "$karmada_module@v1.18.2")
    mapfile -t replacements < <(awk '/^\t/ && $2 ~ /^v/ { print "-replace=" $1 "=" $1 "@" $2 }' "$karmada_go_mod")
    go mod edit "${replacements[@]}" -require $module@v1.20.2
    cp "$here/services/cert-manager.go" main.go
    go build -ldflags "-s -w" -o "$bin/cert-manager" .
    cat "$(go list -m -f '{{.Dir}}' $module)"/deploy/crds/*.yaml >"$SANDBOX_CACHE/cert-manager.yaml"
}

install_operator() {
    karmada_programs "$1" operator=operator/cmd/operator
    karmada_sources "$1" operator/config/crds
}

# Karmada's chart is part of its Go module. The library chart that it depends on is not, so common-chart stands in.
install_helm() {
    local chart=$SANDBOX_CACHE/karmada/$1/source/charts/karmada
    conda_environment helm kubernetes-helm=3.19.0
    ln -sf "$SANDBOX_CACHE/helm/bin/helm" "$bin/helm"
    # The chart's Jobs make their certificates with cfssl, and wait with curl.
    apt-get update -qq
    apt-get download golang-cfssl
    dpkg-deb --extract golang-cfssl_*.deb .
    cp usr/bin/cfssl usr/bin/cfssljson "$bin"
    mkdir -p "$chart/charts"
    cp -rT "$here/common-chart" "$chart/charts/common"
}

install_actionlint() { conda_environment actionlint actionlint; }

install_tls_and_random() {
    # Go lets a module import the bridge's internal packages only if its path starts with that of their parent folder.
    go_module github.com/pulumi/pulumi-terraform-bridge/v3/dynamic/sandbox
    go mod edit -replace \
        github.com/hashicorp/terraform-plugin-sdk/v2=github.com/pulumi/terraform-plugin-sdk/v2@v2.0.0-20250923233607-7f1981c8674a
    cp "$here/plugins/bridged-provider.go" main.go
    go get github.com/pulumi/pulumi-terraform-bridge/v3@v3.120.0
    go build -ldflags "-s -w" -o "$bin/bridged-provider" .
    bridged_plugin tls 5.6.1
    bridged_plugin random 4.21.6
}

# Each step runs in a process of its own, because bash ignores `set -e` inside a function whose status is tested.
if [[ ${1:-} == --step ]]; then
    mkdir -p "$SANDBOX_CACHE/modules/$2"
    cd "$SANDBOX_CACHE/modules/$2"
    "install_${2%@*}" "${2#*@}"
    exit
fi

mkdir -p "$SANDBOX_CACHE"/{bin,"done",log}
exec 9>"$SANDBOX_CACHE/tools.lock"
flock 9

if (($# == 0)); then
    case ${SANDBOX_TOOLS:-all} in
    all) set -- "${all_steps[@]}" ;;
    core) set -- "${core_steps[@]}" ;;
    demo) set -- "${demo_steps[@]}" ;;
    *)
        echo "SANDBOX_TOOLS must be all, core or demo, not $SANDBOX_TOOLS" >&2
        exit 1
        ;;
    esac
fi
pending=()
for step; do [ -e "$SANDBOX_CACHE/done/$step" ] || pending+=("$step"); done
if ((${#pending[@]})); then check_installers; fi
system_packages

for index in "${!pending[@]}"; do
    step=${pending[index]} log=$SANDBOX_CACHE/log/${pending[index]}.log
    echo "$(date +%T) installing $step ($((index + 1)) of ${#pending[@]})"
    if ! "$here/tools.sh" --step "$step" >"$log" 2>&1 9>&-; then
        tail -n 30 "$log" >&2
        echo "Installing $step failed. The whole log is $log" >&2
        exit 1
    fi
    touch "$SANDBOX_CACHE/done/$step"
done
