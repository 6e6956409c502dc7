{{- if .Values.claim.enabled }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ .Release.Name }}-data
spec:
  accessModes: [{{ .Values.claim.accessMode }}]
  resources:
    requests:
      storage: 1Mi
{{- end }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-migrate
  {{- if .Values.migrateInHook }}
  annotations:
    helm.sh/hook: pre-upgrade
  {{- end }}
spec:
  ttlSecondsAfterFinished: 0
  template:
    spec:
      {{- include "shop.pod" . | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: migrate
          image: docker.io/library/busybox:1.37.0-musl
          command: [echo, migrated]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-test
  annotations:
    helm.sh/hook: test
