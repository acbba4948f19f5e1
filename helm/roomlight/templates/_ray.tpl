{{/* What the head and the workers share. */}}

{{/* A value as a variable's text. JSON keeps 1000000 from becoming 1e+06, and Kubernetes expands a single $. */}}
{{- define "roomlight.text" -}}
{{ kindIs "string" . | ternary . (toJson .) | replace "$" "$$" | quote }}
{{- end }}

{{- define "roomlight.environment" -}}
{{- range $name, $value := .Files.Get "ray-environment.yaml" | fromYaml }}
- {name: {{ $name }}, value: {{ quote $value }}}
{{- end }}
- {name: HOME, value: /home/roomlight}
{{- if .Values.serviceMonitor.enabled }}
- {name: API_KEYS, {{ include "roomlight.secret" (list . "api-keys") }}}
- {name: METRICS_KEY, {{ include "roomlight.secret" (list . "metrics-key") }}}
- {name: ROOMLIGHT_API_KEYS, value: "$(API_KEYS) prometheus:$(METRICS_KEY)"}
{{- else }}
- {name: ROOMLIGHT_API_KEYS, {{ include "roomlight.secret" (list . "api-keys") }}}
{{- end }}
{{- if .Values.redis.bundled }}
- {name: SESSIONS_PASSWORD, {{ include "roomlight.secret" (list . "redis-password") }}}
- {name: ROOMLIGHT_REDIS_URL, value: "redis://:$(SESSIONS_PASSWORD)@{{ include "roomlight.name" . }}-redis:6379"}
{{- else }}
- {name: ROOMLIGHT_REDIS_URL, {{ include "roomlight.secret" (list . "redis-url") }}}
{{- end }}
{{- with .Values.weights.folder }}
- {name: ROOMLIGHT_WEIGHTS, value: {{ include "roomlight.text" (print "/weights/" .) }}}
{{- end }}
{{- range $name, $value := .Values.settings }}
- {name: ROOMLIGHT_{{ $name }}, value: {{ include "roomlight.text" $value }}}
{{- end }}
{{- range $deployment, $scaling := .Values.deployments }}
{{- range $name, $value := $scaling }}
- {name: ROOMLIGHT_{{ upper $deployment }}__{{ snakecase $name | upper }}, value: {{ include "roomlight.text" $value }}}
{{- end }}
{{- end }}
{{- range .Values.extraEnv }}
- {{ toJson . }}
{{- end }}
{{- end }}

{{/* Takes the root, and the values of the head or of a worker group. */}}
{{- define "roomlight.rayContainer" -}}
{{- $ := first . -}}
{{- $node := last . -}}
{{- $repository := required "set image.repository to an image built from the Dockerfile" $.Values.image.repository -}}
name: ray
image: {{ $node.image | default (print $repository ":" ($.Values.image.tag | default $.Chart.AppVersion)) | quote }}
imagePullPolicy: {{ $.Values.image.pullPolicy }}
{{ include "roomlight.containerSecurity" $ }}
resources:
  requests: {cpu: {{ quote $node.cpus }}, memory: {{ $node.memory }}}
  limits:
    memory: {{ $node.memory }}
    {{- with $node.gpus }}
    nvidia.com/gpu: {{ . }}
    {{- end }}
livenessProbe:
  httpGet: {path: /api/healthz, port: 52365}
  initialDelaySeconds: 30
  periodSeconds: 10
  timeoutSeconds: 5
  failureThreshold: 12
volumeMounts:
  - {name: tmp, mountPath: /tmp}
  - {name: ray-logs, mountPath: /tmp/ray}
  - {name: home, mountPath: /home/roomlight}
  - {name: bootstrap, mountPath: /home/roomlight/ray_bootstrap_config.yaml, subPath: ray_bootstrap_config.yaml}
  {{- if $.Values.weights.volume }}
  - {name: weights, mountPath: /weights, readOnly: true}
  {{- end }}
{{- end }}

{{/* Takes the same. */}}
{{- define "roomlight.rayPod" -}}
{{- $ := first . -}}
{{ include "roomlight.podDefaults" (list $ 1000) }}
{{- with (last .).pod }}
{{ toYaml . }}
{{- end }}
volumes:
  # In memory, so that no temporary file reaches a disk.
  - {name: tmp, emptyDir: {medium: Memory}}
  # KubeRay mounts the volume of this name in its autoscaler too.
  - {name: ray-logs, emptyDir: {}}
  - {name: home, emptyDir: {}}
  - {name: bootstrap, configMap: {name: {{ include "roomlight.name" $ }}-ray}}
  {{- with $.Values.weights.volume }}
  - {{ merge (dict "name" "weights") . | toJson }}
  {{- end }}
{{- end }}
