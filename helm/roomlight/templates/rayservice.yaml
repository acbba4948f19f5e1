apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "roomlight.metadata" (list . "-ray") | nindent 2 }}
data:
  # Without this file, the head asks cloud metadata addresses where it runs.
  ray_bootstrap_config.yaml: "{}"
---
apiVersion: ray.io/v1
kind: RayService
metadata:
  {{- include "roomlight.metadata" (list . "") | nindent 2 }}
spec:
  upgradeStrategy: {type: NewCluster}
  excludeHeadPodFromServeSvc: true
  serveService:
    metadata:
      name: {{ include "roomlight.name" . }}-serve-svc
      labels:
        {{- include "roomlight.component" (list . "api") | nindent 8 }}
      {{- with .Values.service.annotations }}
      annotations: {{ toJson . }}
      {{- end }}
  # No value reaches this. KubeRay would apply the change in place, and a gateway would cache another version's answers.
  serveConfigV2: |
    proxy_location: EveryNode
    http_options: {host: 0.0.0.0, port: 8000}
    # Paths hold session ids, which are secrets. This one covers the proxies.
    logging_config: {enable_access_log: false, log_level: WARNING}
    applications:
      - name: roomlight
        import_path: roomlight.deployments.cluster:app
        route_prefix: /
  rayClusterConfig:
    rayVersion: 2.61.0
    authOptions: {mode: token}
    enableInTreeAutoscaling: true
    autoscalerOptions:
      version: v2
      idleTimeoutSeconds: {{ int .Values.workerIdleSeconds }}
      imagePullPolicy: {{ .Values.image.pullPolicy }}
      {{- include "roomlight.containerSecurity" . | nindent 6 }}
      env:
        - {name: HOME, value: /home/roomlight}
      volumeMounts:
        - {name: tmp, mountPath: /tmp}
        - {name: home, mountPath: /home/roomlight}
    {{- with .Values.faultTolerance }}
    {{- if .enabled }}
    gcsFaultToleranceOptions:
      redisAddress: {{ .address | default (print (include "roomlight.name" $) "-gcs:6379") | quote }}
      {{- with .username }}
      redisUsername: {value: {{ quote . }}}
      {{- end }}
      redisPassword:
        {{- include "roomlight.secret" (list $ "gcs-password") | nindent 8 }}
    {{- end }}
    {{- end }}
    headGroupSpec:
      rayStartParams:
        num-cpus: "0"
        num-gpus: "0"
        object-store-memory: "314572800"
      template:
        metadata:
          labels:
            {{- include "roomlight.component" (list . "head") | nindent 12 }}
          annotations:
            # KubeRay notices neither a changed Secret nor a worker group's new bounds. This makes it roll out.
            roomlight/checksum: {{ list .Values.secrets .Values.workers | toJson | sha256sum | quote }}
            {{- merge (dict) .Values.podAnnotations (dict "cluster-autoscaler.kubernetes.io/safe-to-evict" "false") | toYaml | nindent 12 }}
        spec:
          {{- include "roomlight.rayPod" (list . .Values.head) | nindent 10 }}
          containers:
            - {{ include "roomlight.rayContainer" (list . .Values.head) | indent 14 | trim }}
              ports:
                - {name: gcs-server, containerPort: 6379}
                - {name: dashboard, containerPort: 8265}
                - {name: serve, containerPort: 8000}
              readinessProbe:
                httpGet: {path: /api/healthz, port: 52365}
                periodSeconds: 5
                timeoutSeconds: 5
                failureThreshold: 6
              env:
                # It has no replicas to move, and the sooner it goes the sooner it is replaced.
                - {name: RAY_GRACEFUL_SHUTDOWN_DRAIN_TIMEOUT_S, value: "0"}
                {{- include "roomlight.environment" . | trim | nindent 16 }}
    workerGroupSpecs:
      {{- range $name, $group := .Values.workers }}
      - groupName: {{ quote $name }}
        replicas: {{ int $group.minReplicas }}
        minReplicas: {{ int $group.minReplicas }}
        maxReplicas: {{ int $group.maxReplicas }}
        labels: {roomlight/group: {{ quote $name }}}
        rayStartParams:
          num-cpus: {{ quote $group.cpus }}
          num-gpus: {{ $group.gpus | default 0 | quote }}
          object-store-memory: "314572800"
        template:
          metadata:
            labels:
              {{- include "roomlight.component" (list $ "worker") | nindent 14 }}
            {{- with $.Values.podAnnotations }}
            annotations: {{ toJson . }}
            {{- end }}
          spec:
            {{- include "roomlight.rayPod" (list $ $group) | nindent 12 }}
            automountServiceAccountToken: false
            terminationGracePeriodSeconds: 130
            topologySpreadConstraints:
              - topologyKey: kubernetes.io/hostname
                maxSkew: 1
                whenUnsatisfiable: ScheduleAnyway
                matchLabelKeys: [ray.io/cluster, ray.io/group]
                labelSelector:
                  matchLabels:
                    {{- include "roomlight.component" (list $ "worker") | nindent 20 }}
            containers:
              - {{ include "roomlight.rayContainer" (list $ $group) | indent 16 | trim }}
                ports:
                  - {name: serve, containerPort: 8000}
                # The proxy's own check. On /readyz, a Redis outage would leave no pod to answer 503.
                readinessProbe:
                  httpGet: {path: /-/healthz, port: 8000}
                  periodSeconds: 1
                  timeoutSeconds: 5
                  failureThreshold: 3
                env:
                  # On SIGTERM, Ray moves the replicas elsewhere and finishes their requests.
                  - {name: RAY_GRACEFUL_SHUTDOWN_DRAIN_TIMEOUT_S, value: "120"}
                  # The replicas' logs go to the pod's, without the chatter of Ray's core.
                  - {name: RAY_LOG_TO_STDERR, value: "1"}
                  - {name: RAY_BACKEND_LOG_LEVEL, value: warning}
                  {{- include "roomlight.environment" $ | trim | nindent 18 }}
      {{- end }}
