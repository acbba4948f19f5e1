{{- define "roomlight.redis" -}}
{{- $name := print (include "roomlight.name" .root) "-" .component -}}
{{- $labels := include "roomlight.component" (list .root .component) -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "roomlight.metadata" (list .root (print "-" .component)) | nindent 2 }}
spec:
  selector:
    {{- $labels | nindent 4 }}
  ports:
    - {name: redis, port: 6379}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "roomlight.metadata" (list .root (print "-" .component)) | nindent 2 }}
spec:
  replicas: 1
  serviceName: {{ $name }}
  selector:
    matchLabels:
      {{- $labels | nindent 6 }}
  template:
    metadata:
      labels:
        {{- $labels | nindent 8 }}
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        roomlight/checksum: {{ get .root.Values.secrets .password | sha256sum | quote }}
    spec:
      {{- include "roomlight.podDefaults" (list .root 999) | nindent 6 }}
      {{- with .values.pod }}
      {{- toYaml . | nindent 6 }}
      {{- end }}
      automountServiceAccountToken: false
      containers:
        - name: redis
          image: {{ quote .root.Values.redis.image }}
          command: [redis-server]
          args: {{ concat (list "--requirepass" "$(REDISCLI_AUTH)" "--save" "") .options | toJson }}
          env:
            - {name: REDISCLI_AUTH, {{ include "roomlight.secret" (list .root (kebabcase .password)) }}}
          ports:
            - {name: redis, containerPort: 6379}
          {{- include "roomlight.containerSecurity" . | nindent 10 }}
          resources:
            requests: {cpu: {{ quote .cpus }}, memory: {{ .memoryMi }}Mi}
            limits: {memory: {{ .memoryMi }}Mi}
          readinessProbe:
            exec:
              command: [sh, -c, "redis-cli ping | grep -q PONG"]
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            tcpSocket: {port: redis}
            timeoutSeconds: 5
            failureThreshold: 6
  {{- if .values.storage }}
          volumeMounts:
            - {name: data, mountPath: /data}
  # It describes clusters that an uninstall ends, and it holds their settings.
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Retain}
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .values.storageClassName }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: {storage: {{ .values.storage }}}
  {{- end }}
{{- end }}

{{- with .Values.redis }}
{{- if .bundled }}
{{- $options := list "--appendonly" "no" "--maxmemory" (printf "%dmb" (int .maxMemoryMi)) "--maxmemory-policy" "allkeys-lru" }}
{{- /* Fragments and clients' buffers come on top of maxmemory. */}}
{{- $memory := div (mul .maxMemoryMi 3) 2 | add 128 }}
{{ include "roomlight.redis" (dict "root" $ "component" "redis" "values" . "password" "redisPassword" "options" $options "cpus" .cpus "memoryMi" $memory) }}
{{- end }}
{{- end }}

{{- with .Values.faultTolerance }}
{{- if and .enabled (not .address) }}
{{- $options := list "--appendonly" "yes" "--dir" "/data" "--maxmemory" "512mb" "--maxmemory-policy" "noeviction" }}
---
{{ include "roomlight.redis" (dict "root" $ "component" "gcs" "values" . "password" "gcsPassword" "options" $options "cpus" 0.1 "memoryMi" 1024) }}
{{- end }}
{{- end }}
