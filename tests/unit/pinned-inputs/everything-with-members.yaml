KarmadaControlPlane karmada: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-admin: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-etcd-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-server: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-apiserver-etcd-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-apiserver-front-proxy-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-apiserver-server:
  inputs:
    dnsNames:
      - a.example
      - b.example
      - karmada-apiserver
      - karmada-apiserver.karmada-system
      - karmada-apiserver.karmada-system.svc
      - karmada-apiserver.karmada-system.svc.cluster.local
      - localhost
    ipAddresses: [ 127.0.0.1, ::1 ]
    privateKeyPem: "[secret]"
    subject: { commonName: system:karmada:apiserver }
  options:
    additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ]
    dependsOn: [ KarmadaControlPlane/Stash karmada-imports, KarmadaControlPlane/PrivateKey karmada-apiserver-server ]
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-controller-manager-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-descheduler-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:descheduler } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-descheduler-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-descheduler-estimator-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:descheduler } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-descheduler-estimator-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-estimator:
  inputs:
    dnsNames: [ "*.karmada-system.svc", "*.karmada-system.svc.cluster.local" ]
    ipAddresses: []
    privateKeyPem: "[secret]"
    subject: { commonName: system:karmada:estimator }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-estimator ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-etcd-member: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-kube-controller-manager-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-metrics-adapter-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:metrics-adapter } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-metrics-adapter-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-metrics-adapter-server:
  inputs:
    dnsNames:
      - karmada-metrics-adapter
      - karmada-metrics-adapter.karmada-system
      - karmada-metrics-adapter.karmada-system.svc
      - karmada-metrics-adapter.karmada-system.svc.cluster.local
      - localhost
    ipAddresses: [ 127.0.0.1, ::1 ]
    privateKeyPem: "[secret]"
    subject: { commonName: system:karmada:metrics-adapter }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-metrics-adapter-server ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-scheduler-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-scheduler-estimator-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:scheduler } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-scheduler-estimator-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-search-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:search } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-search-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-search-etcd-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:search } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-search-etcd-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-search-server:
  inputs:
    dnsNames: [ karmada-search, karmada-search.karmada-system, karmada-search.karmada-system.svc, karmada-search.karmada-system.svc.cluster.local, localhost ]
    ipAddresses: [ 127.0.0.1, ::1 ]
    privateKeyPem: "[secret]"
    subject: { commonName: system:karmada:search }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-search-server ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-webhook-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-webhook-server: as in defaults.yaml
