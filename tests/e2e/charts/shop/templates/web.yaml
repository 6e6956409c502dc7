apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-settings
data:
  greeting: {{ .Values.greeting | quote }}
  settings.json: '{"currency": "EUR"}'
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-password
data:
  password: {{ .Values.password | b64enc }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
spec:
  selector:
    app: {{ .Release.Name }}
  ports:
    - port: 8080
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  selector:
    matchLabels:
      app: {{ .Release.Name }}
  template:
    metadata:
      labels:
        app: {{ .Release.Name }}
    spec:
      {{- include "shop.pod" . | nindent 6 }}
      containers:
        - name: web
          image: docker.io/library/busybox:{{ .Values.tag }}
          command: [sh, -c, "echo serving && exec httpd -f -p 8080"]
          env:
            - name: DATABASE
              value: postgres://shop:{{ .Values.password }}@database
          envFrom:
            - configMapRef:
                name: {{ .Release.Name }}-settings
          {{- if .Values.claim.enabled }}
          volumeMounts:
            - name: data
              mountPath: /data
          {{- end }}
