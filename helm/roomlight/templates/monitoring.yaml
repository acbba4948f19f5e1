{{- if .Values.serviceMonitor.enabled }}
# Any gateway answers for all, so only the head's proxy is scraped.
apiVersion: v1
kind: Service
metadata:
  {{- include "roomlight.metadata" (list . "-metrics") | nindent 2 }}
    app.kubernetes.io/component: metrics
spec:
  clusterIP: None
  selector:
    {{- include "roomlight.component" (list . "head") | nindent 4 }}
    ray.io/node-type: head
  ports:
    - {name: serve, port: 8000}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "roomlight.metadata" (list . "") | nindent 2 }}
    {{- range $name, $value := .Values.serviceMonitor.labels }}
    {{ quote $name }}: {{ quote $value }}
    {{- end }}
spec:
  selector:
    matchLabels:
      {{- include "roomlight.component" (list . "metrics") | nindent 6 }}
  endpoints:
    - port: serve
      path: /metrics
      interval: {{ .Values.serviceMonitor.interval }}
      authorization:
        credentials: {name: {{ include "roomlight.secretName" . }}, key: metrics-key}
{{- end }}
{{- if .Values.dashboard.enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "roomlight.metadata" (list . "-dashboard") | nindent 2 }}
    {{- range $name, $value := .Values.dashboard.labels }}
    {{ quote $name }}: {{ quote $value }}
    {{- end }}
data:
  roomlight.json: |
    {{- .Files.Get "dashboards/roomlight.json" | trim | nindent 4 }}
{{- end }}
