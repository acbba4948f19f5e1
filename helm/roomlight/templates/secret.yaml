{{- if not .Values.secrets.existing }}
{{- $needed := dict "apiKeys" true "gcsPassword" .Values.faultTolerance.enabled "metricsKey" .Values.serviceMonitor.enabled }}
{{- $_ := set $needed (.Values.redis.bundled | ternary "redisPassword" "redisUrl") true }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "roomlight.metadata" (list . "") | nindent 2 }}
data:
  {{- range $name, $isNeeded := $needed }}
  {{- if $isNeeded }}
  {{- $value := get $.Values.secrets $name | join " " | required (print "set secrets.existing, or secrets." $name) }}
  {{ kebabcase $name }}: {{ b64enc $value | quote }}
  {{- end }}
  {{- end }}
{{- end }}
