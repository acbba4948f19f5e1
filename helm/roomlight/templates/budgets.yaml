{{/* A RayCluster has no scale subresource, so only a whole minAvailable works for its pods. */}}
{{- $budgets := list }}
{{- if .Values.disruptionBudgets.workers }}
  {{- range $name, $group := .Values.workers }}
    {{- $least := dig "minAvailable" (sub $group.minReplicas 1) $group }}
    {{- $budgets = append $budgets (dict "component" "worker" "group" $name "least" (int $least)) }}
  {{- end }}
{{- end }}
{{- if .Values.disruptionBudgets.head }}
  {{- $budgets = append $budgets (dict "component" "head" "least" 1) }}
{{- end }}
{{- if and .Values.disruptionBudgets.redis .Values.redis.bundled }}
  {{- $budgets = append $budgets (dict "component" "redis" "least" 1) }}
{{- end }}

{{- range $budgets }}
{{- if gt .least 0 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "roomlight.metadata" (list $ (list .component .group | compact | join "-" | print "-")) | nindent 2 }}
spec:
  minAvailable: {{ .least }}
  # A worker without replicas has no proxy, and so is never ready.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "roomlight.component" (list $ .component) | nindent 6 }}
      {{- with .group }}
      roomlight/group: {{ quote . }}
      {{- end }}
{{- end }}
{{- end }}
