#!/bin/bash
# Starts Traefik on port 443 of the network namespace `edge`. It serves Ingresses of the class `nginx`, and TLSRoutes of
# the Gateway edge/edge.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/once.sh"
claim_service traefik

install_crds "$SANDBOX_CACHE/gateway-api.yaml"
kubectl apply --server-side --filename "$here/traefik.yaml"

start_service edge "$SANDBOX_CACHE/traefik/bin/traefik" \
    --global.checkNewVersion=false --log.level=INFO --log.noColor --entryPoints.tls.address=:443 \
    --providers.providersThrottleDuration=100ms \
    --providers.kubernetesIngressNGINX.publishStatusAddress="$SANDBOX_EDGE_IP" \
    --providers.kubernetesGateway.statusAddress.ip="$SANDBOX_EDGE_IP"
await_service kubectl --namespace edge wait gateway/edge --for=condition=Programmed --timeout 5s