KarmadaControlPlane/ConfigMap karmada-activate-manifests:
  inputs:
    apiVersion: v1
    data: { retention.json: "(3447 characters, 61e413e4bc8aa349)", trial-policy.json: "(251 characters, 1445b65f9260247c)" }
    immutable: true
    kind: ConfigMap
    metadata: { labels: { app.kubernetes.io/component: activate, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-apiserver-config:
  inputs:
    apiVersion: v1
    data: { audit-policy.json: "(675 characters, cf85cc399e30214f)" }
    immutable: true
    kind: ConfigMap
    metadata: { labels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-bootstrap-manifests:
  inputs:
    apiVersion: v1
    data:
      access.json: (13594 characters, 76cbe7f94b1f2ab1)
      aggregated-apiserver.json: (681 characters, be6003d09137b78d)
      metrics-adapter.json: (1424 characters, 15319731d93702cf)
      search.json: (609 characters, 68b5eee0e36a5d48)
      webhooks.json: (10621 characters, 93ff5d39ee2a3e53)
    immutable: true
    kind: ConfigMap
    metadata: { labels: { app.kubernetes.io/component: bootstrap, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    dependsOn:
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-etcd-formed:
  inputs:
    apiVersion: v1
    data: { formed: "While this exists, no member starts an empty cluster, and no snapshot is restored." }
    kind: ConfigMap
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-etcd-formed
      namespace: karmada-system
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-etcd-restore
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-info:
  inputs:
    apiVersion: v1
    data:
      ca.crt: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
      endpoint: https://a.example:443
      internalEndpoint: https://karmada-apiserver.karmada-system.svc.cluster.local:5443
      serviceName: karmada-apiserver
      serviceNamespace: karmada-system
      servicePort: "5443"
      servicePortName: https
    kind: ConfigMap
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: info, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-info
      namespace: karmada-system
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig:
  inputs:
    apiVersion: v1
    data: { karmada.json: "(620 characters, 129cfc892807d7cc)" }
    immutable: true
    kind: ConfigMap
    metadata: { labels: { app.kubernetes.io/component: internal, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-record: as in defaults.yaml
KarmadaControlPlane/ConfigMap karmada-rewrite-done:
  inputs:
    apiVersion: v1
    data: { change: 0123456789abcdef, keys: 0123456789abcdef }
    kind: ConfigMap
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: rewrite, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-rewrite-done
      namespace: karmada-system
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-rewrite
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
      - KarmadaControlPlane/RandomId karmada-key-change
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-upgrade-check-passed:
  inputs:
    apiVersion: v1
    data: { "1.19": Stored objects are no longer checked for the values that this release of Karmada removed. }
    kind: ConfigMap
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: upgrade-check, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-upgrade-check-passed
      namespace: karmada-system
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMapPatch karmada-record-crds:
  inputs:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations: { karmada-pulumi/crds: the release archive of Karmada v1.19.2, karmada-pulumi/crds-committed-to: uid-karmada-record, pulumi.com/patchForce: "true" }
      name: karmada-record
      namespace: karmada-system
  options:
    deletedWith: KarmadaControlPlane/ConfigMap karmada-record
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:core/v1:ConfigMapPatch
KarmadaControlPlane/ConfigMapPatch karmada-record-etcd:
  inputs:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        karmada-pulumi/etcd-committed-to: uid-karmada-record
        karmada-pulumi/etcdClass: (default)
        karmada-pulumi/etcdReplicas: "1"
        karmada-pulumi/etcdSize: 10Gi
        karmada-pulumi/etcdSnapshot: old.db
        pulumi.com/patchForce: "true"
      name: karmada-record
      namespace: karmada-system
  options:
    deletedWith: KarmadaControlPlane/ConfigMap karmada-record
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:ConfigMapPatch
KarmadaControlPlane/ConfigMapPatch karmada-record-etcd-formed:
  inputs:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations: { karmada-pulumi/etcd-formed-committed-to: uid-karmada-record, karmada-pulumi/etcdFormed: "true", pulumi.com/patchForce: "true" }
      name: karmada-record
      namespace: karmada-system
  options:
    deletedWith: KarmadaControlPlane/ConfigMap karmada-record
    dependsOn:
      - KarmadaControlPlane/StatefulSet karmada-etcd
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:ConfigMapPatch
KarmadaControlPlane/ConfigMapPatch karmada-record-keys:
  inputs:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        karmada-pulumi/encryptionKeysStarted: key-e84417fefe897224
        karmada-pulumi/keyChangeStarted: 0123456789abcdef
        karmada-pulumi/keys-committed-to: uid-karmada-record
        karmada-pulumi/paused: "true"
        karmada-pulumi/rotationStarted: 1/Finish
        karmada-pulumi/schema: "2"
        pulumi.com/patchForce: "true"
      name: karmada-record
      namespace: karmada-system
  options:
    deletedWith: KarmadaControlPlane/ConfigMap karmada-record
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-key-change
  type: kubernetes:core/v1:ConfigMapPatch
KarmadaControlPlane/ConfigMapPatch karmada-record-versions:
  inputs:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        karmada-pulumi/encryptionKeys: key-e84417fefe897224
        karmada-pulumi/encrypts: everything
        karmada-pulumi/keyChange: 0123456789abcdef
        karmada-pulumi/kubernetesVersion: v1.36.2
        karmada-pulumi/rotation: 1/Finish
        karmada-pulumi/version: v1.19.2
        karmada-pulumi/versions-committed-to: uid-karmada-record
        pulumi.com/patchForce: "true"
      name: karmada-record
      namespace: karmada-system
  options:
    deletedWith: KarmadaControlPlane/ConfigMap karmada-record
    dependsOn:
      - KarmadaControlPlane/Deployment karmada-aggregated-apiserver
      - KarmadaControlPlane/Deployment karmada-apiserver
      - KarmadaControlPlane/Deployment karmada-controller-manager
      - KarmadaControlPlane/Deployment karmada-descheduler
      - KarmadaControlPlane/Deployment karmada-kube-controller-manager
      - KarmadaControlPlane/Deployment karmada-metrics-adapter
      - KarmadaControlPlane/Deployment karmada-scheduler
      - KarmadaControlPlane/Deployment karmada-search
      - KarmadaControlPlane/Deployment karmada-webhook
      - KarmadaControlPlane/StatefulSet karmada-etcd
      - KarmadaControlPlane/Job karmada-activate
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/Job karmada-etcd-resize
      - KarmadaControlPlane/Job karmada-rewrite
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMap karmada-rewrite-done
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
      - KarmadaControlPlane/RandomId karmada-key-change
  type: kubernetes:core/v1:ConfigMapPatch
KarmadaControlPlane/CronJob karmada-etcd-backup:
  inputs:
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 940609dc2f14b172, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: etcd-backup, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-etcd-backup
      namespace: karmada-system
    spec:
      concurrencyPolicy: Forbid
      failedJobsHistoryLimit: 3
      jobTemplate:
        spec:
          activeDeadlineSeconds: 3620
          backoffLimit: 0
          podFailurePolicy: { rules: [ { action: Ignore, onPodConditions: [ { status: "True", type: DisruptionTarget } ] } ] }
          template:
            metadata:
              annotations: { linkerd.io/inject: disabled }
              labels: { app.kubernetes.io/component: etcd-backup, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
            spec:
              automountServiceAccountToken: false
              containers:
                - command: [ /plane/tools/sh, -c, "(1960 characters, 6d653d0c0883a143)", upload ]
                  env:
                    - { name: PLANE_STORE, value: :s3:snapshots }
                    - { name: PLANE_FILE, value: /plane/work/snapshot.db }
                    - { name: PLANE_SERIES, value: karmada-system_karmada }
                    - { name: PLANE_OWNER, value: 89abcdef }
                    - { name: PLANE_KEEP, value: "12" }
                    - { name: PLANE_HOURS, value: "24" }
                    - { name: PLANE_DAYS, value: "8" }
                    - { name: PLANE_TIMEOUT, value: "3600" }
                    - { name: RCLONE_CONFIG, value: /dev/null }
                    - { name: RCLONE_S3_PROVIDER, value: AWS }
                    - { name: RCLONE_S3_ENV_AUTH, value: "true" }
                    - { name: RCLONE_S3_NO_CHECK_BUCKET, value: "true" }
                    - { name: RCLONE_IGNORE_CHECKSUM, value: "true" }
                    - { name: RCLONE_S3_USE_MULTIPART_ETAG, value: "false" }
                    - { name: AWS_ACCESS_KEY_ID, valueFrom: { secretKeyRef: { key: AWS_ACCESS_KEY_ID, name: karmada-etcd-backup-s3-generated } } }
                    - { name: AWS_SECRET_ACCESS_KEY, valueFrom: { secretKeyRef: { key: AWS_SECRET_ACCESS_KEY, name: karmada-etcd-backup-s3-generated } } }
                  image: docker.io/rclone/rclone:1.75.0
                  imagePullPolicy: IfNotPresent
                  name: upload
                  resources: { requests: { cpu: 20m, memory: 64Mi } }
                  securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
                  terminationMessagePolicy: FallbackToLogsOnError
                  volumeMounts: [ { mountPath: /plane/tools, name: plane-tools, readOnly: true }, { mountPath: /plane/work, name: plane-work } ]
              dnsPolicy: ClusterFirst
              enableServiceLinks: false
              initContainers:
                - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
                  image: docker.io/library/busybox:1.37.0-musl
                  imagePullPolicy: IfNotPresent
                  name: tools
                  resources: { requests: { cpu: 20m, memory: 64Mi } }
                  securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
                  terminationMessagePolicy: FallbackToLogsOnError
                  volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
                - command: [ /plane/tools/sh, -c, "(1425 characters, a52e5947416d5668)", snapshot ]
                  env:
                    - { name: PLANE_ETCD, value: karmada-etcd-client.karmada-system.svc.cluster.local:2379 }
                    - { name: PLANE_PKI, value: /plane/pki }
                    - { name: PLANE_FILE, value: /plane/work/snapshot.db }
                    - { name: PLANE_TIMEOUT, value: "3600" }
                  image: registry.k8s.io/etcd:3.6.17-0
                  imagePullPolicy: IfNotPresent
                  name: snapshot
                  resources: { requests: { cpu: 20m, memory: 64Mi } }
                  securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
                  terminationMessagePolicy: FallbackToLogsOnError
                  volumeMounts:
                    - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                    - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                    - { mountPath: /plane/work, name: plane-work }
              restartPolicy: Never
              securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
              terminationGracePeriodSeconds: 5
              volumes: [ { emptyDir: {}, name: plane-tools }, { name: plane-pki, secret: { secretName: karmada-etcd-pki } }, { emptyDir: {}, name: plane-work } ]
      schedule: "*/5 * * * *"
      successfulJobsHistoryLimit: 1
      suspend: true
      timeZone: Etc/UTC
  options:
    aliases: [ kubernetes:batch/v1beta1:CronJob, kubernetes:batch/v2alpha1:CronJob ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/StatefulSet karmada-etcd
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-backup-s3
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/RandomId karmada-identifier
    hideDiffs: [ "spec.jobTemplate.spec.template.spec.initContainers[*].command", "spec.jobTemplate.spec.template.spec.containers[*].command" ]
  type: kubernetes:batch/v1:CronJob
KarmadaControlPlane/CronJob karmada-etcd-defrag:
  inputs:
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: c011e52f095507da, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: etcd-defrag, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-etcd-defrag
      namespace: karmada-system
    spec:
      concurrencyPolicy: Forbid
      failedJobsHistoryLimit: 3
      jobTemplate:
        spec:
          activeDeadlineSeconds: 3620
          backoffLimit: 0
          podFailurePolicy: { rules: [ { action: Ignore, onPodConditions: [ { status: "True", type: DisruptionTarget } ] } ] }
          template:
            metadata:
              annotations: { linkerd.io/inject: disabled }
              labels: { app.kubernetes.io/component: etcd-defrag, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
            spec:
              automountServiceAccountToken: false
              containers:
                - command: [ /plane/tools/sh, -c, "(2580 characters, fddce8f865562265)", defragment ]
                  env:
                    - { name: PLANE_ETCD, value: karmada-etcd-client.karmada-system.svc.cluster.local:2379 }
                    - { name: PLANE_PKI, value: /plane/pki }
                    - { name: PLANE_TIMEOUT, value: "3600" }
                  image: registry.k8s.io/etcd:3.6.17-0
                  imagePullPolicy: IfNotPresent
                  name: defragment
                  resources: { requests: { cpu: 20m, memory: 64Mi } }
                  securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
                  terminationMessagePolicy: FallbackToLogsOnError
                  volumeMounts: [ { mountPath: /plane/tools, name: plane-tools, readOnly: true }, { mountPath: /plane/pki, name: plane-pki, readOnly: true } ]
              dnsPolicy: ClusterFirst
              enableServiceLinks: false
              initContainers:
                - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
                  image: docker.io/library/busybox:1.37.0-musl
                  imagePullPolicy: IfNotPresent
                  name: tools
                  resources: { requests: { cpu: 20m, memory: 64Mi } }
                  securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
                  terminationMessagePolicy: FallbackToLogsOnError
                  volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
              restartPolicy: Never
              securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
              terminationGracePeriodSeconds: 5
              volumes: [ { emptyDir: {}, name: plane-tools }, { name: plane-pki, secret: { secretName: karmada-etcd-pki } } ]
      schedule: 30 3 * * *
      successfulJobsHistoryLimit: 1
      timeZone: Etc/UTC
  options:
    aliases: [ kubernetes:batch/v1beta1:CronJob, kubernetes:batch/v2alpha1:CronJob ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/StatefulSet karmada-etcd
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    hideDiffs: [ "spec.jobTemplate.spec.template.spec.initContainers[*].command", "spec.jobTemplate.spec.template.spec.containers[*].command" ]
  type: kubernetes:batch/v1:CronJob
KarmadaControlPlane/Deployment karmada-aggregated-apiserver:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: f1203ec0ccd68747, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: aggregated-apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-aggregated-apiserver
      namespace: karmada-system
    spec:
      replicas: 1
      selector: { matchLabels: { app.kubernetes.io/component: aggregated-apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }, type: RollingUpdate }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels:
            app.kubernetes.io/component: aggregated-apiserver
            app.kubernetes.io/instance: karmada
            app.kubernetes.io/name: karmada
            sidecar.istio.io/inject: "false"
        spec:
          automountServiceAccountToken: false
          containers:
            - args:
                - --bind-address=0.0.0.0
                - --secure-port=7443
                - --kubeconfig=/plane/kubeconfig/karmada.json
                - --authentication-kubeconfig=/plane/kubeconfig/karmada.json
                - --authorization-kubeconfig=/plane/kubeconfig/karmada.json
                - --client-ca-file=/plane/pki/ca.crt
                - --requestheader-client-ca-file=/plane/pki/front-proxy-ca.crt
                - --requestheader-allowed-names=front-proxy-client
                - --tls-cert-file=/plane/pki/server.crt
                - --tls-private-key-file=/plane/pki/server.key
                - --tls-min-version=VersionTLS13
                - --encryption-provider-config=/plane/pki/encryption.json
                - --etcd-servers=https://karmada-etcd-client.karmada-system.svc.cluster.local:2379
                - --etcd-cafile=/plane/pki/etcd-ca.crt
                - --etcd-certfile=/plane/pki/etcd-client.crt
                - --etcd-keyfile=/plane/pki/etcd-client.key
                - --etcd-compaction-interval=5m
              command: [ /bin/karmada-aggregated-apiserver ]
              image: docker.io/karmada/karmada-aggregated-apiserver:v1.19.2
              imagePullPolicy: IfNotPresent
              lifecycle: { preStop: { sleep: { seconds: 3 } } }
              livenessProbe: { failureThreshold: 8, httpGet: { path: /livez, port: https, scheme: HTTPS }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: aggregated-apiserver
              ports: [ { containerPort: 7443, name: https, protocol: TCP } ]
              readinessProbe: { failureThreshold: 9, httpGet: { path: /readyz, port: https, scheme: HTTPS }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 100m, memory: 96Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true }, { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 100m, memory: 96Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
            - command: [ /plane/tools/sh, -c, "(1069 characters, 40c3f1c74a2e7f06)", wait ]
              env:
                - { name: PLANE_ADDRESSES, value: karmada-apiserver.karmada-system.svc.cluster.local:5443 }
                - { name: PLANE_PATHS, value: /api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
              image: registry.k8s.io/kubectl:v1.36.2
              imagePullPolicy: IfNotPresent
              name: wait
              resources: { requests: { cpu: 100m, memory: 96Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 6
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: aggregated-apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: aggregated-apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { name: plane-pki, secret: { secretName: karmada-aggregated-apiserver-pki-generated } }
            - { configMap: { name: karmada-internal-kubeconfig-generated }, name: plane-kubeconfig }
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-aggregated-apiserver-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Deployment karmada-apiserver:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: a881c44c7e18811a, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-apiserver
      namespace: karmada-system
    spec:
      replicas: 2
      selector: { matchLabels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }, type: RollingUpdate }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - args:
                - --bind-address=0.0.0.0
                - --secure-port=5443
                - --tls-cert-file=/plane/pki/server.crt
                - --tls-private-key-file=/plane/pki/server.key
                - --tls-min-version=VersionTLS13
                - --encryption-provider-config=/plane/pki/encryption.json
                - --oidc-issuer-url=https://login.example
                - --oidc-client-id=karmada
                - "--oidc-username-prefix=oidc:"
                - --oidc-groups-claim=groups
                - "--oidc-groups-prefix=oidc:"
                - --audit-policy-file=/plane/config/audit-policy.json
                - --audit-log-path=-
                - --enable-bootstrap-token-auth=true
                - --client-ca-file=/plane/pki/ca.crt
                - --service-account-key-file=/plane/pki/token.pub
                - --service-account-signing-key-file=/plane/pki/token.key
                - --proxy-client-cert-file=/plane/pki/front-proxy-client.crt
                - --proxy-client-key-file=/plane/pki/front-proxy-client.key
                - --requestheader-client-ca-file=/plane/pki/front-proxy-ca.crt
                - --requestheader-allowed-names=front-proxy-client
                - --requestheader-username-headers=X-Remote-User
                - --requestheader-group-headers=X-Remote-Group
                - --requestheader-extra-headers-prefix=X-Remote-Extra-
                - --endpoint-reconciler-type=none
                - --advertise-address=$(PLANE_POD_IP)
                - --shutdown-delay-duration=3s
                - --service-cluster-ip-range=10.96.0.0/12
                - --authorization-mode=Node,RBAC
                - --allow-privileged=true
                - --disable-admission-plugins=StorageObjectInUseProtection,ServiceAccount
                - --service-account-issuer=https://kubernetes.default.svc.cluster.local
                - --max-requests-inflight=1500
                - --max-mutating-requests-inflight=500
                - --shutdown-watch-termination-grace-period=2s
                - --profiling=false
                - --etcd-servers=https://karmada-etcd-client.karmada-system.svc.cluster.local:2379
                - --etcd-cafile=/plane/pki/etcd-ca.crt
                - --etcd-certfile=/plane/pki/etcd-client.crt
                - --etcd-keyfile=/plane/pki/etcd-client.key
                - --etcd-compaction-interval=5m
              command: [ /usr/local/bin/kube-apiserver ]
              env:
                - { name: PLANE_POD_IP, valueFrom: { fieldRef: { fieldPath: status.podIP } } }
                - { name: HTTP2_READ_IDLE_TIMEOUT_SECONDS, value: "2" }
                - { name: HTTP2_PING_TIMEOUT_SECONDS, value: "5" }
              image: registry.k8s.io/kube-apiserver:v1.36.2
              imagePullPolicy: IfNotPresent
              livenessProbe: { failureThreshold: 8, httpGet: { path: /livez, port: https, scheme: HTTPS }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: apiserver
              ports: [ { containerPort: 5443, name: https, protocol: TCP } ]
              readinessProbe: { failureThreshold: 9, httpGet: { path: /readyz?exclude=etcd&exclude=etcd-readiness, port: https, scheme: HTTPS }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 250m, memory: 512Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { add: [ NET_BIND_SERVICE ], drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true }, { mountPath: /plane/config, name: plane-config, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, "(1069 characters, 40c3f1c74a2e7f06)", wait ]
              env: [ { name: PLANE_ADDRESSES, value: karmada-etcd-client.karmada-system.svc.cluster.local:2379 } ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: wait
              resources: { requests: { cpu: 250m, memory: 512Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 13
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes:
            - { name: plane-pki, secret: { secretName: karmada-apiserver-pki-generated } }
            - { configMap: { name: karmada-apiserver-config-generated }, name: plane-config }
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-apiserver-config
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-apiserver-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Deployment karmada-controller-manager:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 69db0ee94e00cc1c, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-controller-manager
      namespace: karmada-system
    spec:
      replicas: 1
      selector: { matchLabels: { app.kubernetes.io/component: controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }, type: RollingUpdate }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - args:
                - --health-probe-bind-address=0.0.0.0:10357
                - --metrics-bind-address=0.0.0.0:8080
                - --kubeconfig=/plane/kubeconfig/karmada.json
                - --leader-elect=true
                - --leader-elect-resource-namespace=karmada-system
                - --controllers=binding,bindingStatus,cluster,clusterStatus,namespace,unifiedAuth
              command: [ /bin/karmada-controller-manager ]
              image: docker.io/karmada/karmada-controller-manager:v1.19.2
              imagePullPolicy: IfNotPresent
              livenessProbe: { failureThreshold: 8, httpGet: { path: /healthz, port: health, scheme: HTTP }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: controller-manager
              ports: [ { containerPort: 10357, name: health, protocol: TCP }, { containerPort: 8080, name: metrics, protocol: TCP } ]
              readinessProbe: { failureThreshold: 9, httpGet: { path: /healthz, port: health, scheme: HTTP }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 100m, memory: 128Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true }, { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true } ]
            - command: [ /plane/tools/sh, -c, "(1718 characters, 9983033ad6b4b073)", leaving-members ]
              env: [ { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }, { name: PLANE_ANNOTATION, value: karmada-pulumi/delete-workloads-on-leave } ]
              image: registry.k8s.io/kubectl:v1.36.2
              imagePullPolicy: IfNotPresent
              name: leaving-members
              resources: { requests: { cpu: 5m, memory: 32Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 100m, memory: 128Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
            - command: [ /plane/tools/sh, -c, "(1069 characters, 40c3f1c74a2e7f06)", wait ]
              env:
                - { name: PLANE_ADDRESSES, value: karmada-aggregated-apiserver.karmada-system.svc.cluster.local:443 karmada-webhook.karmada-system.svc.cluster.local:443 }
                - { name: PLANE_PATHS, value: /apis/cluster.karmada.io/v1alpha1/clusters?limit=1 }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
              image: registry.k8s.io/kubectl:v1.36.2
              imagePullPolicy: IfNotPresent
              name: wait
              resources: { requests: { cpu: 100m, memory: 128Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 10
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { name: plane-pki, secret: { secretName: karmada-controller-manager-pki-generated } }
            - { configMap: { name: karmada-internal-kubeconfig-generated }, name: plane-kubeconfig }
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-controller-manager-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Deployment karmada-descheduler:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 3c21de82017d9827, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: descheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-descheduler
      namespace: karmada-system
    spec:
      replicas: 1
      selector: { matchLabels: { app.kubernetes.io/component: descheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }, type: RollingUpdate }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: descheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - args:
                - --health-probe-bind-address=0.0.0.0:10358
                - --metrics-bind-address=0.0.0.0:8080
                - --kubeconfig=/plane/kubeconfig/karmada.json
                - --leader-elect=true
                - --leader-elect-resource-namespace=karmada-system
                - --scheduler-estimator-service-namespace=karmada-system
                - --scheduler-estimator-service-prefix=karmada-estimator
                - --scheduler-estimator-port=10352
                - --scheduler-estimator-ca-file=/plane/pki/estimator-ca.crt
                - --scheduler-estimator-cert-file=/plane/pki/estimator-client.crt
                - --scheduler-estimator-key-file=/plane/pki/estimator-client.key
              command: [ /bin/karmada-descheduler ]
              image: docker.io/karmada/karmada-descheduler:v1.19.2
              imagePullPolicy: IfNotPresent
              livenessProbe: { failureThreshold: 8, httpGet: { path: /healthz, port: health, scheme: HTTP }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: descheduler
              ports: [ { containerPort: 10358, name: health, protocol: TCP }, { containerPort: 8080, name: metrics, protocol: TCP } ]
              readinessProbe: { failureThreshold: 9, httpGet: { path: /healthz, port: health, scheme: HTTP }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 25m, memory: 48Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true }, { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 25m, memory: 48Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
            - command: [ /plane/tools/sh, -c, "(1069 characters, 40c3f1c74a2e7f06)", wait ]
              env:
                - { name: PLANE_ADDRESSES, value: karmada-aggregated-apiserver.karmada-system.svc.cluster.local:443 }
                - { name: PLANE_PATHS, value: /apis/cluster.karmada.io/v1alpha1/clusters?limit=1 }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
              image: registry.k8s.io/kubectl:v1.36.2
              imagePullPolicy: IfNotPresent
              name: wait
              resources: { requests: { cpu: 25m, memory: 48Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 10
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: descheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: descheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { name: plane-pki, secret: { secretName: karmada-descheduler-pki-generated } }
            - { configMap: { name: karmada-internal-kubeconfig-generated }, name: plane-kubeconfig }
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-descheduler-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Deployment karmada-kube-controller-manager:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: f2259223cff77575, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: kube-controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-kube-controller-manager
      namespace: karmada-system
    spec:
      replicas: 1
      selector: { matchLabels: { app.kubernetes.io/component: kube-controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }, type: RollingUpdate }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels:
            app.kubernetes.io/component: kube-controller-manager
            app.kubernetes.io/instance: karmada
            app.kubernetes.io/name: karmada
            sidecar.istio.io/inject: "false"
        spec:
          automountServiceAccountToken: false
          containers:
            - args:
                - --bind-address=0.0.0.0
                - --secure-port=10257
                - --kubeconfig=/plane/kubeconfig/karmada.json
                - --authentication-kubeconfig=/plane/kubeconfig/karmada.json
                - --authorization-kubeconfig=/plane/kubeconfig/karmada.json
                - --client-ca-file=/plane/pki/ca.crt
                - --requestheader-client-ca-file=/plane/pki/front-proxy-ca.crt
                - --requestheader-allowed-names=front-proxy-client
                - --root-ca-file=/plane/pki/ca.crt
                - --cluster-signing-cert-file=/plane/pki/ca.crt
                - --cluster-signing-key-file=/plane/pki/ca.key
                - --service-account-private-key-file=/plane/pki/token.key
                - --leader-elect=true
                - --use-service-account-credentials=true
                - --controllers=namespace,garbagecollector,serviceaccount-token,ttl-after-finished,bootstrapsigner,tokencleaner,csrcleaner,csrsigning,clusterrole-aggregation
                - --cluster-name=karmada
                - --profiling=false
              command: [ /usr/local/bin/kube-controller-manager ]
              image: registry.k8s.io/kube-controller-manager:v1.36.2
              imagePullPolicy: IfNotPresent
              livenessProbe: { failureThreshold: 8, httpGet: { path: /healthz, port: https, scheme: HTTPS }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: kube-controller-manager
              ports: [ { containerPort: 10257, name: https, protocol: TCP } ]
              readinessProbe: { failureThreshold: 9, httpGet: { path: /healthz, port: https, scheme: HTTPS }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 50m, memory: 96Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true }, { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, "(1069 characters, 40c3f1c74a2e7f06)", wait ]
              env: [ { name: PLANE_ADDRESSES, value: karmada-apiserver.karmada-system.svc.cluster.local:5443 } ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: wait
              resources: { requests: { cpu: 50m, memory: 96Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 10
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: kube-controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: kube-controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes:
            - { name: plane-pki, secret: { secretName: karmada-kube-controller-manager-pki-generated } }
            - { configMap: { name: karmada-internal-kubeconfig-generated }, name: plane-kubeconfig }
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-kube-controller-manager-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Deployment karmada-metrics-adapter:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 7d56584640850e86, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-metrics-adapter
      namespace: karmada-system
    spec:
      replicas: 1
      selector: { matchLabels: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }, type: RollingUpdate }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - args:
                - --bind-address=0.0.0.0
                - --secure-port=7445
                - --metrics-bind-address=0.0.0.0:8080
                - --kubeconfig=/plane/kubeconfig/karmada.json
                - --authentication-kubeconfig=/plane/kubeconfig/karmada.json
                - --authorization-kubeconfig=/plane/kubeconfig/karmada.json
                - --client-ca-file=/plane/pki/ca.crt
                - --requestheader-client-ca-file=/plane/pki/front-proxy-ca.crt
                - --requestheader-allowed-names=front-proxy-client
                - --tls-cert-file=/plane/pki/server.crt
                - --tls-private-key-file=/plane/pki/server.key
                - --tls-min-version=VersionTLS13
              command: [ /bin/karmada-metrics-adapter ]
              image: docker.io/karmada/karmada-metrics-adapter:v1.19.2
              imagePullPolicy: IfNotPresent
              lifecycle: { preStop: { sleep: { seconds: 3 } } }
              livenessProbe: { failureThreshold: 8, httpGet: { path: /healthz, port: https, scheme: HTTPS }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: metrics-adapter
              ports: [ { containerPort: 7445, name: https, protocol: TCP }, { containerPort: 8080, name: metrics, protocol: TCP } ]
              readinessProbe: { failureThreshold: 9, httpGet: { path: /readyz, port: https, scheme: HTTPS }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 50m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true }, { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 50m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
            - command: [ /plane/tools/sh, -c, "(1069 characters, 40c3f1c74a2e7f06)", wait ]
              env:
                - { name: PLANE_ADDRESSES, value: karmada-aggregated-apiserver.karmada-system.svc.cluster.local:443 }
                - { name: PLANE_PATHS, value: /api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication /apis/cluster.karmada.io/v1alpha1/clusters?limit=1 }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
              image: registry.k8s.io/kubectl:v1.36.2
              imagePullPolicy: IfNotPresent
              name: wait
              resources: { requests: { cpu: 50m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 6
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { name: plane-pki, secret: { secretName: karmada-metrics-adapter-pki-generated } }
            - { configMap: { name: karmada-internal-kubeconfig-generated }, name: plane-kubeconfig }
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-metrics-adapter-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Deployment karmada-scheduler:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 151c4198aaf712ef, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: scheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-scheduler
      namespace: karmada-system
    spec:
      replicas: 1
      selector: { matchLabels: { app.kubernetes.io/component: scheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }, type: RollingUpdate }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: scheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - args:
                - --health-probe-bind-address=0.0.0.0:10351
                - --metrics-bind-address=0.0.0.0:8080
                - --kubeconfig=/plane/kubeconfig/karmada.json
                - --leader-elect=true
                - --leader-elect-resource-namespace=karmada-system
                - --enable-empty-workload-propagation=true
                - --enable-scheduler-estimator=true
                - --scheduler-estimator-service-namespace=karmada-system
                - --scheduler-estimator-service-prefix=karmada-estimator
                - --scheduler-estimator-port=10352
                - --scheduler-estimator-ca-file=/plane/pki/estimator-ca.crt
                - --scheduler-estimator-cert-file=/plane/pki/estimator-client.crt
                - --scheduler-estimator-key-file=/plane/pki/estimator-client.key
              command: [ /bin/karmada-scheduler ]
              image: docker.io/karmada/karmada-scheduler:v1.19.2
              imagePullPolicy: IfNotPresent
              livenessProbe: { failureThreshold: 8, httpGet: { path: /healthz, port: health, scheme: HTTP }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: scheduler
              ports: [ { containerPort: 10351, name: health, protocol: TCP }, { containerPort: 8080, name: metrics, protocol: TCP } ]
              readinessProbe: { failureThreshold: 9, httpGet: { path: /healthz, port: health, scheme: HTTP }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 50m, memory: 48Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true }, { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 50m, memory: 48Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
            - command: [ /plane/tools/sh, -c, "(1069 characters, 40c3f1c74a2e7f06)", wait ]
              env:
                - { name: PLANE_ADDRESSES, value: karmada-aggregated-apiserver.karmada-system.svc.cluster.local:443 }
                - { name: PLANE_PATHS, value: /apis/cluster.karmada.io/v1alpha1/clusters?limit=1 }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
              image: registry.k8s.io/kubectl:v1.36.2
              imagePullPolicy: IfNotPresent
              name: wait
              resources: { requests: { cpu: 50m, memory: 48Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 10
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: scheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: scheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { name: plane-pki, secret: { secretName: karmada-scheduler-pki-generated } }
            - { configMap: { name: karmada-internal-kubeconfig-generated }, name: plane-kubeconfig }
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-scheduler-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Deployment karmada-search:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 9f2f29bad4d1c517, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: search, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-search
      namespace: karmada-system
    spec:
      replicas: 1
      selector: { matchLabels: { app.kubernetes.io/component: search, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }, type: RollingUpdate }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: search, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - args:
                - --bind-address=0.0.0.0
                - --secure-port=7444
                - --kubeconfig=/plane/kubeconfig/karmada.json
                - --authentication-kubeconfig=/plane/kubeconfig/karmada.json
                - --authorization-kubeconfig=/plane/kubeconfig/karmada.json
                - --client-ca-file=/plane/pki/ca.crt
                - --requestheader-client-ca-file=/plane/pki/front-proxy-ca.crt
                - --requestheader-allowed-names=front-proxy-client
                - --tls-cert-file=/plane/pki/server.crt
                - --tls-private-key-file=/plane/pki/server.key
                - --tls-min-version=VersionTLS13
                - --shutdown-delay-duration=3s
                - --shutdown-watch-termination-grace-period=2s
                - --etcd-servers=https://karmada-etcd-client.karmada-system.svc.cluster.local:2379
                - --etcd-cafile=/plane/pki/etcd-ca.crt
                - --etcd-certfile=/plane/pki/etcd-client.crt
                - --etcd-keyfile=/plane/pki/etcd-client.key
                - --etcd-compaction-interval=5m
              command: [ /bin/karmada-search ]
              image: docker.io/karmada/karmada-search:v1.19.2
              imagePullPolicy: IfNotPresent
              livenessProbe: { failureThreshold: 8, httpGet: { path: /livez, port: https, scheme: HTTPS }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: search
              ports: [ { containerPort: 7444, name: https, protocol: TCP } ]
              readinessProbe: { failureThreshold: 9, httpGet: { path: /readyz, port: https, scheme: HTTPS }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 50m, memory: 96Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true }, { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 50m, memory: 96Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
            - command: [ /plane/tools/sh, -c, "(1069 characters, 40c3f1c74a2e7f06)", wait ]
              env:
                - { name: PLANE_ADDRESSES, value: karmada-aggregated-apiserver.karmada-system.svc.cluster.local:443 }
                - { name: PLANE_PATHS, value: /api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication /apis/cluster.karmada.io/v1alpha1/clusters?limit=1 }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
              image: registry.k8s.io/kubectl:v1.36.2
              imagePullPolicy: IfNotPresent
              name: wait
              resources: { requests: { cpu: 50m, memory: 96Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 8
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: search, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: search, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { name: plane-pki, secret: { secretName: karmada-search-pki-generated } }
            - { configMap: { name: karmada-internal-kubeconfig-generated }, name: plane-kubeconfig }
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-search-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Deployment karmada-webhook:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 0991053abb949798, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-webhook
      namespace: karmada-system
    spec:
      replicas: 1
      selector: { matchLabels: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }, type: RollingUpdate }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - args:
                - --bind-address=0.0.0.0
                - --secure-port=8443
                - --health-probe-bind-address=0
                - --metrics-bind-address=0.0.0.0:8080
                - --kubeconfig=/plane/kubeconfig/karmada.json
                - --cert-dir=/plane/pki
                - --tls-cert-file-name=server.crt
                - --tls-private-key-file-name=server.key
                - --tls-min-version=1.3
              command: [ /bin/karmada-webhook ]
              image: docker.io/karmada/karmada-webhook:v1.19.2
              imagePullPolicy: IfNotPresent
              lifecycle: { preStop: { sleep: { seconds: 3 } } }
              livenessProbe: { failureThreshold: 8, httpGet: { path: /readyz/, port: https, scheme: HTTPS }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: webhook
              ports: [ { containerPort: 8443, name: https, protocol: TCP }, { containerPort: 8080, name: metrics, protocol: TCP } ]
              readinessProbe: { failureThreshold: 9, httpGet: { path: /readyz/, port: https, scheme: HTTPS }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 100m, memory: 48Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true }, { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, "(1069 characters, 40c3f1c74a2e7f06)", wait ]
              env: [ { name: PLANE_ADDRESSES, value: karmada-apiserver.karmada-system.svc.cluster.local:5443 } ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: wait
              resources: { requests: { cpu: 100m, memory: 48Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 13
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes:
            - { name: plane-pki, secret: { secretName: karmada-webhook-pki-generated } }
            - { configMap: { name: karmada-internal-kubeconfig-generated }, name: plane-kubeconfig }
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-webhook-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Ingress karmada-apiserver:
  inputs:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      annotations:
        haproxy-ingress.github.io/ssl-passthrough: "true"
        haproxy.org/ssl-passthrough: "true"
        ingress.cilium.io/tls-passthrough: enabled
        karmada-pulumi/owner: karmada-0123456789abcdef
        karmada-pulumi/spec-digest: 568128e2eb90be33
        nginx.ingress.kubernetes.io/ssl-passthrough: "true"
        pulumi.com/patchForce: "true"
        pulumi.com/skipAwait: "true"
      labels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-apiserver
      namespace: karmada-system
    spec: { rules: [ { host: a.example, http: { paths: [ { backend: { service: { name: karmada-apiserver, port: { name: https } } }, path: /, pathType: Prefix } ] } } ] }
  options:
    aliases: [ kubernetes:extensions/v1beta1:Ingress, kubernetes:networking.k8s.io/v1beta1:Ingress ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:networking.k8s.io/v1:Ingress
KarmadaControlPlane/Job karmada-activate:
  inputs:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations: { karmada-pulumi/spec-digest: 8284c01e627f34de, pulumi.com/replaceUnready: "true" }
      labels: { app.kubernetes.io/component: activate, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
    spec:
      activeDeadlineSeconds: 620
      backoffLimit: 0
      podFailurePolicy: { rules: [ { action: Ignore, onPodConditions: [ { status: "True", type: DisruptionTarget } ] } ] }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: activate, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - command: [ /plane/tools/sh, -c, "(3553 characters, 5c9ed4229c50e551)", activate ]
              env:
                - { name: PLANE_API, value: karmada-apiserver.karmada-system.svc.cluster.local:5443 }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
                - { name: PLANE_CA, value: /plane/pki/ca.crt }
                - { name: PLANE_MANIFESTS, value: /plane/manifests }
                - { name: PLANE_WORK, value: /plane/work }
                - { name: PLANE_BOOTSTRAP, value: 26193ce1fa856a02 }
                - { name: PLANE_SERVICES, value: "(178 characters, d3d6d4699f2a5cd6)" }
                - name: PLANE_APIS
                  value: v1alpha1.cluster.karmada.io v1alpha1.search.karmada.io v1beta1.metrics.k8s.io v1beta1.custom.metrics.k8s.io v1beta2.custom.metrics.k8s.io
                - name: PLANE_LEASES
                  value: kube-system/kube-controller-manager karmada-system/karmada-controller-manager karmada-system/karmada-scheduler karmada-system/karmada-descheduler
                - { name: PLANE_CLUSTERS, value: /apis/cluster.karmada.io/v1alpha1/clusters?limit=1 }
                - { name: PLANE_UNWANTED_TAINT, value: karmada-pulumi/member-down }
                - { name: PLANE_SECRET_MANIFEST, value: /plane/secrets/objects.json }
                - { name: PLANE_SWITCHED_OFF, value: "(171 characters, a671a9486a939a98)" }
                - name: PLANE_REMOVABLE_KINDS
                  value: apiservices,services,clusterrolebindings,clusterroles,rolebindings,roles,secrets,configmaps,clustertaintpolicies.policy.karmada.io
                - { name: PLANE_TIMEOUT, value: "600" }
              image: registry.k8s.io/kubectl:v1.36.2
              imagePullPolicy: IfNotPresent
              name: activate
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
                - { mountPath: /plane/manifests, name: plane-manifests, readOnly: true }
                - { mountPath: /plane/work, name: plane-work }
                - { mountPath: /plane/secrets, name: plane-secrets, readOnly: true }
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
          restartPolicy: Never
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 5
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { name: plane-pki, secret: { secretName: karmada-admin-pki-generated } }
            - { configMap: { name: karmada-internal-kubeconfig-generated }, name: plane-kubeconfig }
            - { configMap: { name: karmada-activate-manifests-generated }, name: plane-manifests }
            - { emptyDir: {}, name: plane-work }
            - { name: plane-secrets, secret: { secretName: karmada-activate-secrets-generated } }
  options:
    customTimeouts: 640s 640s
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-activate-manifests
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-activate-secrets
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
      - KarmadaControlPlane/SelfSignedCert karmada-front-proxy-ca
    hideDiffs: [ "spec.template.spec.initContainers[*].command", "spec.template.spec.containers[*].command" ]
    ignoreChanges: [ spec ]
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/spec-digest"]' ]
  type: kubernetes:batch/v1:Job
KarmadaControlPlane/Job karmada-bootstrap:
  inputs:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations: { karmada-pulumi/spec-digest: 99e248678fceb9c0, pulumi.com/replaceUnready: "true" }
      labels: { app.kubernetes.io/component: bootstrap, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
    spec:
      activeDeadlineSeconds: 620
      backoffLimit: 0
      podFailurePolicy: { rules: [ { action: Ignore, onPodConditions: [ { status: "True", type: DisruptionTarget } ] } ] }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: bootstrap, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - command: [ /plane/tools/sh, -c, "(4789 characters, 49feb5dbdc7a90f9)", apply ]
              env:
                - { name: PLANE_API, value: karmada-apiserver.karmada-system.svc.cluster.local:5443 }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
                - { name: PLANE_CA, value: /plane/pki/ca.crt }
                - { name: PLANE_MANIFESTS, value: /plane/manifests }
                - { name: PLANE_WORK, value: /plane/work }
                - { name: PLANE_SOURCE, value: source0ce5fc8ec23c5624 }
                - { name: PLANE_CREATED, value: "" }
                - { name: PLANE_NAMESPACE, value: karmada-system }
                - { name: PLANE_SERVERS, value: "(222 characters, 7a9ba0d5d1d83877)" }
                - { name: PLANE_TIMEOUT, value: "600" }
              image: registry.k8s.io/kubectl:v1.36.2
              imagePullPolicy: IfNotPresent
              name: apply
              resources: { requests: { cpu: 150m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
                - { mountPath: /plane/manifests, name: plane-manifests, readOnly: true }
                - { mountPath: /plane/work, name: plane-work }
            - command: [ /plane/tools/sh, -c, "(1440 characters, dfb3053180af3bbd)", download ]
              env:
                - { name: PLANE_WORK, value: /plane/work }
                - { name: PLANE_URL, value: https://github.com/karmada-io/karmada/releases/download/v1.19.2/crds.tar.gz }
                - { name: PLANE_TIMEOUT, value: "600" }
              image: docker.io/rclone/rclone:1.75.0
              imagePullPolicy: IfNotPresent
              name: download
              resources: { requests: { cpu: 150m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools, readOnly: true }, { mountPath: /plane/work, name: plane-work } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 150m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
          restartPolicy: Never
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 5
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { name: plane-pki, secret: { secretName: karmada-admin-pki-generated } }
            - { configMap: { name: karmada-internal-kubeconfig-generated }, name: plane-kubeconfig }
            - { configMap: { name: karmada-bootstrap-manifests-generated }, name: plane-manifests }
            - { emptyDir: {}, name: plane-work }
  options:
    customTimeouts: 640s 640s
    dependsOn:
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-bootstrap-manifests
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
      - KarmadaControlPlane/SelfSignedCert karmada-front-proxy-ca
    hideDiffs: [ "spec.template.spec.initContainers[*].command", "spec.template.spec.containers[*].command" ]
    ignoreChanges: [ spec ]
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/spec-digest"]' ]
  type: kubernetes:batch/v1:Job
KarmadaControlPlane/Job karmada-etcd-resize:
  inputs:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations: { karmada-pulumi/spec-digest: 0f6b3789be85f85d, pulumi.com/replaceUnready: "true" }
      labels: { app.kubernetes.io/component: etcd-resize, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
    spec:
      activeDeadlineSeconds: 620
      backoffLimit: 0
      podFailurePolicy: { rules: [ { action: Ignore, onPodConditions: [ { status: "True", type: DisruptionTarget } ] } ] }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: etcd-resize, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - command: [ /plane/tools/sh, -c, "(2195 characters, 12b358c2d2d82782)", resize ]
              env:
                - { name: PLANE_ETCD, value: karmada-etcd-client.karmada-system.svc.cluster.local:2379 }
                - { name: PLANE_PKI, value: /plane/pki }
                - { name: PLANE_REPLICAS, value: "1" }
                - { name: PLANE_SIZE_KEY, value: /karmada-pulumi/etcd-replicas/karmada-0123456789abcdef }
                - { name: PLANE_IDENTIFIER, value: karmada-0123456789abcdef }
                - { name: PLANE_RELEASE_KEYS, value: /karmada-pulumi/release/ }
                - { name: PLANE_VERSION, value: v1.19.2 }
                - { name: PLANE_KUBERNETES_VERSION, value: v1.36.2 }
                - { name: PLANE_TIMEOUT, value: "600" }
              image: registry.k8s.io/etcd:3.6.17-0
              imagePullPolicy: IfNotPresent
              name: resize
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools, readOnly: true }, { mountPath: /plane/pki, name: plane-pki, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
          restartPolicy: Never
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 5
          volumes: [ { emptyDir: {}, name: plane-tools }, { name: plane-pki, secret: { secretName: karmada-etcd-pki } } ]
  options:
    customTimeouts: 640s 640s
    dependsOn:
      - KarmadaControlPlane/StatefulSet karmada-etcd
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/RandomId karmada-identifier
    hideDiffs: [ "spec.template.spec.initContainers[*].command", "spec.template.spec.containers[*].command" ]
    ignoreChanges: [ spec ]
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/spec-digest"]' ]
  type: kubernetes:batch/v1:Job
KarmadaControlPlane/Job karmada-etcd-restore:
  inputs:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations: { karmada-pulumi/spec-digest: 6e0fe5a860ee355c, pulumi.com/replaceUnready: "true" }
      labels: { app.kubernetes.io/component: etcd-restore, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
    spec:
      activeDeadlineSeconds: 620
      backoffLimit: 0
      podFailurePolicy: { rules: [ { action: Ignore, onPodConditions: [ { status: "True", type: DisruptionTarget } ] } ] }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: etcd-restore, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          affinity:
            podAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        app.kubernetes.io/component: etcd
                        app.kubernetes.io/instance: karmada
                        app.kubernetes.io/name: karmada
                        statefulset.kubernetes.io/pod-name: karmada-etcd-0
                    topologyKey: kubernetes.io/hostname
                  weight: 100
          automountServiceAccountToken: false
          containers:
            - command: [ /plane/tools/sh, -c, "(2430 characters, 563ff172f3a4f662)", download ]
              env:
                - { name: PLANE_STORE, value: :s3:snapshots }
                - { name: PLANE_FILE, value: /plane/work/snapshot.db }
                - { name: PLANE_SNAPSHOT, value: old.db }
                - { name: PLANE_FORMED, value: /plane/formed/formed }
                - { name: PLANE_TIMEOUT, value: "600" }
                - { name: RCLONE_CONFIG, value: /dev/null }
                - { name: RCLONE_S3_PROVIDER, value: AWS }
                - { name: RCLONE_S3_ENV_AUTH, value: "true" }
                - { name: RCLONE_S3_NO_CHECK_BUCKET, value: "true" }
                - { name: RCLONE_IGNORE_CHECKSUM, value: "true" }
                - { name: RCLONE_S3_USE_MULTIPART_ETAG, value: "false" }
                - { name: AWS_ACCESS_KEY_ID, valueFrom: { secretKeyRef: { key: AWS_ACCESS_KEY_ID, name: karmada-etcd-restore-s3-generated } } }
                - { name: AWS_SECRET_ACCESS_KEY, valueFrom: { secretKeyRef: { key: AWS_SECRET_ACCESS_KEY, name: karmada-etcd-restore-s3-generated } } }
              image: docker.io/rclone/rclone:1.75.0
              imagePullPolicy: IfNotPresent
              name: download
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/work, name: plane-work }
                - { mountPath: /plane/formed, name: plane-formed, readOnly: true }
            - command: [ /plane/tools/sh, -c, "(6087 characters, 36d0b07a6914a7c6)", restore ]
              env:
                - { name: PLANE_SNAPSHOT, value: old.db }
                - { name: PLANE_FORMED, value: /plane/formed/formed }
                - { name: PLANE_FILE, value: /plane/work/snapshot.db }
                - { name: PLANE_DATA, value: /plane/data }
                - { name: PLANE_MEMBER, value: karmada-etcd-0 }
                - { name: PLANE_PEER_URL, value: https://karmada-etcd-0.karmada-etcd.karmada-system.svc.cluster.local:2380 }
                - { name: PLANE_READABLE_KEY, value: secretbox:v1:key-e84417fefe897224 }
                - { name: PLANE_RELEASE_KEYS, value: /karmada-pulumi/release/ }
                - { name: PLANE_VERSION, value: v1.19.2 }
                - { name: PLANE_KUBERNETES_VERSION, value: v1.36.2 }
                - { name: PLANE_REPLICA_KEYS, value: /karmada-pulumi/etcd-replicas/ }
                - { name: PLANE_REPORT, value: /dev/termination-log }
                - { name: PLANE_QUOTA, value: "2147483648" }
                - { name: PLANE_TIMEOUT, value: "600" }
              image: registry.k8s.io/etcd:3.6.17-0
              imagePullPolicy: IfNotPresent
              name: restore
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/work, name: plane-work }
                - { mountPath: /plane/formed, name: plane-formed, readOnly: true }
                - { mountPath: /plane/data, name: plane-data }
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
          restartPolicy: Never
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 5
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { emptyDir: {}, name: plane-work }
            - { configMap: { name: karmada-etcd-formed, optional: true }, name: plane-formed }
            - { name: plane-data, persistentVolumeClaim: { claimName: plane-data-karmada-etcd-0 } }
  options:
    customTimeouts: 640s 640s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-etcd-restore-s3
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    hideDiffs: [ "spec.template.spec.initContainers[*].command", "spec.template.spec.containers[*].command" ]
    ignoreChanges: [ spec ]
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/spec-digest"]' ]
  type: kubernetes:batch/v1:Job
KarmadaControlPlane/Job karmada-rewrite:
  inputs:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations: { karmada-pulumi/spec-digest: 92f7b2643c6dcacf, pulumi.com/replaceUnready: "true" }
      labels: { app.kubernetes.io/component: rewrite, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
    spec:
      activeDeadlineSeconds: 620
      backoffLimit: 0
      podFailurePolicy: { rules: [ { action: Ignore, onPodConditions: [ { status: "True", type: DisruptionTarget } ] } ] }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: rewrite, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - command: [ /plane/tools/sh, -c, "(2925 characters, cfb0540fbaf6b533)", rewrite ]
              env:
                - { name: PLANE_API, value: karmada-apiserver.karmada-system.svc.cluster.local:5443 }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
                - { name: PLANE_CA, value: /plane/pki/ca.crt }
                - { name: PLANE_WORK, value: /plane/work }
                - { name: PLANE_CHANGE, value: 0123456789abcdef }
                - { name: PLANE_DONE, value: /plane/done/change }
                - { name: PLANE_KEY_CHANGE, value: 0123456789abcdef }
                - { name: PLANE_KEYS_DONE, value: /plane/done/keys }
                - { name: PLANE_OLD_PODS_SECONDS, value: "13" }
                - { name: PLANE_TIMEOUT, value: "600" }
              image: registry.k8s.io/kubectl:v1.36.2
              imagePullPolicy: IfNotPresent
              name: rewrite
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
                - { mountPath: /plane/work, name: plane-work }
                - { mountPath: /plane/done, name: plane-done, readOnly: true }
            - command: [ /plane/tools/sh, -c, "(2473 characters, 16c9684edbcfccf9)", remove-replaced ]
              env:
                - { name: PLANE_ETCD, value: karmada-etcd-client.karmada-system.svc.cluster.local:2379 }
                - { name: PLANE_PKI, value: /plane/etcd-pki }
                - { name: PLANE_WORK, value: /plane/work }
                - { name: PLANE_TIMEOUT, value: "600" }
              image: registry.k8s.io/etcd:3.6.17-0
              imagePullPolicy: IfNotPresent
              name: remove-replaced
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/etcd-pki, name: plane-etcd-pki, readOnly: true }
                - { mountPath: /plane/work, name: plane-work }
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
          restartPolicy: Never
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 5
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { name: plane-pki, secret: { secretName: karmada-admin-pki-generated } }
            - { configMap: { name: karmada-internal-kubeconfig-generated }, name: plane-kubeconfig }
            - { emptyDir: {}, name: plane-work }
            - { configMap: { name: karmada-rewrite-done, optional: true }, name: plane-done }
            - { name: plane-etcd-pki, secret: { secretName: karmada-etcd-pki } }
  options:
    customTimeouts: 640s 640s
    dependsOn:
      - KarmadaControlPlane/Deployment karmada-aggregated-apiserver
      - KarmadaControlPlane/Deployment karmada-apiserver
      - KarmadaControlPlane/Job karmada-activate
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
      - KarmadaControlPlane/RandomId karmada-key-change
    hideDiffs: [ "spec.template.spec.initContainers[*].command", "spec.template.spec.containers[*].command" ]
    ignoreChanges: [ spec ]
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/spec-digest"]' ]
  type: kubernetes:batch/v1:Job
KarmadaControlPlane/Job karmada-upgrade-check:
  inputs:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations: { karmada-pulumi/spec-digest: 94fe79abbe6c78f5, pulumi.com/replaceUnready: "true" }
      labels: { app.kubernetes.io/component: upgrade-check, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
    spec:
      activeDeadlineSeconds: 620
      backoffLimit: 0
      podFailurePolicy: { rules: [ { action: Ignore, onPodConditions: [ { status: "True", type: DisruptionTarget } ] } ] }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: upgrade-check, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - command: [ /plane/tools/sh, -c, "(3113 characters, 899ffabb38ef0db0)", check ]
              env:
                - { name: PLANE_VERSION, value: v1.19.2 }
                - { name: PLANE_PLACES, value: "(794 characters, 022584910d6b52ad)" }
                - { name: PLANE_HOST, value: karmada-apiserver.karmada-system.svc.cluster.local }
                - { name: PLANE_PKI, value: /plane/pki }
                - { name: PLANE_PASSED, value: /plane/passed }
                - { name: PLANE_WORK, value: /plane/work }
                - { name: PLANE_TIMEOUT, value: "600" }
                - { name: PLANE_PORT, value: $(KARMADA_APISERVER_SERVICE_PORT) }
              image: registry.k8s.io/kubectl:v1.36.2
              imagePullPolicy: IfNotPresent
              name: check
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/passed, name: plane-passed, readOnly: true }
                - { mountPath: /plane/work, name: plane-work }
          dnsPolicy: ClusterFirst
          enableServiceLinks: true
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
          restartPolicy: Never
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 5
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { name: plane-pki, secret: { secretName: karmada-upgrade-check-pki-generated } }
            - { configMap: { name: karmada-upgrade-check-passed, optional: true }, name: plane-passed }
            - { emptyDir: {}, name: plane-work }
  options:
    customTimeouts: 640s 640s
    dependsOn:
      - KarmadaControlPlane/Deployment karmada-apiserver
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-upgrade-check-pki
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    hideDiffs: [ "spec.template.spec.initContainers[*].command", "spec.template.spec.containers[*].command" ]
    ignoreChanges: [ spec ]
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/spec-digest"]' ]
  type: kubernetes:batch/v1:Job
KarmadaControlPlane/LocallySignedCert karmada-admin: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-client: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-etcd-client: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-server: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-apiserver-etcd-client: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-apiserver-front-proxy-client: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-apiserver-server:
  inputs:
    allowedUses: [ digital_signature, server_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: (298 characters, cd699ba63123946d)
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-controller-manager-client: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-descheduler-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-descheduler-client","subject":{"commonName":"system:karmada:descheduler"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-descheduler-client
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-descheduler-estimator-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-estimator-ca","subject":{"commonName":"karmada-estimator"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-descheduler-estimator-client","subject":{"commonName":"system:karmada:descheduler"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/CertRequest karmada-descheduler-estimator-client
      - KarmadaControlPlane/PrivateKey karmada-estimator-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-estimator:
  inputs:
    allowedUses: [ digital_signature, server_auth ]
    caCertPem: '{"name":"karmada-estimator-ca","subject":{"commonName":"karmada-estimator"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-estimator","subject":{"commonName":"system:karmada:estimator"},"hosts":["*.karmada-system.svc","*.karmada-system.svc.cluster.local"]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/CertRequest karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-estimator-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-etcd-member: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-kube-controller-manager-client: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-metrics-adapter-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-metrics-adapter-client","subject":{"commonName":"system:karmada:metrics-adapter"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-metrics-adapter-client
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-metrics-adapter-server:
  inputs:
    allowedUses: [ digital_signature, server_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: (310 characters, e5b0fcd00ed28a4a)
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-metrics-adapter-server
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-scheduler-client: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-scheduler-estimator-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-estimator-ca","subject":{"commonName":"karmada-estimator"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-scheduler-estimator-client","subject":{"commonName":"system:karmada:scheduler"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/CertRequest karmada-scheduler-estimator-client
      - KarmadaControlPlane/PrivateKey karmada-estimator-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-search-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-search-client","subject":{"commonName":"system:karmada:search"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-search-client
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-search-etcd-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-etcd-ca","subject":{"commonName":"karmada-etcd"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-search-etcd-client","subject":{"commonName":"system:karmada:search"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/CertRequest karmada-search-etcd-client
      - KarmadaControlPlane/PrivateKey karmada-etcd-ca
      - KarmadaControlPlane/SelfSignedCert karmada-etcd-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-search-server:
  inputs:
    allowedUses: [ digital_signature, server_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: (256 characters, 0ae7476cfbef4c0a)
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-search-server
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-webhook-client: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-webhook-server: as in defaults.yaml
KarmadaControlPlane/NamespacePatch karmada-namespace: as in defaults.yaml
KarmadaControlPlane/NetworkPolicy karmada-aggregated-apiserver:
  inputs:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: b09e96a4a27365dd, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: aggregated-apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-aggregated-apiserver
      namespace: karmada-system
    spec:
      ingress:
        - from:
            - podSelector:
                matchExpressions:
                  - key: app.kubernetes.io/component
                    operator: In
                    values: [ apiserver, controller-manager, scheduler, descheduler, search, metrics-adapter, bootstrap, activate ]
                matchLabels: { app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
          ports: [ { port: https, protocol: TCP } ]
      podSelector: { matchLabels: { app.kubernetes.io/component: aggregated-apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      policyTypes: [ Ingress ]
  options:
    aliases: [ kubernetes:extensions/v1beta1:NetworkPolicy ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:networking.k8s.io/v1:NetworkPolicy
KarmadaControlPlane/NetworkPolicy karmada-apiserver:
  inputs:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: c5b0e367561f628f, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-apiserver
      namespace: karmada-system
    spec:
      ingress: [ { ports: [ { port: https, protocol: TCP } ] } ]
      podSelector: { matchLabels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      policyTypes: [ Ingress ]
  options:
    aliases: [ kubernetes:extensions/v1beta1:NetworkPolicy ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:networking.k8s.io/v1:NetworkPolicy
KarmadaControlPlane/NetworkPolicy karmada-controller-manager:
  inputs:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 21ffe2b772179239, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-controller-manager
      namespace: karmada-system
    spec:
      ingress: [ { from: [ { namespaceSelector: {} } ], ports: [ { port: metrics, protocol: TCP } ] } ]
      podSelector: { matchLabels: { app.kubernetes.io/component: controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      policyTypes: [ Ingress ]
  options:
    aliases: [ kubernetes:extensions/v1beta1:NetworkPolicy ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:networking.k8s.io/v1:NetworkPolicy
KarmadaControlPlane/NetworkPolicy karmada-descheduler:
  inputs:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 7886d8cb0afc40ce, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: descheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-descheduler
      namespace: karmada-system
    spec:
      ingress: [ { from: [ { namespaceSelector: {} } ], ports: [ { port: metrics, protocol: TCP } ] } ]
      podSelector: { matchLabels: { app.kubernetes.io/component: descheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      policyTypes: [ Ingress ]
  options:
    aliases: [ kubernetes:extensions/v1beta1:NetworkPolicy ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:networking.k8s.io/v1:NetworkPolicy
KarmadaControlPlane/NetworkPolicy karmada-etcd:
  inputs:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 97319f7a595cc1e4, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-etcd
      namespace: karmada-system
    spec:
      ingress:
        - from:
            - podSelector:
                matchExpressions:
                  - key: app.kubernetes.io/component
                    operator: In
                    values: [ apiserver, aggregated-apiserver, search, etcd, etcd-resize, etcd-backup, etcd-defrag, rewrite ]
                matchLabels: { app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
          ports: [ { port: client, protocol: TCP } ]
        - from:
            - podSelector:
                matchExpressions: [ { key: app.kubernetes.io/component, operator: In, values: [ etcd ] } ]
                matchLabels: { app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
          ports: [ { port: peer, protocol: TCP } ]
        - { from: [ { namespaceSelector: {} } ], ports: [ { port: metrics, protocol: TCP } ] }
      podSelector: { matchLabels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      policyTypes: [ Ingress ]
  options:
    aliases: [ kubernetes:extensions/v1beta1:NetworkPolicy ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:networking.k8s.io/v1:NetworkPolicy
KarmadaControlPlane/NetworkPolicy karmada-kube-controller-manager:
  inputs:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: e78f741bcf8efc4d, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: kube-controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-kube-controller-manager
      namespace: karmada-system
    spec:
      podSelector: { matchLabels: { app.kubernetes.io/component: kube-controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      policyTypes: [ Ingress ]
  options:
    aliases: [ kubernetes:extensions/v1beta1:NetworkPolicy ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:networking.k8s.io/v1:NetworkPolicy
KarmadaControlPlane/NetworkPolicy karmada-metrics-adapter:
  inputs:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 49bb30bc9c25467b, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-metrics-adapter
      namespace: karmada-system
    spec:
      ingress:
        - from:
            - podSelector:
                matchExpressions: [ { key: app.kubernetes.io/component, operator: In, values: [ apiserver, bootstrap, activate ] } ]
                matchLabels: { app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
          ports: [ { port: https, protocol: TCP } ]
        - { from: [ { namespaceSelector: {} } ], ports: [ { port: metrics, protocol: TCP } ] }
      podSelector: { matchLabels: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      policyTypes: [ Ingress ]
  options:
    aliases: [ kubernetes:extensions/v1beta1:NetworkPolicy ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:networking.k8s.io/v1:NetworkPolicy
KarmadaControlPlane/NetworkPolicy karmada-scheduler:
  inputs:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: d50b83e32182f4bd, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: scheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-scheduler
      namespace: karmada-system
    spec:
      ingress: [ { from: [ { namespaceSelector: {} } ], ports: [ { port: metrics, protocol: TCP } ] } ]
      podSelector: { matchLabels: { app.kubernetes.io/component: scheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      policyTypes: [ Ingress ]
  options:
    aliases: [ kubernetes:extensions/v1beta1:NetworkPolicy ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:networking.k8s.io/v1:NetworkPolicy
KarmadaControlPlane/NetworkPolicy karmada-search:
  inputs:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: f0184e7d6446bd07, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: search, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-search
      namespace: karmada-system
    spec:
      ingress:
        - from:
            - podSelector:
                matchExpressions: [ { key: app.kubernetes.io/component, operator: In, values: [ apiserver, bootstrap, activate ] } ]
                matchLabels: { app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
          ports: [ { port: https, protocol: TCP } ]
      podSelector: { matchLabels: { app.kubernetes.io/component: search, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      policyTypes: [ Ingress ]
  options:
    aliases: [ kubernetes:extensions/v1beta1:NetworkPolicy ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:networking.k8s.io/v1:NetworkPolicy
KarmadaControlPlane/NetworkPolicy karmada-webhook:
  inputs:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 1046f2eae23c9bbf, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-webhook
      namespace: karmada-system
    spec:
      ingress:
        - from:
            - podSelector:
                matchExpressions: [ { key: app.kubernetes.io/component, operator: In, values: [ apiserver, controller-manager ] } ]
                matchLabels: { app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
          ports: [ { port: https, protocol: TCP } ]
        - { from: [ { namespaceSelector: {} } ], ports: [ { port: metrics, protocol: TCP } ] }
      podSelector: { matchLabels: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      policyTypes: [ Ingress ]
  options:
    aliases: [ kubernetes:extensions/v1beta1:NetworkPolicy ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:networking.k8s.io/v1:NetworkPolicy
KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0:
  inputs:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      annotations: { pulumi.com/patchForce: "true", pulumi.com/skipAwait: "true" }
      labels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: plane-data-karmada-etcd-0
      namespace: karmada-system
    spec: { accessModes: [ ReadWriteOnce ], resources: { requests: { storage: 10Gi } } }
  options:
    aliases: [ kubernetes:core/v1:PersistentVolumeClaimPatch ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    protect: true
  type: kubernetes:core/v1:PersistentVolumeClaim
KarmadaControlPlane/PodDisruptionBudget karmada-apiserver:
  inputs:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: f24825daf67926d3, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-apiserver
      namespace: karmada-system
    spec:
      maxUnavailable: 1
      selector: { matchLabels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      unhealthyPodEvictionPolicy: AlwaysAllow
  options:
    aliases: [ kubernetes:policy/v1beta1:PodDisruptionBudget ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:policy/v1:PodDisruptionBudget
KarmadaControlPlane/PodMonitor karmada-controller-manager:
  inputs:
    apiVersion: monitoring.coreos.com/v1
    kind: PodMonitor
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 1e87bbb943ac6cfe, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-controller-manager
      namespace: karmada-system
    spec:
      podMetricsEndpoints: [ { path: /metrics, port: metrics } ]
      selector: { matchLabels: { app.kubernetes.io/component: controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:monitoring.coreos.com/v1:PodMonitor
KarmadaControlPlane/PodMonitor karmada-descheduler:
  inputs:
    apiVersion: monitoring.coreos.com/v1
    kind: PodMonitor
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 38ecbfcc04ec92bc, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: descheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-descheduler
      namespace: karmada-system
    spec:
      podMetricsEndpoints: [ { path: /metrics, port: metrics } ]
      selector: { matchLabels: { app.kubernetes.io/component: descheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:monitoring.coreos.com/v1:PodMonitor
KarmadaControlPlane/PodMonitor karmada-etcd:
  inputs:
    apiVersion: monitoring.coreos.com/v1
    kind: PodMonitor
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 720fb8826adc4ef9, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-etcd
      namespace: karmada-system
    spec:
      podMetricsEndpoints: [ { path: /metrics, port: metrics } ]
      selector: { matchLabels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:monitoring.coreos.com/v1:PodMonitor
KarmadaControlPlane/PodMonitor karmada-metrics-adapter:
  inputs:
    apiVersion: monitoring.coreos.com/v1
    kind: PodMonitor
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 1924fb6fbd193d8e, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-metrics-adapter
      namespace: karmada-system
    spec:
      podMetricsEndpoints: [ { path: /metrics, port: metrics } ]
      selector: { matchLabels: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:monitoring.coreos.com/v1:PodMonitor
KarmadaControlPlane/PodMonitor karmada-scheduler:
  inputs:
    apiVersion: monitoring.coreos.com/v1
    kind: PodMonitor
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 9372d40c8d66b8ee, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: scheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-scheduler
      namespace: karmada-system
    spec:
      podMetricsEndpoints: [ { path: /metrics, port: metrics } ]
      selector: { matchLabels: { app.kubernetes.io/component: scheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:monitoring.coreos.com/v1:PodMonitor
KarmadaControlPlane/PodMonitor karmada-webhook:
  inputs:
    apiVersion: monitoring.coreos.com/v1
    kind: PodMonitor
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: fc470f6231b3ff91, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-webhook
      namespace: karmada-system
    spec:
      podMetricsEndpoints: [ { path: /metrics, port: metrics } ]
      selector: { matchLabels: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:monitoring.coreos.com/v1:PodMonitor
KarmadaControlPlane/PrivateKey karmada-admin:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-etcd-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-server:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-apiserver-etcd-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-apiserver-front-proxy-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-apiserver-server:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-ca:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    ignoreChanges: [ algorithm ]
    protect: true
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-controller-manager-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-descheduler-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-descheduler-estimator-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-estimator:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-estimator-ca:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    ignoreChanges: [ algorithm ]
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-etcd-ca:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    ignoreChanges: [ algorithm ]
    protect: true
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-etcd-member:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-front-proxy-ca:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    ignoreChanges: [ algorithm ]
    protect: true
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-kube-controller-manager-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-metrics-adapter-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-metrics-adapter-server:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-scheduler-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-scheduler-estimator-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-search-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-search-etcd-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-search-server:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-token:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    ignoreChanges: [ algorithm ]
    protect: true
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-webhook-client:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/PrivateKey karmada-webhook-server:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/RandomBytes karmada-encryption-key: as in defaults.yaml
KarmadaControlPlane/RandomId karmada-encryption-change:
  inputs: { byteLength: 8, keepers: { encrypts: everything, key: key-e84417fefe897224 } }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: random:index/randomId:RandomId
KarmadaControlPlane/RandomId karmada-identifier: as in defaults.yaml
KarmadaControlPlane/RandomId karmada-key-change:
  inputs: { byteLength: 8, keepers: { encryptionKeys: key-e84417fefe897224, rotation: 1/Finish } }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: random:index/randomId:RandomId
KarmadaControlPlane/RandomPassword karmada-bootstrap-token:
  inputs: { keepers: { expiration: 2099-01-01T00:00:00Z }, length: 22, special: false, upper: false }
  options: { additionalSecretOutputs: [ bcryptHash, result ] }
  type: random:index/randomPassword:RandomPassword
KarmadaControlPlane/Secret karmada-activate-secrets:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata: { labels: { app.kubernetes.io/component: activate, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-encryption-change
      - KarmadaControlPlane/RandomPassword karmada-bootstrap-token
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-admin-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata: { labels: { app.kubernetes.io/component: admin, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-aggregated-apiserver-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata:
      labels: { app.kubernetes.io/component: aggregated-apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-client
      - KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-etcd-client
      - KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-client
      - KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-etcd-client
      - KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-server
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-etcd-ca
      - KarmadaControlPlane/SelfSignedCert karmada-front-proxy-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-apiserver-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata: { labels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-apiserver-etcd-client
      - KarmadaControlPlane/LocallySignedCert karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/LocallySignedCert karmada-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-apiserver-etcd-client
      - KarmadaControlPlane/PrivateKey karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/PrivateKey karmada-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-token
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-etcd-ca
      - KarmadaControlPlane/SelfSignedCert karmada-front-proxy-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-controller-manager-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata:
      labels: { app.kubernetes.io/component: controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-controller-manager-client
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-descheduler-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata: { labels: { app.kubernetes.io/component: descheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-descheduler-client
      - KarmadaControlPlane/LocallySignedCert karmada-descheduler-estimator-client
      - KarmadaControlPlane/PrivateKey karmada-descheduler-client
      - KarmadaControlPlane/PrivateKey karmada-descheduler-estimator-client
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-etcd-backup-s3:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata: { labels: { app.kubernetes.io/component: etcd-backup, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/StatefulSet karmada-etcd
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-etcd-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    kind: Secret
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-etcd-pki
      namespace: karmada-system
  options:
    additionalSecretOutputs: [ data, stringData ]
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/LocallySignedCert karmada-etcd-member
      - KarmadaControlPlane/PrivateKey karmada-etcd-member
      - KarmadaControlPlane/SelfSignedCert karmada-etcd-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-etcd-restore-s3:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata: { labels: { app.kubernetes.io/component: etcd-restore, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-kube-controller-manager-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata:
      labels: { app.kubernetes.io/component: kube-controller-manager, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-kube-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/PrivateKey karmada-kube-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-token
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-front-proxy-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-metrics-adapter-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata:
      labels: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-metrics-adapter-client
      - KarmadaControlPlane/LocallySignedCert karmada-metrics-adapter-server
      - KarmadaControlPlane/PrivateKey karmada-metrics-adapter-client
      - KarmadaControlPlane/PrivateKey karmada-metrics-adapter-server
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-front-proxy-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-scheduler-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata: { labels: { app.kubernetes.io/component: scheduler, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-scheduler-client
      - KarmadaControlPlane/LocallySignedCert karmada-scheduler-estimator-client
      - KarmadaControlPlane/PrivateKey karmada-scheduler-client
      - KarmadaControlPlane/PrivateKey karmada-scheduler-estimator-client
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-search-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata: { labels: { app.kubernetes.io/component: search, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-search-client
      - KarmadaControlPlane/LocallySignedCert karmada-search-etcd-client
      - KarmadaControlPlane/LocallySignedCert karmada-search-server
      - KarmadaControlPlane/PrivateKey karmada-search-client
      - KarmadaControlPlane/PrivateKey karmada-search-etcd-client
      - KarmadaControlPlane/PrivateKey karmada-search-server
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-etcd-ca
      - KarmadaControlPlane/SelfSignedCert karmada-front-proxy-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-upgrade-check-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata:
      labels: { app.kubernetes.io/component: upgrade-check, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/Deployment karmada-apiserver
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-webhook-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata: { labels: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-webhook-client
      - KarmadaControlPlane/LocallySignedCert karmada-webhook-server
      - KarmadaControlPlane/PrivateKey karmada-webhook-client
      - KarmadaControlPlane/PrivateKey karmada-webhook-server
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/SelfSignedCert karmada-ca:
  inputs:
    allowedUses: [ cert_signing, crl_signing, digital_signature ]
    isCaCertificate: true
    privateKeyPem: "[secret]"
    subject: { commonName: karmada }
    validityPeriodHours: 219150
  options:
    additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/PrivateKey karmada-ca
    protect: true
  type: tls:index/selfSignedCert:SelfSignedCert
KarmadaControlPlane/SelfSignedCert karmada-estimator-ca:
  inputs:
    allowedUses: [ cert_signing, crl_signing, digital_signature ]
    isCaCertificate: true
    privateKeyPem: "[secret]"
    subject: { commonName: karmada-estimator }
    validityPeriodHours: 219150
  options:
    additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/PrivateKey karmada-estimator-ca
  type: tls:index/selfSignedCert:SelfSignedCert
KarmadaControlPlane/SelfSignedCert karmada-etcd-ca:
  inputs:
    allowedUses: [ cert_signing, crl_signing, digital_signature ]
    isCaCertificate: true
    privateKeyPem: "[secret]"
    subject: { commonName: karmada-etcd }
    validityPeriodHours: 219150
  options:
    additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/PrivateKey karmada-etcd-ca
    protect: true
  type: tls:index/selfSignedCert:SelfSignedCert
KarmadaControlPlane/SelfSignedCert karmada-front-proxy-ca:
  inputs:
    allowedUses: [ cert_signing, crl_signing, digital_signature ]
    isCaCertificate: true
    privateKeyPem: "[secret]"
    subject: { commonName: karmada-front-proxy }
    validityPeriodHours: 219150
  options:
    additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/PrivateKey karmada-front-proxy-ca
    protect: true
  type: tls:index/selfSignedCert:SelfSignedCert
KarmadaControlPlane/Service karmada-aggregated-apiserver:
  inputs:
    apiVersion: v1
    kind: Service
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 639df07bf275d54c, pulumi.com/patchForce: "true", pulumi.com/skipAwait: "true" }
      labels: { app.kubernetes.io/component: aggregated-apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-aggregated-apiserver
      namespace: karmada-system
    spec:
      ports: [ { name: https, port: 443, protocol: TCP, targetPort: https } ]
      selector: { app.kubernetes.io/component: aggregated-apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      type: ClusterIP
  options:
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:Service
KarmadaControlPlane/Service karmada-apiserver:
  inputs:
    apiVersion: v1
    kind: Service
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: d3e3e6e4cc4acc0c, pulumi.com/patchForce: "true", pulumi.com/skipAwait: "true" }
      labels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-apiserver
      namespace: karmada-system
    spec:
      ports: [ { name: https, port: 5443, protocol: TCP, targetPort: https } ]
      selector: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      type: ClusterIP
  options:
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    protect: true
  type: kubernetes:core/v1:Service
KarmadaControlPlane/Service karmada-etcd:
  inputs:
    apiVersion: v1
    kind: Service
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 2ab21b5621e6aee4, pulumi.com/patchForce: "true", pulumi.com/skipAwait: "true" }
      labels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-etcd
      namespace: karmada-system
    spec:
      clusterIP: None
      ports: [ { name: peer, port: 2380, protocol: TCP, targetPort: peer } ]
      publishNotReadyAddresses: true
      selector: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:Service
KarmadaControlPlane/Service karmada-etcd-client:
  inputs:
    apiVersion: v1
    kind: Service
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 4a0040aa2efe88b0, pulumi.com/patchForce: "true", pulumi.com/skipAwait: "true" }
      labels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-etcd-client
      namespace: karmada-system
    spec:
      ports: [ { name: client, port: 2379, protocol: TCP, targetPort: client } ]
      selector: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      type: ClusterIP
  options:
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:Service
KarmadaControlPlane/Service karmada-metrics-adapter:
  inputs:
    apiVersion: v1
    kind: Service
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 35e8e40560456d01, pulumi.com/patchForce: "true", pulumi.com/skipAwait: "true" }
      labels: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-metrics-adapter
      namespace: karmada-system
    spec:
      ports: [ { name: https, port: 443, protocol: TCP, targetPort: https } ]
      selector: { app.kubernetes.io/component: metrics-adapter, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      type: ClusterIP
  options:
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:Service
KarmadaControlPlane/Service karmada-search:
  inputs:
    apiVersion: v1
    kind: Service
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 7c554464b7020184, pulumi.com/patchForce: "true", pulumi.com/skipAwait: "true" }
      labels: { app.kubernetes.io/component: search, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-search
      namespace: karmada-system
    spec:
      ports: [ { name: https, port: 443, protocol: TCP, targetPort: https } ]
      publishNotReadyAddresses: true
      selector: { app.kubernetes.io/component: search, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      type: ClusterIP
  options:
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:Service
KarmadaControlPlane/Service karmada-webhook:
  inputs:
    apiVersion: v1
    kind: Service
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: fe12c766d6ad2414, pulumi.com/patchForce: "true", pulumi.com/skipAwait: "true" }
      labels: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-webhook
      namespace: karmada-system
    spec:
      ports: [ { name: https, port: 443, protocol: TCP, targetPort: https } ]
      selector: { app.kubernetes.io/component: webhook, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      type: ClusterIP
  options:
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:core/v1:Service
KarmadaControlPlane/Stash karmada-encryption-key: { inputs: { input: "[secret]" }, options: { additionalSecretOutputs: [ input, output ], protect: true }, type: pulumi:index:Stash }
KarmadaControlPlane/Stash karmada-etcd-claim-template:
  inputs: { input: { size: 10Gi } }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: pulumi:index:Stash
KarmadaControlPlane/Stash karmada-fixed-facts: as in defaults.yaml
KarmadaControlPlane/Stash karmada-identity: as in defaults.yaml
KarmadaControlPlane/Stash karmada-imports:
  inputs: { input: "[secret]" }
  options:
    additionalSecretOutputs: [ input, output ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
    ignoreChanges: [ input ]
    protect: true
  type: pulumi:index:Stash
KarmadaControlPlane/Stash karmada-set-protectData-to-false-before-deleting:
  inputs: { input: "" }
  options:
    dependsOn:
      - KarmadaControlPlane/Deployment karmada-aggregated-apiserver
      - KarmadaControlPlane/Deployment karmada-apiserver
      - KarmadaControlPlane/Deployment karmada-controller-manager
      - KarmadaControlPlane/Deployment karmada-descheduler
      - KarmadaControlPlane/Deployment karmada-kube-controller-manager
      - KarmadaControlPlane/Deployment karmada-metrics-adapter
      - KarmadaControlPlane/Deployment karmada-scheduler
      - KarmadaControlPlane/Deployment karmada-search
      - KarmadaControlPlane/Deployment karmada-webhook
      - KarmadaControlPlane/StatefulSet karmada-etcd
      - KarmadaControlPlane/CronJob karmada-etcd-backup
      - KarmadaControlPlane/CronJob karmada-etcd-defrag
      - KarmadaControlPlane/Job karmada-activate
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/Job karmada-etcd-resize
      - KarmadaControlPlane/Job karmada-etcd-restore
      - KarmadaControlPlane/Job karmada-rewrite
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-activate-manifests
      - KarmadaControlPlane/ConfigMap karmada-apiserver-config
      - KarmadaControlPlane/ConfigMap karmada-bootstrap-manifests
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-info
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMap karmada-rewrite-done
      - KarmadaControlPlane/ConfigMap karmada-upgrade-check-passed
      - KarmadaControlPlane/ConfigMapPatch karmada-record-crds
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd-formed
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-activate-secrets
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Secret karmada-aggregated-apiserver-pki
      - KarmadaControlPlane/Secret karmada-apiserver-pki
      - KarmadaControlPlane/Secret karmada-controller-manager-pki
      - KarmadaControlPlane/Secret karmada-descheduler-pki
      - KarmadaControlPlane/Secret karmada-etcd-backup-s3
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Secret karmada-etcd-restore-s3
      - KarmadaControlPlane/Secret karmada-kube-controller-manager-pki
      - KarmadaControlPlane/Secret karmada-metrics-adapter-pki
      - KarmadaControlPlane/Secret karmada-scheduler-pki
      - KarmadaControlPlane/Secret karmada-search-pki
      - KarmadaControlPlane/Secret karmada-upgrade-check-pki
      - KarmadaControlPlane/Secret karmada-webhook-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/TLSRoute karmada-apiserver
      - KarmadaControlPlane/PodMonitor karmada-controller-manager
      - KarmadaControlPlane/PodMonitor karmada-descheduler
      - KarmadaControlPlane/PodMonitor karmada-etcd
      - KarmadaControlPlane/PodMonitor karmada-metrics-adapter
      - KarmadaControlPlane/PodMonitor karmada-scheduler
      - KarmadaControlPlane/PodMonitor karmada-webhook
      - KarmadaControlPlane/Ingress karmada-apiserver
      - KarmadaControlPlane/NetworkPolicy karmada-aggregated-apiserver
      - KarmadaControlPlane/NetworkPolicy karmada-apiserver
      - KarmadaControlPlane/NetworkPolicy karmada-controller-manager
      - KarmadaControlPlane/NetworkPolicy karmada-descheduler
      - KarmadaControlPlane/NetworkPolicy karmada-etcd
      - KarmadaControlPlane/NetworkPolicy karmada-kube-controller-manager
      - KarmadaControlPlane/NetworkPolicy karmada-metrics-adapter
      - KarmadaControlPlane/NetworkPolicy karmada-scheduler
      - KarmadaControlPlane/NetworkPolicy karmada-search
      - KarmadaControlPlane/NetworkPolicy karmada-webhook
      - KarmadaControlPlane/PodDisruptionBudget karmada-apiserver
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-encryption-change
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/RandomId karmada-key-change
      - KarmadaControlPlane/RandomPassword karmada-bootstrap-token
      - KarmadaControlPlane/CertRequest karmada-admin
      - KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-client
      - KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-etcd-client
      - KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-server
      - KarmadaControlPlane/CertRequest karmada-apiserver-etcd-client
      - KarmadaControlPlane/CertRequest karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/CertRequest karmada-apiserver-server
      - KarmadaControlPlane/CertRequest karmada-controller-manager-client
      - KarmadaControlPlane/CertRequest karmada-descheduler-client
      - KarmadaControlPlane/CertRequest karmada-descheduler-estimator-client
      - KarmadaControlPlane/CertRequest karmada-estimator
      - KarmadaControlPlane/CertRequest karmada-etcd-member
      - KarmadaControlPlane/CertRequest karmada-kube-controller-manager-client
      - KarmadaControlPlane/CertRequest karmada-metrics-adapter-client
      - KarmadaControlPlane/CertRequest karmada-metrics-adapter-server
      - KarmadaControlPlane/CertRequest karmada-scheduler-client
      - KarmadaControlPlane/CertRequest karmada-scheduler-estimator-client
      - KarmadaControlPlane/CertRequest karmada-search-client
      - KarmadaControlPlane/CertRequest karmada-search-etcd-client
      - KarmadaControlPlane/CertRequest karmada-search-server
      - KarmadaControlPlane/CertRequest karmada-webhook-client
      - KarmadaControlPlane/CertRequest karmada-webhook-server
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-client
      - KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-etcd-client
      - KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-server
      - KarmadaControlPlane/LocallySignedCert karmada-apiserver-etcd-client
      - KarmadaControlPlane/LocallySignedCert karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/LocallySignedCert karmada-apiserver-server
      - KarmadaControlPlane/LocallySignedCert karmada-controller-manager-client
      - KarmadaControlPlane/LocallySignedCert karmada-descheduler-client
      - KarmadaControlPlane/LocallySignedCert karmada-descheduler-estimator-client
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/LocallySignedCert karmada-etcd-member
      - KarmadaControlPlane/LocallySignedCert karmada-kube-controller-manager-client
      - KarmadaControlPlane/LocallySignedCert karmada-metrics-adapter-client
      - KarmadaControlPlane/LocallySignedCert karmada-metrics-adapter-server
      - KarmadaControlPlane/LocallySignedCert karmada-scheduler-client
      - KarmadaControlPlane/LocallySignedCert karmada-scheduler-estimator-client
      - KarmadaControlPlane/LocallySignedCert karmada-search-client
      - KarmadaControlPlane/LocallySignedCert karmada-search-etcd-client
      - KarmadaControlPlane/LocallySignedCert karmada-search-server
      - KarmadaControlPlane/LocallySignedCert karmada-webhook-client
      - KarmadaControlPlane/LocallySignedCert karmada-webhook-server
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-client
      - KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-etcd-client
      - KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-apiserver-etcd-client
      - KarmadaControlPlane/PrivateKey karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/PrivateKey karmada-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/PrivateKey karmada-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-descheduler-client
      - KarmadaControlPlane/PrivateKey karmada-descheduler-estimator-client
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-estimator-ca
      - KarmadaControlPlane/PrivateKey karmada-etcd-ca
      - KarmadaControlPlane/PrivateKey karmada-etcd-member
      - KarmadaControlPlane/PrivateKey karmada-front-proxy-ca
      - KarmadaControlPlane/PrivateKey karmada-kube-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-metrics-adapter-client
      - KarmadaControlPlane/PrivateKey karmada-metrics-adapter-server
      - KarmadaControlPlane/PrivateKey karmada-scheduler-client
      - KarmadaControlPlane/PrivateKey karmada-scheduler-estimator-client
      - KarmadaControlPlane/PrivateKey karmada-search-client
      - KarmadaControlPlane/PrivateKey karmada-search-etcd-client
      - KarmadaControlPlane/PrivateKey karmada-search-server
      - KarmadaControlPlane/PrivateKey karmada-token
      - KarmadaControlPlane/PrivateKey karmada-webhook-client
      - KarmadaControlPlane/PrivateKey karmada-webhook-server
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaControlPlane/SelfSignedCert karmada-etcd-ca
      - KarmadaControlPlane/SelfSignedCert karmada-front-proxy-ca
    protect: true
  type: pulumi:index:Stash
KarmadaControlPlane/StatefulSet karmada-etcd:
  inputs:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 6183fee1bebdff0f, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-etcd
      namespace: karmada-system
    spec:
      podManagementPolicy: Parallel
      replicas: 1
      selector: { matchLabels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
      serviceName: karmada-etcd
      template:
        metadata:
          annotations: { karmada-pulumi/certificate: 343b7b930785f4ba7e980fcd321c23cdf350fcec6f3e16dbb232c5ea2e9753ec, linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - args:
                - --listen-client-urls=https://0.0.0.0:2379
                - --listen-peer-urls=https://0.0.0.0:2380
                - --listen-metrics-urls=http://0.0.0.0:2381
                - --quota-backend-bytes=2147483648
                - --client-cert-auth=true
                - --trusted-ca-file=/plane/pki/etcd-ca.crt
                - --cert-file=/plane/pki/member.crt
                - --key-file=/plane/pki/member.key
                - --peer-client-cert-auth=true
                - --peer-trusted-ca-file=/plane/pki/etcd-ca.crt
                - --peer-cert-file=/plane/pki/member.crt
                - --peer-key-file=/plane/pki/member.key
                - --peer-cert-allowed-cn=etcd-member
                - --peer-skip-client-san-verification=true
                - --tls-min-version=TLS1.3
                - --snapshot-count=10000
              command: [ /plane/tools/sh, -c, "(3256 characters, af20af957ce8fac3)", etcd ]
              env:
                - { name: PLANE_ETCD, value: karmada-etcd-client.karmada-system.svc.cluster.local:2379 }
                - { name: PLANE_PKI, value: /plane/pki }
                - { name: PLANE_EXECUTABLE, value: /usr/local/bin/etcd }
                - { name: PLANE_SIZE_KEY, value: /karmada-pulumi/etcd-replicas/karmada-0123456789abcdef }
                - { name: PLANE_DATA, value: /plane/data }
                - { name: PLANE_FORMED, value: /plane/formed/formed }
                - { name: PLANE_PEER_DOMAIN, value: karmada-etcd.karmada-system.svc.cluster.local }
                - { name: PLANE_PEER_PORT, value: "2380" }
                - { name: PLANE_CLIENT_PORT, value: "2379" }
                - { name: PLANE_POD_NAME, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
              image: registry.k8s.io/etcd:3.6.17-0
              imagePullPolicy: IfNotPresent
              livenessProbe: { failureThreshold: 8, httpGet: { path: /livez, port: metrics, scheme: HTTP }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: etcd
              ports:
                - { containerPort: 2379, name: client, protocol: TCP }
                - { containerPort: 2380, name: peer, protocol: TCP }
                - { containerPort: 2381, name: metrics, protocol: TCP }
              readinessProbe: { failureThreshold: 9, httpGet: { path: /readyz, port: metrics, scheme: HTTP }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 100m, memory: 128Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/data, name: plane-data }
                - { mountPath: /plane/formed, name: plane-formed, readOnly: true }
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          initContainers:
            - command: [ /bin/sh, -c, cp /bin/busybox /plane/tools/ && /plane/tools/busybox --install -s /plane/tools ]
              image: docker.io/library/busybox:1.37.0-musl
              imagePullPolicy: IfNotPresent
              name: tools
              resources: { requests: { cpu: 100m, memory: 128Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/tools, name: plane-tools } ]
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 30
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes:
            - { emptyDir: {}, name: plane-tools }
            - { name: plane-pki, secret: { secretName: karmada-etcd-pki } }
            - { configMap: { name: karmada-etcd-formed, optional: true }, name: plane-formed }
      volumeClaimTemplates:
        - metadata: { labels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, name: plane-data }
          spec: { accessModes: [ ReadWriteOnce ], resources: { requests: { storage: 10Gi } } }
  options:
    aliases: [ kubernetes:apps/v1beta1:StatefulSet, kubernetes:apps/v1beta2:StatefulSet ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-etcd-formed
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-metrics-adapter
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-etcd-member
    protect: true
  type: kubernetes:apps/v1:StatefulSet
KarmadaControlPlane/TLSRoute karmada-apiserver:
  inputs:
    apiVersion: gateway.networking.k8s.io/v1
    kind: TLSRoute
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: e8f0e76117b421ae, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-apiserver
      namespace: karmada-system
    spec: { hostnames: [ b.example ], parentRefs: [ { name: edge } ], rules: [ { backendRefs: [ { name: karmada-apiserver, port: 5443 } ] } ] }
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
  type: kubernetes:gateway.networking.k8s.io/v1:TLSRoute
KarmadaMember pull: { inputs: {}, options: {}, type: karmada:index:KarmadaMember }
KarmadaMember push: { inputs: {}, options: {}, type: karmada:index:KarmadaMember }
KarmadaMember/Cluster pull-membership:
  inputs:
    apiVersion: cluster.karmada.io/v1alpha1
    kind: Cluster
    metadata:
      annotations: { karmada-pulumi/delete-workloads-on-leave: "false", pulumi.com/deletionPropagationPolicy: background, pulumi.com/patchForce: "true" }
      name: pull
    spec: { syncMode: Pull }
  options:
    additionalSecretOutputs: [ spec ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/ClusterPatch pull-cluster
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
    provider: kubernetes karmada-0123456789abcdef
  type: kubernetes:cluster.karmada.io/v1alpha1:Cluster
KarmadaMember/Cluster push-membership:
  inputs:
    apiVersion: cluster.karmada.io/v1alpha1
    kind: Cluster
    metadata:
      annotations: { karmada-pulumi/delete-workloads-on-leave: "false", pulumi.com/deletionPropagationPolicy: background, pulumi.com/patchForce: "true" }
      name: push
    spec: { syncMode: Push }
  options:
    additionalSecretOutputs: [ spec ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/ClusterPatch push-cluster
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
    provider: kubernetes karmada-0123456789abcdef
  type: kubernetes:cluster.karmada.io/v1alpha1:Cluster
KarmadaMember/ClusterPatch pull-cluster:
  inputs:
    apiVersion: cluster.karmada.io/v1alpha1
    kind: Cluster
    metadata:
      annotations:
        karmada-pulumi/delete-workloads-on-leave: "false"
        karmada-pulumi/owner: KarmadaMember pull in karmada-0123456789abcdef
        pulumi.com/deletionPropagationPolicy: background
        pulumi.com/patchForce: "true"
      name: pull
    spec: { id: uid-pull-id, syncMode: Pull }
  options:
    additionalSecretOutputs: [ spec ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/plane"]' ]
    retainOnDelete: true
  type: kubernetes:cluster.karmada.io/v1alpha1:ClusterPatch
KarmadaMember/ClusterPatch pull-joined:
  inputs:
    apiVersion: cluster.karmada.io/v1alpha1
    kind: Cluster
    metadata: { annotations: { karmada-pulumi/agent-connection: 8637e722e056b0fd, karmada-pulumi/joined: d93dcb3430acece0, pulumi.com/patchForce: "true" }, name: pull }
    spec: { syncMode: Pull }
  options:
    additionalSecretOutputs: [ spec ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Deployment pull-agent
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
      - KarmadaMember/Secret pull-agent-in-karmada-token
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/plane"]' ]
    retainOnDelete: true
  type: kubernetes:cluster.karmada.io/v1alpha1:ClusterPatch
KarmadaMember/ClusterPatch pull-no-taints:
  inputs:
    apiVersion: cluster.karmada.io/v1alpha1
    kind: Cluster
    metadata: { annotations: { pulumi.com/patchForce: "true" }, name: pull }
    spec: { syncMode: Pull, taints: [] }
  options:
    additionalSecretOutputs: [ spec ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/ClusterPatch pull-cluster
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
    ignoreChanges: [ spec.taints ]
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/plane"]' ]
    retainOnDelete: true
  type: kubernetes:cluster.karmada.io/v1alpha1:ClusterPatch
KarmadaMember/ClusterPatch push-cluster:
  inputs:
    apiVersion: cluster.karmada.io/v1alpha1
    kind: Cluster
    metadata:
      annotations:
        karmada-pulumi/delete-workloads-on-leave: "false"
        karmada-pulumi/owner: KarmadaMember push in karmada-0123456789abcdef
        pulumi.com/deletionPropagationPolicy: background
        pulumi.com/patchForce: "true"
      name: push
    spec:
      apiEndpoint: https://push.example
      id: uid-push-id
      impersonatorSecretRef: { name: push-impersonator, namespace: karmada-cluster }
      secretRef: { name: push, namespace: karmada-cluster }
      syncMode: Push
  options:
    additionalSecretOutputs: [ spec ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/SecretPatch push-credentials
      - KarmadaMember/SecretPatch push-impersonator-credentials
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/plane"]' ]
    retainOnDelete: true
  type: kubernetes:cluster.karmada.io/v1alpha1:ClusterPatch
KarmadaMember/ClusterPatch push-joined:
  inputs:
    apiVersion: cluster.karmada.io/v1alpha1
    kind: Cluster
    metadata: { annotations: { karmada-pulumi/joined: 01921c333a48000612ae32cb1ec02d01, pulumi.com/patchForce: "true" }, name: push }
    spec: { syncMode: Push }
  options:
    additionalSecretOutputs: [ spec ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/Secret push-credentials
      - KarmadaMember/Secret push-impersonator-credentials
      - KarmadaMember/Secret push-karmada-token
      - KarmadaMember/ClusterRoleBinding push-karmada
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/plane"]' ]
    retainOnDelete: true
  type: kubernetes:cluster.karmada.io/v1alpha1:ClusterPatch
KarmadaMember/ClusterPatch push-no-taints:
  inputs:
    apiVersion: cluster.karmada.io/v1alpha1
    kind: Cluster
    metadata: { annotations: { pulumi.com/patchForce: "true" }, name: push }
    spec: { syncMode: Push, taints: [] }
  options:
    additionalSecretOutputs: [ spec ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/ClusterPatch push-cluster
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/SecretPatch push-credentials
      - KarmadaMember/SecretPatch push-impersonator-credentials
    ignoreChanges: [ spec.taints ]
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/plane"]' ]
    retainOnDelete: true
  type: kubernetes:cluster.karmada.io/v1alpha1:ClusterPatch
KarmadaMember/ClusterRole pull-agent-cluster:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: { labels: { app.kubernetes.io/component: agent-cluster, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada } }
    rules:
      - { apiGroups: [ cluster.karmada.io ], resources: [ clusters ], verbs: [ get, list, watch ] }
      - { apiGroups: [ config.karmada.io ], resources: [ resourceinterpreterwebhookconfigurations, resourceinterpretercustomizations ], verbs: [ get, list, watch ] }
      - { apiGroups: [ "" ], resources: [ services ], verbs: [ list, watch ] }
      - { apiGroups: [ "" ], resources: [ namespaces ], verbs: [ get ] }
      - { apiGroups: [ cluster.karmada.io ], resourceNames: [ pull ], resources: [ clusters/status ], verbs: [ update, patch ] }
      - { apiGroups: [ "", events.k8s.io ], resources: [ events ], verbs: [ create, patch, update ] }
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:ClusterRole, kubernetes:rbac.authorization.k8s.io/v1beta1:ClusterRole ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ metadata.annotations ]
  type: kubernetes:rbac.authorization.k8s.io/v1:ClusterRole
KarmadaMember/ClusterRole push-estimator:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: { labels: { app.kubernetes.io/component: estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada } }
    rules:
      - { apiGroups: [ "" ], resources: [ nodes, pods, resourcequotas ], verbs: [ get, list, watch ] }
      - { apiGroups: [ apps ], resources: [ deployments, replicasets ], verbs: [ get, list, watch ] }
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:ClusterRole, kubernetes:rbac.authorization.k8s.io/v1beta1:ClusterRole ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
  type: kubernetes:rbac.authorization.k8s.io/v1:ClusterRole
KarmadaMember/ClusterRole push-impersonator-owner:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: { labels: { app.kubernetes.io/component: impersonator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada } }
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:ClusterRole, kubernetes:rbac.authorization.k8s.io/v1beta1:ClusterRole ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
  type: kubernetes:rbac.authorization.k8s.io/v1:ClusterRole
KarmadaMember/ClusterRoleBinding pull-agent:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: { labels: { app.kubernetes.io/component: agent, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada } }
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
    subjects: [ { kind: ServiceAccount, name: pull-agent-generated, namespace: karmada-cluster } ]
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:ClusterRoleBinding, kubernetes:rbac.authorization.k8s.io/v1beta1:ClusterRoleBinding ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
      - KarmadaMember/ServiceAccount pull-agent
  type: kubernetes:rbac.authorization.k8s.io/v1:ClusterRoleBinding
KarmadaMember/ClusterRoleBinding pull-agent-cluster:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: { labels: { app.kubernetes.io/component: agent-cluster, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada } }
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: pull-agent-cluster-generated }
    subjects: [ { kind: ServiceAccount, name: pull-agent-in-karmada-generated, namespace: karmada-cluster } ]
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:ClusterRoleBinding, kubernetes:rbac.authorization.k8s.io/v1beta1:ClusterRoleBinding ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
      - KarmadaMember/ServiceAccount pull-agent-in-karmada
      - KarmadaMember/ClusterRole pull-agent-cluster
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ metadata.annotations ]
  type: kubernetes:rbac.authorization.k8s.io/v1:ClusterRoleBinding
KarmadaMember/ClusterRoleBinding push-estimator:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: { labels: { app.kubernetes.io/component: estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada } }
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: push-estimator-generated }
    subjects: [ { kind: ServiceAccount, name: push-estimator-generated, namespace: karmada-cluster } ]
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:ClusterRoleBinding, kubernetes:rbac.authorization.k8s.io/v1beta1:ClusterRoleBinding ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/ServiceAccount push-estimator
      - KarmadaMember/ClusterRole push-estimator
  type: kubernetes:rbac.authorization.k8s.io/v1:ClusterRoleBinding
KarmadaMember/ClusterRoleBinding push-karmada:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: { labels: { app.kubernetes.io/component: karmada, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada } }
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
    subjects: [ { kind: ServiceAccount, name: push-karmada-generated, namespace: karmada-cluster } ]
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:ClusterRoleBinding, kubernetes:rbac.authorization.k8s.io/v1beta1:ClusterRoleBinding ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster push-membership
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/ServiceAccount push-karmada
  type: kubernetes:rbac.authorization.k8s.io/v1:ClusterRoleBinding
KarmadaMember/ClusterRoleBindingPatch push-impersonator:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata:
      annotations: { pulumi.com/patchForce: "true" }
      labels: { karmada.io/managed: "true" }
      name: karmada-impersonator
      ownerReferences: [ { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, name: push-impersonator-owner-generated, uid: uid-push-impersonator-owner } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: karmada-impersonator }
    subjects: [ { kind: ServiceAccount, name: karmada-impersonator, namespace: karmada-cluster } ]
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:ClusterRoleBindingPatch, kubernetes:rbac.authorization.k8s.io/v1beta1:ClusterRoleBindingPatch ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/ServiceAccountPatch push-impersonator
      - KarmadaMember/ClusterRole push-impersonator-owner
    retainOnDelete: true
  type: kubernetes:rbac.authorization.k8s.io/v1:ClusterRoleBindingPatch
KarmadaMember/ConfigMap pull-agent-kubeconfig:
  inputs:
    apiVersion: v1
    data: { karmada.json: "(517 characters, 05591dead97e77f9)" }
    immutable: true
    kind: ConfigMap
    metadata: { labels: { app.kubernetes.io/component: agent, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada }, namespace: karmada-cluster }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
  type: kubernetes:core/v1:ConfigMap
KarmadaMember/Deployment pull-agent:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: KarmadaMember pull in karmada-0123456789abcdef, karmada-pulumi/spec-digest: e54e0994a9a1fdb7, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: agent, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada }
      name: pull-agent
      namespace: karmada-cluster
    spec:
      replicas: 1
      selector: { matchLabels: { app.kubernetes.io/component: agent, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada } }
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }, type: RollingUpdate }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: agent, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: true
          containers:
            - args:
                - --health-probe-bind-address=0.0.0.0:10357
                - --metrics-bind-address=0.0.0.0:8080
                - --cluster-name=pull
                - --feature-gates=
                - --controllers=clusterStatus
                - --karmada-kubeconfig=/plane/kubeconfig/karmada.json
                - --cluster-namespace=karmada-cluster
                - --report-secrets=None
                - --leader-elect-resource-namespace=karmada-es-pull
              command: [ /bin/karmada-agent ]
              image: docker.io/karmada/karmada-agent:v1.19.2
              imagePullPolicy: IfNotPresent
              livenessProbe: { failureThreshold: 8, httpGet: { path: /healthz, port: health, scheme: HTTP }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: agent
              ports: [ { containerPort: 10357, name: health, protocol: TCP }, { containerPort: 8080, name: metrics, protocol: TCP } ]
              readinessProbe: { failureThreshold: 9, httpGet: { path: /healthz, port: health, scheme: HTTP }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 50m, memory: 96Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true }, { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          serviceAccountName: pull-agent-generated
          terminationGracePeriodSeconds: 10
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: agent, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: agent, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes: [ { name: plane-pki, secret: { secretName: pull-agent-pki-generated } }, { configMap: { name: pull-agent-kubeconfig-generated }, name: plane-kubeconfig } ]
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 300s 300s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/ConfigMap pull-agent-kubeconfig
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
      - KarmadaMember/Secret pull-agent-pki
      - KarmadaMember/ServiceAccount pull-agent
      - KarmadaMember/ClusterRoleBinding pull-agent
      - KarmadaMember/ClusterRoleBinding pull-agent-cluster
      - KarmadaMember/RoleBinding pull-agent-heartbeat
      - KarmadaMember/RoleBinding pull-agent-works
  type: kubernetes:apps/v1:Deployment
KarmadaMember/Namespace pull-id:
  inputs: { apiVersion: v1, kind: Namespace, metadata: { name: kube-system } }
  options: { aliases: [ kubernetes:core/v1:NamespacePatch ], ignoreChanges: [ metadata, spec ], retainOnDelete: true }
  type: kubernetes:core/v1:Namespace
KarmadaMember/Namespace push-id:
  inputs: { apiVersion: v1, kind: Namespace, metadata: { name: kube-system } }
  options: { aliases: [ kubernetes:core/v1:NamespacePatch ], ignoreChanges: [ metadata, spec ], retainOnDelete: true }
  type: kubernetes:core/v1:Namespace
KarmadaMember/NamespacePatch pull-execution-namespace:
  inputs: { apiVersion: v1, kind: Namespace, metadata: { name: karmada-es-pull } }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ metadata.annotations ]
    retainOnDelete: true
  type: kubernetes:core/v1:NamespacePatch
KarmadaMember/NamespacePatch pull-namespace:
  inputs: { apiVersion: v1, kind: Namespace, metadata: { name: karmada-cluster } }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace pull-id
    retainOnDelete: true
  type: kubernetes:core/v1:NamespacePatch
KarmadaMember/NamespacePatch push-namespace:
  inputs: { apiVersion: v1, kind: Namespace, metadata: { name: karmada-cluster } }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
    retainOnDelete: true
  type: kubernetes:core/v1:NamespacePatch
KarmadaMember/Role pull-agent-heartbeat:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      labels: { app.kubernetes.io/component: agent-heartbeat, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada }
      namespace: karmada-cluster
    rules:
      - { apiGroups: [ coordination.k8s.io ], resources: [ leases ], verbs: [ create ] }
      - { apiGroups: [ coordination.k8s.io ], resourceNames: [ pull ], resources: [ leases ], verbs: [ get, update ] }
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:Role, kubernetes:rbac.authorization.k8s.io/v1beta1:Role ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ metadata.annotations ]
  type: kubernetes:rbac.authorization.k8s.io/v1:Role
KarmadaMember/Role pull-agent-works:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { labels: { app.kubernetes.io/component: agent-works, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada }, namespace: karmada-es-pull }
    rules: [ { apiGroups: [ coordination.k8s.io ], resources: [ leases ], verbs: [ create, get, update ] } ]
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:Role, kubernetes:rbac.authorization.k8s.io/v1beta1:Role ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-execution-namespace
      - KarmadaMember/NamespacePatch pull-namespace
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ metadata.annotations ]
  type: kubernetes:rbac.authorization.k8s.io/v1:Role
KarmadaMember/RoleBinding pull-agent-heartbeat:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      labels: { app.kubernetes.io/component: agent-heartbeat, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada }
      namespace: karmada-cluster
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: pull-agent-heartbeat-generated }
    subjects: [ { kind: ServiceAccount, name: pull-agent-in-karmada-generated, namespace: karmada-cluster } ]
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:RoleBinding, kubernetes:rbac.authorization.k8s.io/v1beta1:RoleBinding ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
      - KarmadaMember/ServiceAccount pull-agent-in-karmada
      - KarmadaMember/Role pull-agent-heartbeat
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ metadata.annotations ]
  type: kubernetes:rbac.authorization.k8s.io/v1:RoleBinding
KarmadaMember/RoleBinding pull-agent-works:
  inputs:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { labels: { app.kubernetes.io/component: agent-works, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada }, namespace: karmada-es-pull }
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: pull-agent-works-generated }
    subjects: [ { kind: ServiceAccount, name: pull-agent-in-karmada-generated, namespace: karmada-cluster } ]
  options:
    aliases: [ kubernetes:rbac.authorization.k8s.io/v1alpha1:RoleBinding, kubernetes:rbac.authorization.k8s.io/v1beta1:RoleBinding ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-execution-namespace
      - KarmadaMember/NamespacePatch pull-namespace
      - KarmadaMember/ServiceAccount pull-agent-in-karmada
      - KarmadaMember/Role pull-agent-works
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ metadata.annotations ]
  type: kubernetes:rbac.authorization.k8s.io/v1:RoleBinding
KarmadaMember/Secret pull-agent-in-karmada-token:
  inputs:
    apiVersion: v1
    kind: Secret
    metadata:
      annotations: { kubernetes.io/service-account.name: pull-agent-in-karmada-generated }
      labels: { app.kubernetes.io/component: agent-in-karmada, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada }
      namespace: karmada-cluster
    type: kubernetes.io/service-account-token
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
      - KarmadaMember/ServiceAccount pull-agent-in-karmada
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/revision"]', 'metadata.annotations["karmada-pulumi/plane"]' ]
  type: kubernetes:core/v1:Secret
KarmadaMember/Secret pull-agent-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata: { labels: { app.kubernetes.io/component: agent, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada }, namespace: karmada-cluster }
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
      - KarmadaMember/Secret pull-agent-in-karmada-token
  type: kubernetes:core/v1:Secret
KarmadaMember/Secret push-credentials:
  inputs:
    apiVersion: v1
    kind: Secret
    metadata:
      annotations: { pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: credentials, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }
      name: push
      namespace: karmada-cluster
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster push-membership
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/SecretPatch push-credentials
      - KarmadaMember/SecretPatch push-impersonator-credentials
    provider: kubernetes karmada-0123456789abcdef
  type: kubernetes:core/v1:Secret
KarmadaMember/Secret push-estimator-token:
  inputs:
    apiVersion: v1
    kind: Secret
    metadata:
      annotations: { kubernetes.io/service-account.name: push-estimator-generated }
      labels: { app.kubernetes.io/component: estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }
      namespace: karmada-cluster
    type: kubernetes.io/service-account-token
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/ServiceAccount push-estimator
      - KarmadaMember/ClusterRoleBinding push-estimator
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/revision"]' ]
  type: kubernetes:core/v1:Secret
KarmadaMember/Secret push-impersonator-credentials:
  inputs:
    apiVersion: v1
    kind: Secret
    metadata:
      annotations: { pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: impersonator-credentials, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }
      name: push-impersonator
      namespace: karmada-cluster
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster push-membership
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/SecretPatch push-credentials
      - KarmadaMember/SecretPatch push-impersonator-credentials
    provider: kubernetes karmada-0123456789abcdef
  type: kubernetes:core/v1:Secret
KarmadaMember/Secret push-impersonator-token:
  inputs:
    apiVersion: v1
    kind: Secret
    metadata:
      annotations: { kubernetes.io/service-account.name: karmada-impersonator }
      labels: { app.kubernetes.io/component: impersonator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }
      namespace: karmada-cluster
    type: kubernetes.io/service-account-token
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/ServiceAccountPatch push-impersonator-owner
      - KarmadaMember/ClusterRoleBindingPatch push-impersonator
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/revision"]', 'metadata.annotations["karmada-pulumi/plane"]' ]
  type: kubernetes:core/v1:Secret
KarmadaMember/Secret push-karmada-token:
  inputs:
    apiVersion: v1
    kind: Secret
    metadata:
      annotations: { kubernetes.io/service-account.name: push-karmada-generated }
      labels: { app.kubernetes.io/component: karmada, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }
      namespace: karmada-cluster
    type: kubernetes.io/service-account-token
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/ServiceAccount push-karmada
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/revision"]', 'metadata.annotations["karmada-pulumi/plane"]' ]
  type: kubernetes:core/v1:Secret
KarmadaMember/SecretPatch push-credentials:
  inputs:
    apiVersion: v1
    data: "[secret]"
    kind: Secret
    metadata:
      annotations: { pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: credentials, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }
      name: push
      namespace: karmada-cluster
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/Secret push-karmada-token
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/plane"]' ]
    retainOnDelete: true
  type: kubernetes:core/v1:SecretPatch
KarmadaMember/SecretPatch push-impersonator-credentials:
  inputs:
    apiVersion: v1
    data: "[secret]"
    kind: Secret
    metadata:
      annotations: { pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: impersonator-credentials, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }
      name: push-impersonator
      namespace: karmada-cluster
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/Secret push-impersonator-token
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/plane"]' ]
    retainOnDelete: true
  type: kubernetes:core/v1:SecretPatch
KarmadaMember/ServiceAccount pull-agent:
  inputs:
    apiVersion: v1
    kind: ServiceAccount
    metadata: { labels: { app.kubernetes.io/component: agent, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada }, namespace: karmada-cluster }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
  type: kubernetes:core/v1:ServiceAccount
KarmadaMember/ServiceAccount pull-agent-in-karmada:
  inputs:
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      labels: { app.kubernetes.io/component: agent-in-karmada, app.kubernetes.io/instance: pull, app.kubernetes.io/name: karmada }
      namespace: karmada-cluster
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Cluster pull-membership
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
    provider: kubernetes karmada-0123456789abcdef
    replaceOnChanges: [ metadata.annotations ]
  type: kubernetes:core/v1:ServiceAccount
KarmadaMember/ServiceAccount push-estimator:
  inputs:
    apiVersion: v1
    kind: ServiceAccount
    metadata: { labels: { app.kubernetes.io/component: estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }, namespace: karmada-cluster }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
  type: kubernetes:core/v1:ServiceAccount
KarmadaMember/ServiceAccount push-karmada:
  inputs:
    apiVersion: v1
    kind: ServiceAccount
    metadata: { labels: { app.kubernetes.io/component: karmada, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }, namespace: karmada-cluster }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
  type: kubernetes:core/v1:ServiceAccount
KarmadaMember/ServiceAccountPatch push-impersonator:
  inputs: { apiVersion: v1, kind: ServiceAccount, metadata: { name: karmada-impersonator, namespace: karmada-cluster } }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
    retainOnDelete: true
  type: kubernetes:core/v1:ServiceAccountPatch
KarmadaMember/ServiceAccountPatch push-impersonator-owner:
  inputs:
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: karmada-impersonator
      namespace: karmada-cluster
      ownerReferences: [ { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, name: push-impersonator-owner-generated, uid: uid-push-impersonator-owner } ]
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
      - KarmadaMember/ServiceAccountPatch push-impersonator
      - KarmadaMember/ClusterRole push-impersonator-owner
    retainOnDelete: true
  type: kubernetes:core/v1:ServiceAccountPatch
KarmadaMember/Stash pull-first-plane:
  inputs: { input: karmada-0123456789abcdef }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace pull-id
      - KarmadaMember/NamespacePatch pull-namespace
    ignoreChanges: [ input ]
  type: pulumi:index:Stash
KarmadaMember/Stash pull-started-shared: { inputs: { input: true }, options: { ignoreChanges: [ input ] }, type: pulumi:index:Stash }
KarmadaMember/Stash push-first-plane:
  inputs: { input: karmada-0123456789abcdef }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Namespace push-id
      - KarmadaMember/NamespacePatch push-namespace
    ignoreChanges: [ input ]
  type: pulumi:index:Stash
KarmadaMember/Stash push-started-shared: { inputs: { input: true }, options: { ignoreChanges: [ input ] }, type: pulumi:index:Stash }
KarmadaSchedulerEstimator push: { inputs: {}, options: {}, type: karmada:index:KarmadaSchedulerEstimator }
KarmadaSchedulerEstimator/Deployment push-scheduler-estimator:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        karmada-pulumi/owner: KarmadaSchedulerEstimator push in karmada-0123456789abcdef
        karmada-pulumi/spec-digest: b1a53e86eea40e3d
        pulumi.com/patchForce: "true"
      labels: { app.kubernetes.io/component: scheduler-estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }
      name: push-scheduler-estimator
      namespace: karmada-system
    spec:
      replicas: 1
      selector: { matchLabels: { app.kubernetes.io/component: scheduler-estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada } }
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }, type: RollingUpdate }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: scheduler-estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - args:
                - --server-port=10352
                - --health-probe-bind-address=0.0.0.0:10351
                - --metrics-bind-address=0.0.0.0:8080
                - --cluster-name=push
                - --kubeconfig=/plane/pki/member.kubeconfig
                - --feature-gates=
                - --grpc-auth-cert-file=/plane/pki/server.crt
                - --grpc-auth-key-file=/plane/pki/server.key
                - --grpc-client-ca-file=/plane/pki/ca.crt
              command: [ /bin/karmada-scheduler-estimator ]
              image: docker.io/karmada/karmada-scheduler-estimator:v1.19.2
              imagePullPolicy: IfNotPresent
              livenessProbe: { failureThreshold: 8, initialDelaySeconds: 300, periodSeconds: 10, tcpSocket: { port: grpc }, timeoutSeconds: 10 }
              name: scheduler-estimator
              ports:
                - { containerPort: 10352, name: grpc, protocol: TCP }
                - { containerPort: 10351, name: health, protocol: TCP }
                - { containerPort: 8080, name: metrics, protocol: TCP }
              readinessProbe: { failureThreshold: 9, periodSeconds: 1, tcpSocket: { port: grpc }, timeoutSeconds: 2 }
              resources: { requests: { cpu: 50m, memory: 96Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
          securityContext: { fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch, runAsGroup: 65532, runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          terminationGracePeriodSeconds: 10
          topologySpreadConstraints:
            - labelSelector: { matchLabels: { app.kubernetes.io/component: scheduler-estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
            - labelSelector: { matchLabels: { app.kubernetes.io/component: scheduler-estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada } }
              maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
          volumes: [ { name: plane-pki, secret: { secretName: push-scheduler-estimator-pki-generated } } ]
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 300s 300s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/ClusterPatch push-joined
      - KarmadaSchedulerEstimator/Secret push-scheduler-estimator-pki
  type: kubernetes:apps/v1:Deployment
KarmadaSchedulerEstimator/Secret push-scheduler-estimator-pki:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata:
      labels: { app.kubernetes.io/component: scheduler-estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }
      namespace: karmada-system
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/Secret push-estimator-token
  type: kubernetes:core/v1:Secret
KarmadaSchedulerEstimator/Service push-scheduler-estimator:
  inputs:
    apiVersion: v1
    kind: Service
    metadata:
      annotations:
        karmada-pulumi/owner: KarmadaSchedulerEstimator push in karmada-0123456789abcdef
        karmada-pulumi/spec-digest: 4921233f7ae3eabb
        pulumi.com/patchForce: "true"
        pulumi.com/skipAwait: "true"
      labels: { app.kubernetes.io/component: scheduler-estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }
      name: karmada-estimator-push
      namespace: karmada-system
    spec:
      ports: [ { name: grpc, port: 10352, protocol: TCP, targetPort: grpc } ]
      selector: { app.kubernetes.io/component: scheduler-estimator, app.kubernetes.io/instance: push, app.kubernetes.io/name: karmada }
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
      - KarmadaMember/ClusterPatch push-joined
  type: kubernetes:core/v1:Service
kubernetes karmada-0123456789abcdef:
  inputs:
    clusterIdentifier: karmada-0123456789abcdef
    enableConfigMapMutable: "true"
    enableSecretMutable: "true"
    enableServerSideApply: "true"
    kubeconfig: "[secret]"
    upsertExistingObjects: "true"
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-estimator
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-estimator
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-estimator-ca
  type: pulumi:providers:kubernetes
