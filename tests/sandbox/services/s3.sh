#!/bin/bash
# Starts SeaweedFS outside the cluster, as http://s3.sandbox.test:8333. It accepts only the access keys in s3.json.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/once.sh"
claim_service s3

# Each bucket uses several of SeaweedFS's volumes, so the flags allow many small volumes.
start_service outside "$SANDBOX_CACHE/seaweedfs/bin/weed" server -dir=. -ip="$SANDBOX_INTERNET_IP" \
    -master.telemetry=false -master.volumeSizeLimitMB=64 -volume.max=2000 -s3 -s3.port=8333 -s3.config="$here/s3.json"
await_service /bin/busybox wget -q -O /dev/null http://s3.sandbox.test:8333/healthz
