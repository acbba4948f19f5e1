{{- with .Values.ingress }}
{{- if .enabled }}
{{- $name := include "roomlight.name" $ }}
{{- $host := required "ingress.enabled needs ingress.host" .host }}
{{- $nginx := dict
  "nginx.ingress.kubernetes.io/proxy-body-size" (printf "%dm" (int .maxBodyMi))
  "nginx.ingress.kubernetes.io/proxy-read-timeout" (dig "TIMEOUT" 50 $.Values.settings | int | add 10 | toString)
  "nginx.ingress.kubernetes.io/enable-access-log" "false"
}}
{{- $traefik := dict
  "traefik.ingress.kubernetes.io/router.middlewares" (printf "%s-%s-body@kubernetescrd" $.Release.Namespace $name)
  "traefik.ingress.kubernetes.io/router.tls" (toString .tls)
  "traefik.ingress.kubernetes.io/router.observability.accesslogs" "false"
}}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "roomlight.metadata" (list $ "") | nindent 2 }}
  annotations:
    {{- get (dict "nginx" $nginx "traefik" $traefik "other" dict) .controller | merge (dict) .annotations | toYaml | nindent 4 }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if .tls }}
  tls:
    - hosts: [{{ quote $host }}]
      secretName: {{ .tlsSecret | default (print $name "-tls") | quote }}
  {{- end }}
  rules:
    - host: {{ quote $host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ $name }}-serve-svc, port: {number: 8000}}
{{- if eq .controller "traefik" }}
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  {{- include "roomlight.metadata" (list $ "-body") | nindent 2 }}
spec:
  buffering: {maxRequestBodyBytes: {{ mul .maxBodyMi 1048576 }}}
{{- end }}
{{- end }}
{{- end }}
