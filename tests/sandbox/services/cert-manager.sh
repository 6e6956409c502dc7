#!/bin/bash
# Installs cert-manager's CRDs in the host, and starts its controllers and its webhook outside the cluster.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/once.sh"
claim_service cert-manager
name=cert-manager.sandbox.test port=10250

# Usage: register_webhook KIND PATH OPERATIONS RESOURCE [NAMESPACE_REQUIREMENT]
register_webhook() {
    kubectl apply --server-side --filename - <<YAML
apiVersion: admissionregistration.k8s.io/v1
kind: $1
metadata: { name: cert-manager-webhook }
webhooks:
  - name: webhook.cert-manager.io
    admissionReviewVersions: [v1]
    sideEffects: None
    timeoutSeconds: 30
    clientConfig: { url: "https://$name:$port/$2", caBundle: "$(base64 --wrap 0 "$SANDBOX_CA")" }
    rules: [{ apiGroups: [cert-manager.io], apiVersions: [v1], operations: [$3], resources: ["$4"] }]
    namespaceSelector: { matchExpressions: [${5:-}] }
YAML
}

# The API server starts to call a webhook a moment after it is registered, so this waits for a refusal.
webhook_refuses_empty_issuer() {
    local issuer='{"apiVersion": "cert-manager.io/v1", "kind": "Issuer", "metadata": {"name": "empty"}, "spec": {}}'
    [[ $(kubectl create --dry-run=server --filename - <<<"$issuer" 2>&1) == *"denied the request"* ]]
}

install_crds "$SANDBOX_CACHE/cert-manager.yaml"
echo "$SANDBOX_INTERNET_IP $name" >>"$SANDBOX_HOSTS"
# The operations, resources and the label that switches validation off are the same as in cert-manager's Helm chart.
register_webhook MutatingWebhookConfiguration mutate CREATE certificaterequests
register_webhook ValidatingWebhookConfiguration validate "CREATE, UPDATE" "*/*" \
    '{ key: cert-manager.io/disable-validation, operator: NotIn, values: ["true"] }'

# The release server's certificate is valid for every name under sandbox.test.
start_service outside cert-manager --secure-port $port \
    --tls-cert-file "$SANDBOX_DIR/pki/trusted.crt" --tls-private-key-file "$SANDBOX_DIR/pki/trusted.key"
await_service webhook_refuses_empty_issuer
