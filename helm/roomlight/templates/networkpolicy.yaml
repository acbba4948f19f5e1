{{/* Takes the root and some components. */}}
{{- define "roomlight.pods" -}}
podSelector:
  matchLabels:
    {{- include "roomlight.selector" (first .) | nindent 4 }}
  matchExpressions:
    - {key: app.kubernetes.io/component, operator: In, values: {{ rest . | toJson }}}
{{- end }}

{{/* A rule for the given ports, to everywhere but the clouds' metadata addresses. */}}
{{- define "roomlight.outside" -}}
{{- if . -}}
- to:
    - namespaceSelector: {}
    - ipBlock: {cidr: 0.0.0.0/0, except: [169.254.0.0/16, 168.63.129.16/32, 100.100.100.200/32]}
    - ipBlock: {cidr: "::/0", except: ["fe80::/10", "fd00:ec2::/32", "fd20:ce::254/128"]}
  ports:
    {{- range . }}
    - port: {{ int . }}
    {{- end }}
{{- end }}
{{- end }}

{{- with .Values.networkPolicy }}
{{- if .enabled }}
{{- $ray := include "roomlight.pods" (list $ "head" "worker") }}
{{- $head := include "roomlight.pods" (list $ "head") }}
{{- $bundledGcs := and $.Values.faultTolerance.enabled (not $.Values.faultTolerance.address) }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "roomlight.metadata" (list $ "-ray") | nindent 2 }}
spec:
  {{- $ray | nindent 2 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - {{ $ray | indent 10 | trim }}
    - ports:
        - port: 8000
      {{- with .clients }}
      from: {{ toJson . }}
      {{- end }}
  egress:
    - to:
        - {{ $ray | indent 10 | trim }}
    # To any address, because a node's DNS cache is link-local.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
    {{- if $.Values.redis.bundled }}
    - to:
        - {{ include "roomlight.pods" (list $ "redis") | indent 10 | trim }}
      ports:
        - port: 6379
    {{- else }}
    {{- include "roomlight.outside" .redisPorts | nindent 4 }}
    {{- end }}
    {{- if .downloads }}
    {{- include "roomlight.outside" (list 443) | nindent 4 }}
    {{- end }}
    {{- range .extraEgress }}
    - {{ toJson . }}
    {{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "roomlight.metadata" (list $ "-head") | nindent 2 }}
spec:
  {{- $head | nindent 2 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: kuberay-operator}
          {{- if .operatorNamespace }}
          namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: {{ quote .operatorNamespace }}}
          {{- else }}
          namespaceSelector: {}
          {{- end }}
      ports:
        - port: 8265
        - port: 8000
  egress:
    {{- include "roomlight.outside" .apiServerPorts | nindent 4 }}
    {{- if $bundledGcs }}
    - to:
        - {{ include "roomlight.pods" (list $ "gcs") | indent 10 | trim }}
      ports:
        - port: 6379
    {{- else if $.Values.faultTolerance.enabled }}
    {{- include "roomlight.outside" (splitList ":" $.Values.faultTolerance.address | last | list) | nindent 4 }}
    {{- end }}
{{- range $redis, $clients := dict "redis" (and $.Values.redis.bundled $ray) "gcs" (and $bundledGcs $head) }}
{{- if $clients }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "roomlight.metadata" (list $ (print "-" $redis)) | nindent 2 }}
spec:
  {{- include "roomlight.pods" (list $ $redis) | nindent 2 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - {{ $clients | indent 10 | trim }}
      ports:
        - port: 6379
{{- end }}
{{- end }}
{{- end }}
{{- end }}
