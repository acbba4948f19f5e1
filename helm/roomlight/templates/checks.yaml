{{/* What a JSON schema cannot say. Kubernetes would accept most of these, and Ray would then wait for ever. */}}
{{- range $name, $group := .Values.workers }}
  {{- if gt (int $group.minReplicas) (int $group.maxReplicas) }}
    {{- fail (printf "workers.%s: minReplicas is more than maxReplicas" $name) }}
  {{- end }}
{{- end }}

{{- $booked := dict }}
{{- range $name, $each := .Values.deployments }}
  {{- $most := int ($each.maxReplicas | default $each.replicas) }}
  {{- $first := int ($each.initialReplicas | default $each.replicas) }}
  {{- if gt (int $each.replicas) $most }}
    {{- fail (printf "deployments.%s: replicas is more than maxReplicas" $name) }}
  {{- end }}
  {{- if or (lt $first (int $each.replicas)) (gt $first $most) }}
    {{- fail (printf "deployments.%s: initialReplicas is not between replicas and maxReplicas" $name) }}
  {{- end }}
  {{- $group := get $.Values.workers $each.group }}
  {{- if not $group }}
    {{- fail (printf "deployments.%s: there is no workers.%s" $name $each.group) }}
  {{- end }}
  {{- if and $each.perNode (gt $first (int (mul $each.perNode $group.maxReplicas))) }}
    {{- fail (printf "deployments.%s: at its perNode, it starts on more workers than workers.%s.maxReplicas" $name $each.group) }}
  {{- end }}
  {{- range $unit := list "cpus" "gpus" }}
    {{- $wanted := get $each $unit | default 0 | float64 }}
    {{- $offered := get $group $unit | default 0 | float64 }}
    {{- if gt $wanted $offered }}
      {{- fail (printf "deployments.%s: a replica needs more %s than one of workers.%s has" $name $unit $each.group) }}
    {{- end }}
    {{- $key := print $each.group "." $unit }}
    {{- $total := addf (get $booked $key | default 0) (mulf $wanted $first) }}
    {{- $_ := set $booked $key $total }}
    {{- if gt $total (mulf $offered $group.maxReplicas) }}
      {{- fail (printf "workers.%s: at maxReplicas, it has too few %s to start its deployments" $each.group $unit) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- if and .Values.weights.folder (not .Values.weights.volume) }}
  {{- fail "weights.folder needs weights.volume" }}
{{- end }}
{{- if and .Values.redis.bundled .Values.secrets.redisUrl }}
  {{- fail "secrets.redisUrl needs redis.bundled=false" }}
{{- end }}
{{- if and .Values.secrets.existing (omit .Values.secrets "existing" | values | compact) }}
  {{- fail "give secrets.existing or the secrets' values, not both" }}
{{- end }}
