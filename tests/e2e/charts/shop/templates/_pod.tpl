{{- define "shop.pod" -}}
terminationGracePeriodSeconds: 1
{{- if .Values.claim.enabled }}
volumes:
  - name: data
    persistentVolumeClaim:
      claimName: {{ .Release.Name }}-data
{{- end }}
{{- end }}
