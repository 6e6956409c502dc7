KarmadaControlPlane karmada: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-admin: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-server: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-apiserver-front-proxy-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-apiserver-server: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-controller-manager-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-kube-controller-manager-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-scheduler-client: as in defaults.yaml
KarmadaControlPlane/CertRequest karmada-search-client:
  inputs: { privateKeyPem: "[secret]", subject: { commonName: system:karmada:search } }
  options: { additionalSecretOutputs: [ privateKeyPem, privateKeyPemWo ], dependsOn: [ KarmadaControlPlane/PrivateKey karmada-search-client ] }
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
    data: { trial-policy.json: "(251 characters, 1445b65f9260247c)" }
    immutable: true
    kind: ConfigMap
    metadata: { labels: { app.kubernetes.io/component: activate, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-bootstrap-manifests:
  inputs:
    apiVersion: v1
    data:
      access.json: (10060 characters, eb2363ba2973898d)
      aggregated-apiserver.json: (681 characters, be6003d09137b78d)
      search.json: (609 characters, 68b5eee0e36a5d48)
      webhooks.json: (10621 characters, 93ff5d39ee2a3e53)
    immutable: true
    kind: ConfigMap
    metadata: { labels: { app.kubernetes.io/component: bootstrap, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    dependsOn:
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-etcd-checked:
  inputs:
    apiVersion: v1
    data: { endpoints: 16159305ce59b588 }
    kind: ConfigMap
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: etcd-check, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-etcd-checked
      namespace: karmada-system
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
KarmadaControlPlane/ConfigMap karmada-record:
  inputs:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        karmada-pulumi/owner: karmada-0123456789abcdef
        karmada-pulumi/requested: (191 characters, 23cae5326eeb48f9)
        karmada-pulumi/stack: /project/stack
        pulumi.com/patchForce: "true"
      labels: { app.kubernetes.io/component: record, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-record
      namespace: karmada-system
  options: { dependsOn: [ KarmadaControlPlane/NamespacePatch karmada-namespace, KarmadaControlPlane/Stash karmada-fixed-facts ], protect: true }
  type: kubernetes:core/v1:ConfigMap
KarmadaControlPlane/ConfigMap karmada-rewrite-done:
  inputs:
    apiVersion: v1
    data: { change: 0123456789abcdef }
    kind: ConfigMap
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, pulumi.com/patchForce: "true" }
      labels: { app.kubernetes.io/component: rewrite, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      name: karmada-rewrite-done
      namespace: karmada-system
  options:
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/Job karmada-rewrite
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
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
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
      annotations: { karmada-pulumi/etcd-committed-to: uid-karmada-record, karmada-pulumi/etcdEndpoints: 16159305ce59b588, pulumi.com/patchForce: "true" }
      name: karmada-record
      namespace: karmada-system
  options:
    deletedWith: KarmadaControlPlane/ConfigMap karmada-record
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-etcd-checked
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
      - KarmadaControlPlane/Deployment karmada-kube-controller-manager
      - KarmadaControlPlane/Deployment karmada-scheduler
      - KarmadaControlPlane/Deployment karmada-search
      - KarmadaControlPlane/Deployment karmada-webhook
      - KarmadaControlPlane/Job karmada-activate
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/Job karmada-rewrite
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMap karmada-rewrite-done
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
      - KarmadaControlPlane/RandomId karmada-key-change
  type: kubernetes:core/v1:ConfigMapPatch
KarmadaControlPlane/Deployment karmada-aggregated-apiserver:
  inputs:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: 914c65b350fb8b1f, pulumi.com/patchForce: "true" }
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
                - --etcd-servers=https://etcd.example:2379
                - --etcd-cafile=/plane/etcd/ca.crt
                - --etcd-certfile=/plane/etcd/tls.crt
                - --etcd-keyfile=/plane/etcd/tls.key
                - --etcd-prefix=/registry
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
              volumeMounts:
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
                - { mountPath: /plane/etcd, name: plane-etcd, readOnly: true }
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
            - { name: plane-etcd, secret: { secretName: karmada-etcd-external-generated } }
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-aggregated-apiserver-pki
      - KarmadaControlPlane/Secret karmada-etcd-external
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: e84ad698a6e53b39, pulumi.com/patchForce: "true" }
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
                - --etcd-servers=https://etcd.example:2379
                - --etcd-cafile=/plane/etcd/ca.crt
                - --etcd-certfile=/plane/etcd/tls.crt
                - --etcd-keyfile=/plane/etcd/tls.key
                - --etcd-prefix=/registry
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
              volumeMounts: [ { mountPath: /plane/pki, name: plane-pki, readOnly: true }, { mountPath: /plane/etcd, name: plane-etcd, readOnly: true } ]
          dnsPolicy: ClusterFirst
          enableServiceLinks: false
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
          volumes: [ { name: plane-pki, secret: { secretName: karmada-apiserver-pki-generated } }, { name: plane-etcd, secret: { secretName: karmada-etcd-external-generated } } ]
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-apiserver-pki
      - KarmadaControlPlane/Secret karmada-etcd-external
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-controller-manager-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-kube-controller-manager-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-scheduler-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
      annotations: { karmada-pulumi/owner: karmada-0123456789abcdef, karmada-pulumi/spec-digest: e69d065e20d89918, pulumi.com/patchForce: "true" }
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
                - --etcd-servers=https://etcd.example:2379
                - --etcd-cafile=/plane/etcd/ca.crt
                - --etcd-certfile=/plane/etcd/tls.crt
                - --etcd-keyfile=/plane/etcd/tls.key
                - --etcd-prefix=/registry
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
              volumeMounts:
                - { mountPath: /plane/pki, name: plane-pki, readOnly: true }
                - { mountPath: /plane/kubeconfig, name: plane-kubeconfig, readOnly: true }
                - { mountPath: /plane/etcd, name: plane-etcd, readOnly: true }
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
            - { name: plane-etcd, secret: { secretName: karmada-etcd-external-generated } }
  options:
    aliases: [ kubernetes:apps/v1beta1:Deployment, kubernetes:apps/v1beta2:Deployment, kubernetes:extensions/v1beta1:Deployment ]
    customTimeouts: 600s 600s
    deleteBeforeReplace: true
    dependsOn:
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-external
      - KarmadaControlPlane/Secret karmada-search-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-webhook-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
  type: kubernetes:apps/v1:Deployment
KarmadaControlPlane/Job karmada-activate:
  inputs:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations: { karmada-pulumi/spec-digest: a8cc2432e84cf546, pulumi.com/replaceUnready: "true" }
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
            - command: [ /plane/tools/sh, -c, "(3153 characters, 589f9b16e2c164d1)", activate ]
              env:
                - { name: PLANE_API, value: karmada-apiserver.karmada-system.svc.cluster.local:5443 }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
                - { name: PLANE_CA, value: /plane/pki/ca.crt }
                - { name: PLANE_MANIFESTS, value: /plane/manifests }
                - { name: PLANE_WORK, value: /plane/work }
                - { name: PLANE_BOOTSTRAP, value: 0e24e9dd55bf032b }
                - { name: PLANE_SERVICES, value: karmada-aggregated-apiserver.karmada-system.svc.cluster.local:443 karmada-search.karmada-system.svc.cluster.local:443 }
                - { name: PLANE_APIS, value: v1alpha1.cluster.karmada.io v1alpha1.search.karmada.io }
                - { name: PLANE_LEASES, value: kube-system/kube-controller-manager karmada-system/karmada-controller-manager karmada-system/karmada-scheduler }
                - { name: PLANE_CLUSTERS, value: /apis/cluster.karmada.io/v1alpha1/clusters?limit=1 }
                - { name: PLANE_UNWANTED_TAINT, value: karmada-pulumi/member-down }
                - { name: PLANE_SWITCHED_OFF, value: "karmada-pulumi/feature,karmada-pulumi/feature notin (aggregated-apiserver,controller-manager,scheduler,search,webhook)" }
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
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/ConfigMap karmada-activate-manifests
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
      annotations: { karmada-pulumi/spec-digest: 63ec40cfe952734a, pulumi.com/replaceUnready: "true" }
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
            - command: [ /plane/tools/sh, -c, "(5076 characters, fa585ed3e34e1ff9)", apply ]
              env:
                - { name: PLANE_API, value: karmada-apiserver.karmada-system.svc.cluster.local:5443 }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
                - { name: PLANE_CA, value: /plane/pki/ca.crt }
                - { name: PLANE_MANIFESTS, value: /plane/manifests }
                - { name: PLANE_WORK, value: /plane/work }
                - { name: PLANE_SOURCE, value: source0ce5fc8ec23c5624 }
                - { name: PLANE_CREATED, value: "" }
                - { name: PLANE_NAMESPACE, value: karmada-system }
                - name: PLANE_SERVERS
                  value: aggregated-apiserver=karmada-aggregated-apiserver.karmada-system.svc.cluster.local:443 search=karmada-search.karmada-system.svc.cluster.local:443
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
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-bootstrap-manifests
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
KarmadaControlPlane/Job karmada-etcd-check:
  inputs:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations: { karmada-pulumi/spec-digest: db2140fb21fcd921, pulumi.com/replaceUnready: "true" }
      labels: { app.kubernetes.io/component: etcd-check, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }
      namespace: karmada-system
    spec:
      activeDeadlineSeconds: 620
      backoffLimit: 0
      podFailurePolicy: { rules: [ { action: Ignore, onPodConditions: [ { status: "True", type: DisruptionTarget } ] } ] }
      template:
        metadata:
          annotations: { linkerd.io/inject: disabled }
          labels: { app.kubernetes.io/component: etcd-check, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada, sidecar.istio.io/inject: "false" }
        spec:
          automountServiceAccountToken: false
          containers:
            - command: [ /plane/tools/sh, -c, "(3101 characters, 5d726dde3f9a114c)", check ]
              env:
                - { name: PLANE_ENDPOINTS, value: https://etcd.example:2379 }
                - { name: PLANE_PREFIX, value: /registry }
                - { name: PLANE_TLS, value: /plane/etcd }
                - { name: PLANE_CHECKED, value: /plane/checked/endpoints }
                - { name: PLANE_DIGEST, value: 16159305ce59b588 }
                - { name: PLANE_WORK, value: /plane/work }
                - { name: PLANE_READABLE_KEY, value: secretbox:v1:key-e84417fefe897224 }
                - { name: PLANE_TIMEOUT, value: "600" }
              image: registry.k8s.io/etcd:3.6.17-0
              imagePullPolicy: IfNotPresent
              name: check
              resources: { requests: { cpu: 20m, memory: 64Mi } }
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ ALL ] }, readOnlyRootFilesystem: true }
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - { mountPath: /plane/tools, name: plane-tools, readOnly: true }
                - { mountPath: /plane/work, name: plane-work }
                - { mountPath: /plane/etcd, name: plane-etcd, readOnly: true }
                - { mountPath: /plane/checked, name: plane-checked, readOnly: true }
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
            - { name: plane-etcd, secret: { secretName: karmada-etcd-external-generated } }
            - { configMap: { name: karmada-etcd-checked, optional: true }, name: plane-checked }
  options:
    customTimeouts: 640s 640s
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-etcd-external
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
      annotations: { karmada-pulumi/spec-digest: 4640fdc43ed0834b, pulumi.com/replaceUnready: "true" }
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
            - command: [ /plane/tools/sh, -c, "(2588 characters, b0fdd6bf04610a32)", rewrite ]
              env:
                - { name: PLANE_API, value: karmada-apiserver.karmada-system.svc.cluster.local:5443 }
                - { name: PLANE_KUBECONFIG, value: /plane/kubeconfig/karmada.json }
                - { name: PLANE_CA, value: /plane/pki/ca.crt }
                - { name: PLANE_WORK, value: /plane/work }
                - { name: PLANE_CHANGE, value: 0123456789abcdef }
                - { name: PLANE_DONE, value: /plane/done/change }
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
  options:
    customTimeouts: 640s 640s
    dependsOn:
      - KarmadaControlPlane/Deployment karmada-aggregated-apiserver
      - KarmadaControlPlane/Deployment karmada-apiserver
      - KarmadaControlPlane/Job karmada-activate
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/RandomId karmada-encryption-change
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
KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-server: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-apiserver-front-proxy-client: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-apiserver-server: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-controller-manager-client: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-kube-controller-manager-client: as in defaults.yaml
KarmadaControlPlane/LocallySignedCert karmada-scheduler-client: as in defaults.yaml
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
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-client
      - KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-client
      - KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-server
      - KarmadaControlPlane/SelfSignedCert karmada-ca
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
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/LocallySignedCert karmada-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/PrivateKey karmada-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-token
      - KarmadaControlPlane/SelfSignedCert karmada-ca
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
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-controller-manager-client
      - KarmadaControlPlane/SelfSignedCert karmada-ca
  type: kubernetes:core/v1:Secret
KarmadaControlPlane/Secret karmada-etcd-external:
  inputs:
    apiVersion: v1
    data: "[secret]"
    immutable: true
    kind: Secret
    metadata: { labels: { app.kubernetes.io/component: etcd, app.kubernetes.io/instance: karmada, app.kubernetes.io/name: karmada }, namespace: karmada-system }
  options:
    additionalSecretOutputs: [ data, stringData ]
    dependsOn:
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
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
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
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
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-scheduler-client
      - KarmadaControlPlane/PrivateKey karmada-scheduler-client
      - KarmadaControlPlane/SelfSignedCert karmada-ca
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
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/LocallySignedCert karmada-search-client
      - KarmadaControlPlane/LocallySignedCert karmada-search-server
      - KarmadaControlPlane/PrivateKey karmada-search-client
      - KarmadaControlPlane/PrivateKey karmada-search-server
      - KarmadaControlPlane/SelfSignedCert karmada-ca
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
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Stash karmada-encryption-key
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
KarmadaControlPlane/Stash karmada-fixed-facts:
  inputs: { input: { certificates.ca: generated, etcd.external: true, etcd.external.keyPrefix: /registry, namespace: karmada-system } }
  options: { protect: true }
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
      - KarmadaControlPlane/Deployment karmada-search
      - KarmadaControlPlane/Deployment karmada-webhook
      - KarmadaControlPlane/Job karmada-activate
      - KarmadaControlPlane/Job karmada-bootstrap
      - KarmadaControlPlane/Job karmada-etcd-check
      - KarmadaControlPlane/Job karmada-rewrite
      - KarmadaControlPlane/Job karmada-upgrade-check
      - KarmadaControlPlane/ConfigMap karmada-activate-manifests
      - KarmadaControlPlane/ConfigMap karmada-bootstrap-manifests
      - KarmadaControlPlane/ConfigMap karmada-etcd-checked
      - KarmadaControlPlane/ConfigMap karmada-info
      - KarmadaControlPlane/ConfigMap karmada-internal-kubeconfig
      - KarmadaControlPlane/ConfigMap karmada-record
      - KarmadaControlPlane/ConfigMap karmada-rewrite-done
      - KarmadaControlPlane/ConfigMap karmada-upgrade-check-passed
      - KarmadaControlPlane/ConfigMapPatch karmada-record-crds
      - KarmadaControlPlane/ConfigMapPatch karmada-record-etcd
      - KarmadaControlPlane/ConfigMapPatch karmada-record-keys
      - KarmadaControlPlane/ConfigMapPatch karmada-record-versions
      - KarmadaControlPlane/NamespacePatch karmada-namespace
      - KarmadaControlPlane/Secret karmada-admin-pki
      - KarmadaControlPlane/Secret karmada-aggregated-apiserver-pki
      - KarmadaControlPlane/Secret karmada-apiserver-pki
      - KarmadaControlPlane/Secret karmada-controller-manager-pki
      - KarmadaControlPlane/Secret karmada-etcd-external
      - KarmadaControlPlane/Secret karmada-kube-controller-manager-pki
      - KarmadaControlPlane/Secret karmada-scheduler-pki
      - KarmadaControlPlane/Secret karmada-search-pki
      - KarmadaControlPlane/Secret karmada-upgrade-check-pki
      - KarmadaControlPlane/Secret karmada-webhook-pki
      - KarmadaControlPlane/Service karmada-aggregated-apiserver
      - KarmadaControlPlane/Service karmada-apiserver
      - KarmadaControlPlane/Service karmada-search
      - KarmadaControlPlane/Service karmada-webhook
      - KarmadaControlPlane/Stash karmada-encryption-key
      - KarmadaControlPlane/Stash karmada-fixed-facts
      - KarmadaControlPlane/Stash karmada-imports
      - KarmadaControlPlane/RandomBytes karmada-encryption-key
      - KarmadaControlPlane/RandomId karmada-encryption-change
      - KarmadaControlPlane/RandomId karmada-identifier
      - KarmadaControlPlane/RandomId karmada-key-change
      - KarmadaControlPlane/CertRequest karmada-admin
      - KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-client
      - KarmadaControlPlane/CertRequest karmada-aggregated-apiserver-server
      - KarmadaControlPlane/CertRequest karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/CertRequest karmada-apiserver-server
      - KarmadaControlPlane/CertRequest karmada-controller-manager-client
      - KarmadaControlPlane/CertRequest karmada-kube-controller-manager-client
      - KarmadaControlPlane/CertRequest karmada-scheduler-client
      - KarmadaControlPlane/CertRequest karmada-search-client
      - KarmadaControlPlane/CertRequest karmada-search-server
      - KarmadaControlPlane/CertRequest karmada-webhook-client
      - KarmadaControlPlane/CertRequest karmada-webhook-server
      - KarmadaControlPlane/LocallySignedCert karmada-admin
      - KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-client
      - KarmadaControlPlane/LocallySignedCert karmada-aggregated-apiserver-server
      - KarmadaControlPlane/LocallySignedCert karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/LocallySignedCert karmada-apiserver-server
      - KarmadaControlPlane/LocallySignedCert karmada-controller-manager-client
      - KarmadaControlPlane/LocallySignedCert karmada-kube-controller-manager-client
      - KarmadaControlPlane/LocallySignedCert karmada-scheduler-client
      - KarmadaControlPlane/LocallySignedCert karmada-search-client
      - KarmadaControlPlane/LocallySignedCert karmada-search-server
      - KarmadaControlPlane/LocallySignedCert karmada-webhook-client
      - KarmadaControlPlane/LocallySignedCert karmada-webhook-server
      - KarmadaControlPlane/PrivateKey karmada-admin
      - KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-client
      - KarmadaControlPlane/PrivateKey karmada-aggregated-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-apiserver-front-proxy-client
      - KarmadaControlPlane/PrivateKey karmada-apiserver-server
      - KarmadaControlPlane/PrivateKey karmada-ca
      - KarmadaControlPlane/PrivateKey karmada-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-front-proxy-ca
      - KarmadaControlPlane/PrivateKey karmada-kube-controller-manager-client
      - KarmadaControlPlane/PrivateKey karmada-scheduler-client
      - KarmadaControlPlane/PrivateKey karmada-search-client
      - KarmadaControlPlane/PrivateKey karmada-search-server
      - KarmadaControlPlane/PrivateKey karmada-token
      - KarmadaControlPlane/PrivateKey karmada-webhook-client
      - KarmadaControlPlane/PrivateKey karmada-webhook-server
      - KarmadaControlPlane/SelfSignedCert karmada-ca
      - KarmadaControlPlane/SelfSignedCert karmada-front-proxy-ca
    protect: true
  type: pulumi:index:Stash
