{{/* KubeRay allows a RayService 47 characters; a StatefulSet's name needs room for a suffix too. */}}
{{- define "roomlight.name" -}}
{{- $name := contains "roomlight" .Release.Name | ternary .Release.Name (print .Release.Name "-roomlight") -}}
{{- if not (regexMatch "^[a-z][a-z0-9-]{0,45}$" $name) -}}
{{- fail (print "the release gives the name " $name ", which must start with a letter, and have no dots and at most 46 characters") -}}
{{- end -}}
{{- $name -}}
{{- end }}

{{/* No app.kubernetes.io/name: KubeRay sets its own on Ray's pods, and its head Service selects by that. */}}
{{- define "roomlight.selector" -}}
app.kubernetes.io/part-of: roomlight
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* Takes the root and a component: head, worker, redis, gcs, api or metrics. */}}
{{- define "roomlight.component" -}}
{{ include "roomlight.selector" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* Takes the root and a suffix for the name. Ends in the labels, so that more can follow. */}}
{{- define "roomlight.metadata" -}}
{{- $ := first . -}}
name: {{ include "roomlight.name" $ }}{{ last . }}
namespace: {{ $.Release.Namespace | quote }}
labels:
  {{- include "roomlight.selector" $ | nindent 2 }}
  app.kubernetes.io/name: roomlight
  app.kubernetes.io/managed-by: {{ $.Release.Service }}
  helm.sh/chart: {{ print $.Chart.Name "-" $.Chart.Version | replace "+" "_" }}
{{- end }}

{{- define "roomlight.secretName" -}}
{{ .Values.secrets.existing | default (include "roomlight.name" .) | quote }}
{{- end }}

{{/* Takes the root and a key of the Secret. */}}
{{- define "roomlight.secret" -}}
valueFrom: {secretKeyRef: {name: {{ include "roomlight.secretName" (first .) }}, key: {{ last . }}}}
{{- end }}

{{/* With the next, the restricted Pod Security level. Takes the root and a user id. */}}
{{- define "roomlight.podDefaults" -}}
# Kubernetes would describe each Service in variables, and some would start with ROOMLIGHT_.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ last . }}
  runAsGroup: {{ last . }}
  fsGroup: {{ last . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}
{{- with (first .).Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "roomlight.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}
