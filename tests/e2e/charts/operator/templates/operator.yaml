apiVersion: v1
kind: Namespace
metadata:
  name: {{ .Values.otherNamespace }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: operator
  namespace: {{ .Values.otherNamespace }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: operator
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: operator
spec:
  selector:
    matchLabels: { app: operator }
  template:
    metadata:
      labels: { app: operator }
    spec:
      serviceAccountName: operator
      terminationGracePeriodSeconds: 1
      containers:
        - name: operator
          image: docker.io/library/busybox:1.37.0-musl
          command: [httpd, -f, -p, "8080"]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: {{ .Release.Name }}
webhooks:
  - name: guard.operator.test
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: {{ .Values.timeoutSeconds }}
    clientConfig:
      service: { name: operator, namespace: {{ .Release.Namespace }} }
    objectSelector:
      matchLabels: { operator.test/guard: webhook }
    rules:
      - { apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE] }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ .Release.Name }}
spec:
  matchConstraints:
    objectSelector:
      matchLabels: { operator.test/guard: policy }
    resourceRules:
      - { apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE] }
  validations:
    - { expression: "false", message: refused by the operator }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ .Release.Name }}
spec:
  policyName: {{ .Release.Name }}
  validationActions: [Deny]
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  name: {{ .Release.Name }}
  annotations:
    ingressclass.kubernetes.io/is-default-class: "true"
spec:
  controller: operator.test/ingress
