KarmadaControlPlane karmada: { inputs: {}, options: {}, type: karmada:index:KarmadaControlPlane }
KarmadaControlPlane/CertRequest karmada-admin:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:admin, organization: system:masters } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-admin ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:aggregated-apiserver } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-etcd-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:aggregated-apiserver } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-etcd-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-server:
  inputs:
    dnsNames:
      - karmada-aggregated-apiserver
      - karmada-aggregated-apiserver.karmada-system
      - karmada-aggregated-apiserver.karmada-system.svc
      - karmada-aggregated-apiserver.karmada-system.svc.cluster.local
      - localhost
    ipAddresses: [ 127.0.0.1, ::1 ]
    privateKeyPem: "[secret]"
    subject: { commonName: system:karmada:aggregated-apiserver }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-server ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-apiserver-etcd-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:apiserver } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-apiserver-etcd-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-apiserver-front-proxy-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: front-proxy-client } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-apiserver-front-proxy-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-apiserver-server:
  inputs:
    dnsNames: [ karmada-apiserver, karmada-apiserver.karmada-system, karmada-apiserver.karmada-system.svc, karmada-apiserver.karmada-system.svc.cluster.local, localhost ]
    ipAddresses: [ 127.0.0.1, ::1 ]
    privateKeyPem: "[secret]"
    subject: { commonName: system:karmada:apiserver }
  options:
    additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ]
    dependsOn: [ KarmadaControlPlane/Stash karmada-imports, KarmadaControlPlane/PrivateKey karmada-apiserver-server ]
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-controller-manager-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:controller-manager } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-controller-manager-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-etcd-member:
  inputs:
    dnsNames:
      - "*.karmada-etcd.karmada-system.svc.cluster.local"
      - karmada-etcd-client
      - karmada-etcd-client.karmada-system
      - karmada-etcd-client.karmada-system.svc
      - karmada-etcd-client.karmada-system.svc.cluster.local
      - localhost
    ipAddresses: [ 127.0.0.1, ::1 ]
    privateKeyPem: "[secret]"
    subject: { commonName: etcd-member }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-etcd-member ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-kube-controller-manager-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:kube-controller-manager } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-kube-controller-manager-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-scheduler-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:scheduler } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-scheduler-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-webhook-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:webhook } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-webhook-client ] }
  type: tls:index/certRequest:CertRequest
