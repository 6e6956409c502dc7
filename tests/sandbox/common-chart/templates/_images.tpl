{{- define "common.images.image" -}}
{{ printf "%s/%s:%v" .imageRoot.registry .imageRoot.repository .imageRoot.tag }}
{{- end -}}

{{- define "common.images.pullSecrets" -}}
{{- end -}}