KarmadaControlPlane/CertRequest karmada-webhook-server:
  inputs:
    dnsNames: [ karmada-webhook, karmada-webhook.karmada-system, karmada-webhook.karmada-system.svc, karmada-webhook.karmada-system.svc.cluster.local, localhost ]
    ipAddresses: [ 127.0.0.1, ::1 ]
    privateKeyPem: "[secret]"
    subject: { commonName: system:karmada:webhook }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-webhook-server ] }
  type: tls:index/certRequest:CertRequest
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
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-bootstrap-manifests:
  inputs:
    apiVersion: v1
    data:
      access.json: (8311 characters, e2ab88d270aac216)
      aggregated-apiserver.json: (681 characters, be6003d09137b78d)
      webhooks.json: (10621 characters, 93ff5d39ee2a3e53)
    immutable: true
    kind: ConfigMap
    metadata: { labels: { app.kubernetes.io/component: bootstrap, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    dependsOn:
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/StatefulSet karmada-etcd
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-info:
  inputs:
    apiVersion: v1
    data:
      ca.crt: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
      endpoint: https://karmada-apiserver.karmada-system.svc.cluster.local:5443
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-record:
  inputs:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/stack: /project/stack, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: record, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-record
      namespace: karmada-system
  options: { dependsOn: [ KarmadaControlPlane/NamespacePatch karmada-namespace, KarmadaControlPlane/Stash karmada-fixed-facts ], protect: true }
  type: kubernetes:core/v1:ConfigMap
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
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
        karmada-pulumi/etcdSnapshot: (none)
        pulumi.com/patchForce: "true"
      name: karmada-record
      namespace: karmada-system
  options:
    deletedWith: KarmadaControlPlane/ConfigMap karmada-record
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
  type: kubernetes:core/v1:ConfigMapPatch
KarmadaControlPlane/ConfigMapPatch karmada-record-keys:
  inputs:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        karmada-pulumi/encryptionKeysStarted: key-5ed83429ce82b1cd
        karmada-pulumi/keyChangeStarted: 0123456789abcdef
        karmada-pulumi/keys-committed-to: uid-karmada-record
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-key-change
  type: kubernetes:core/v1:ConfigMapPatch
KarmadaControlPlane/ConfigMapPatch karmada-record-versions:
  inputs:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        karmada-pulumi/encryptionKeys: key-5ed83429ce82b1cd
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
      - KarmadaControlPlane/Deployment karmada-kube-controller-manager
      - KarmadaControlPlane/Deployment karmada-scheduler
      - KarmadaControlPlane/Deployment karmada-webhook
      - KarmadaControlPlane/StatefulSet karmada-etcd
      - KarmadaControlPlane/Job karmada-activate
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/Job karmada-etcd-resize
      - KarmadaControlPlane/Job karmada-rewrite
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMap karmada-rewrite-done
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-encryption-change
      - KarmadaControlPlane/RandomId karmada-key-change
  type: kubernetes:core/v1:ConfigMapPatch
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
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-aggregated-apiserver-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Deployment karmada-apiserver:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 33c3358210c046b1, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: apiserver, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-apiserver
      namespace: karmada-system
    spec:
      replicas: 1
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
              env: [ { name: PLANE_POD_IP, valueFrom: { fieldRef: { fieldPath: status.podIP } } } ]
              image: registry.k8s.io/kube-apiserver:v1.36.2
              imagePullPolicy: IfNotPresent
              livenessProbe: { failureThreshold: 8, httpGet: { path: /livez, port: https, scheme: HTTPS }, initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 10 }
              name: apiserver
              ports: [ { containerPort: 5443, name: https, protocol: TCP } ]
              readinessProbe: { failureThreshold: 9, httpGet: { path: /readyz, port: https, scheme: HTTPS }, periodSeconds: 1, timeoutSeconds: 2 }
              resources: { requests: { cpu: 250m, memory: 512Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { add: [ NET_BIND_SERVICE ], drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true } ]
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
          volumes: [ { name: plane-pki, secret: { secretName: karmada-apiserver-pki-generated } } ]
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-apiserver-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Deployment karmada-controller-manager:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 7d995413c2e81e23, pulumi.com/patchForce: "true" }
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
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-controller-manager-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-kube-controller-manager-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Deployment karmada-scheduler:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: e2d7644f43572047, pulumi.com/patchForce: "true" }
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
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-scheduler-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-webhook-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Job karmada-activate:
  inputs:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations: { karmada-pulumi/spec-digest: 7048cb8f3f147caf, pulumi.com/replaceUnready: "true" }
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
                - { name: PLANE_BOOTSTRAP, value: c9569f65b679e9ca }
                - { name: PLANE_SERVICES, value: karmada-aggregated-apiserver.karmada-system.svc.cluster.local:443 }
                - { name: PLANE_APIS, value: v1alpha1.cluster.karmada.io }
                - { name: PLANE_LEASES, value: kube-system/kube-controller-manager karmada-system/karmada-controller-manager karmada-system/karmada-scheduler }
                - { name: PLANE_CLUSTERS, value: /apis/cluster.karmada.io/v1alpha1/clusters?limit=1 }
                - { name: PLANE_UNWANTED_TAINT, value: karmada-pulumi/member-down }
                - { name: PLANE_SWITCHED_OFF, value: "karmada-pulumi/feature,karmada-pulumi/feature notin (aggregated-apiserver,controller-manager,scheduler,webhook)" }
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
  options:
    customTimeouts: 640s 640s
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/ConfigMap karmada-activate-manifests
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      annotations: { karmada-pulumi/spec-digest: 3d6e947091042c86, pulumi.com/replaceUnready: "true" }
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
                - { name: PLANE_SERVERS, value: aggregated-apiserver=karmada-aggregated-apiserver.karmada-system.svc.cluster.local:443 }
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
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-identifier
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
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
    hideDiffs: [ "spec.template.spec.initContainers[*].command", "spec.template.spec.containers[*].command" ]
    ignoreChanges: [ spec ]
    replaceOnChanges: [ 'metadata.annotations["karmada-pulumi/spec-digest"]' ]
  type: kubernetes:batch/v1:Job
KarmadaControlPlane/LocallySignedCert karmada-admin:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-admin","subject":{"commonName":"system:admin","organization":"system:masters"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-aggregated-apiserver-client","subject":{"commonName":"system:karmada:aggregated-apiserver"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-client
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-etcd-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-etcd-ca","subject":{"commonName":"karmada-etcd"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-aggregated-apiserver-etcd-client","subject":{"commonName":"system:karmada:aggregated-apiserver"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-etcd-client
      - KarmadaControlPlane/PrivateKey karmada-etcd-ca
      - KarmadaControlPlane/SelfSignedCert karmada-etcd-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-server:
  inputs:
    allowedUses: [ digital_signature, server_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: (340 characters, c3c6ace792bde041)
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-apiserver-etcd-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-etcd-ca","subject":{"commonName":"karmada-etcd"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-apiserver-etcd-client","subject":{"commonName":"system:karmada:apiserver"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/CertRequest karmada-apiserver-etcd-client
      - KarmadaControlPlane/PrivateKey karmada-etcd-ca
      - KarmadaControlPlane/SelfSignedCert karmada-etcd-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-apiserver-front-proxy-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-front-proxy-ca","subject":{"commonName":"karmada-front-proxy"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-apiserver-front-proxy-client","subject":{"commonName":"front-proxy-client"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/CertRequest karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/PrivateKey karmada-front-proxy-ca
      - KarmadaControlPlane/SelfSignedCert karmada-front-proxy-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-apiserver-server:
  inputs:
    allowedUses: [ digital_signature, server_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: (274 characters, b3d198f4cf927e18)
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
KarmadaControlPlane/LocallySignedCert karmada-controller-manager-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-controller-manager-client","subject":{"commonName":"system:karmada:controller-manager"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-etcd-member:
  inputs:
    allowedUses: [ digital_signature, server_auth, client_auth ]
    caCertPem: '{"name":"karmada-etcd-ca","subject":{"commonName":"karmada-etcd"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: (314 characters, a44e42c02f95f60a)
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn: [ KarmadaControlPlane/CertRequest karmada-etcd-member, KarmadaControlPlane/PrivateKey karmada-etcd-ca, KarmadaControlPlane/SelfSignedCert karmada-etcd-ca ]
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-kube-controller-manager-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-kube-controller-manager-client","subject":{"commonName":"system:kube-controller-manager"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-kube-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-scheduler-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-scheduler-client","subject":{"commonName":"system:karmada:scheduler"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-scheduler-client
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-webhook-client:
  inputs:
    allowedUses: [ digital_signature, client_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: '{"name":"karmada-webhook-client","subject":{"commonName":"system:karmada:webhook"},"hosts":[]}'
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-webhook-client
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/LocallySignedCert karmada-webhook-server:
  inputs:
    allowedUses: [ digital_signature, server_auth ]
    caCertPem: '{"name":"karmada-ca","subject":{"commonName":"karmada"}}'
    caPrivateKeyPem: "[secret]"
    certRequestPem: (262 characters, e26b55c6001785e4)
    earlyRenewalHours: 2920
    validityPeriodHours: 8760
  options:
    additionalSecretOutputs: [ caPrivateKeyPem, caPrivateKeyPemWo ]
    dependsOn:
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/CertRequest karmada-webhook-server
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: tls:index/locallySignedCert:LocallySignedCert
KarmadaControlPlane/NamespacePatch karmada-namespace:
  inputs: { apiVersion: v1, kind: Namespace, metadata: { name: karmada-system } }
  options: { dependsOn: [ KarmadaControlPlane/Stash karmada-fixed-facts ], retainOnDelete: true }
  type: kubernetes:core/v1:NamespacePatch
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
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
    protect: true
  type: kubernetes:core/v1:PersistentVolumeClaim
KarmadaControlPlane/PrivateKey karmada-admin:
  inputs: { algorithm: ECDSA, ecdsaCurve: P256, rsaBits: 3072 }
  options:
    additionalSecretOutputs: [ privateKeyOpenssh, privateKeyPem, privateKeyPemPkcs8 ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
    replacementTrigger: 1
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
    replacementTrigger: 1
  type: tls:index/privateKey:PrivateKey
KarmadaControlPlane/RandomBytes karmada-encryption-key: { inputs: { length: 32 }, options: { additionalSecretOutputs: [ base64, hex ], protect: true }, type: random:index/randomBytes:RandomBytes }
KarmadaControlPlane/RandomId karmada-encryption-change:
  inputs: { byteLength: 8, keepers: { encrypts: everything, key: key-5ed83429ce82b1cd } }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
  type: random:index/randomId:RandomId
KarmadaControlPlane/RandomId karmada-identifier: { inputs: { byteLength: 16 }, options: { protect: true }, type: random:index/randomId:RandomId }
KarmadaControlPlane/RandomId karmada-key-change:
  inputs: { byteLength: 8, keepers: { encryptionKeys: key-5ed83429ce82b1cd, rotation: 1/Finish } }
  options:
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
  type: random:index/randomId:RandomId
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/LocallySignedCert karmada-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-controller-manager-client
      - KarmadaControlPlane/SelfSignedCert karmada-ca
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
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/LocallySignedCert karmada-etcd-member
      - KarmadaControlPlane/PrivateKey karmada-etcd-member
      - KarmadaControlPlane/SelfSignedCert karmada-etcd-ca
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/LocallySignedCert karmada-kube-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/PrivateKey karmada-kube-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-token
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/LocallySignedCert karmada-scheduler-client
      - KarmadaControlPlane/PrivateKey karmada-scheduler-client
      - KarmadaControlPlane/SelfSignedCert karmada-ca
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/PrivateKey karmada-ca
    protect: true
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/PersistentVolumeClaim karmada-etcd-0
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
  type: kubernetes:core/v1:Service
KarmadaControlPlane/Stash karmada-encryption-key:
  inputs: { input: "[secret]" }
  options: { additionalSecretOutputs: [ input, output ], dependsOn: [ KarmadaControlPlane/RandomBytes karmada-encryption-key ], protect: true }
  type: pulumi:index:Stash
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
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
  type: pulumi:index:Stash
KarmadaControlPlane/Stash karmada-fixed-facts:
  inputs:
    input:
      certificates.ca: generated
      etcd.external: false
      etcd.peerPort: 2380
      etcd.storage.ephemeral: false
      hostCluster.clusterDomain: cluster.local
      namespace: karmada-system
  options: { protect: true }
  type: pulumi:index:Stash
KarmadaControlPlane/Stash karmada-identity:
  inputs: { input: { clusterIdentifier: karmada-0123456789abcdef } }
  options: { dependsOn: [ KarmadaControlPlane/RandomId karmada-identifier ], ignoreChanges: [ input ], protect: true }
  type: pulumi:index:Stash
KarmadaControlPlane/Stash karmada-imports:
  inputs: { input: "[secret]" }
  options:
    additionalSecretOutputs: [ input, output ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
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
      - KarmadaControlPlane/Deployment karmada-kube-controller-manager
      - KarmadaControlPlane/Deployment karmada-scheduler
      - KarmadaControlPlane/Deployment karmada-webhook
      - KarmadaControlPlane/StatefulSet karmada-etcd
      - KarmadaControlPlane/CronJob karmada-etcd-defrag
      - KarmadaControlPlane/Job karmada-activate
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/Job karmada-etcd-resize
      - KarmadaControlPlane/Job karmada-rewrite
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-activate-manifests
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
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Secret karmada-aggregated-apiserver-pki
      - KarmadaControlPlane/Secret karmada-apiserver-pki
      - KarmadaControlPlane/Secret karmada-controller-manager-pki
      - KarmadaControlPlane/Secret karmada-etcd-pki
      - KarmadaControlPlane/Secret karmada-kube-controller-manager-pki
      - KarmadaControlPlane/Secret karmada-scheduler-pki
      - KarmadaControlPlane/Secret karmada-upgrade-check-pki
      - KarmadaControlPlane/Secret karmada-webhook-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-etcd
      - KarmadaControlPlane/Service karmada-etcd-client
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-identity
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-encryption-change
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/RandomId karmada-key-change
      - KarmadaControlPlane/CertRequest karmada-admin
      - KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-client
      - KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-etcd-client
      - KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-server
      - KarmadaControlPlane/CertRequest karmada-apiserver-etcd-client
      - KarmadaControlPlane/CertRequest karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/CertRequest karmada-apiserver-server
      - KarmadaControlPlane/CertRequest karmada-controller-manager-client
      - KarmadaControlPlane/CertRequest karmada-etcd-member
      - KarmadaControlPlane/CertRequest karmada-kube-controller-manager-client
      - KarmadaControlPlane/CertRequest karmada-scheduler-client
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
      - KarmadaControlPlane/LocallySignedCert karmada-etcd-member
      - KarmadaControlPlane/LocallySignedCert karmada-kube-controller-manager-client
      - KarmadaControlPlane/LocallySignedCert karmada-scheduler-client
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
      - KarmadaControlPlane/PrivateKey karmada-etcd-ca
      - KarmadaControlPlane/PrivateKey karmada-etcd-member
      - KarmadaControlPlane/PrivateKey karmada-front-proxy-ca
      - KarmadaControlPlane/PrivateKey karmada-kube-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-scheduler-client
      - KarmadaControlPlane/PrivateKey karmada-token
      - KarmadaControlPlane/PrivateKey karmada-webhook-client
      - KarmadaControlPlane/PrivateKey karmada-webhook-server
      - KarmadaControlPlane/SelfSignedCert karmada-ca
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
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-etcd-claim-template
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/LocallySignedCert karmada-etcd-member
    protect: true
  type: kubernetes:apps/v1:StatefulSet
