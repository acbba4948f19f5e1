# docs/kubernetes.md explains these.

image:
  repository: "" # Required: build the Dockerfile, and push it.
  tag: "" # By default, the chart's appVersion.
  pullPolicy: IfNotPresent
  pullSecrets: [] # Names.

# Name a Secret, or give the values. The chart makes up none, so it renders the same every time.
secrets:
  existing: ""
  apiKeys: [] # api-keys: each KEY or NAME:KEY
  redisPassword: "" # redis-password: for the bundled Redis
  redisUrl: "" # redis-url: for an external server, Sentinel or Cluster
  gcsPassword: "" # gcs-password: for faultTolerance
  metricsKey: "" # metrics-key: for the ServiceMonitor

# The server's ROOMLIGHT_ variables, without that prefix, as in {TTL: 600, LIMITS__RATE: 500}.
settings: {}

weights:
  volume: {} # A volume source, mounted read-only at /weights in every Ray pod.
  folder: "" # A folder in it from `roomlight train`. Give each version its own.

# Each also takes initialReplicas, target, upDelay, downDelay and threads; the models take gpus and batch too.
deployments:
  gateway: {group: cpu, replicas: 2, maxReplicas: 8, perNode: 1, cpus: 0.5}
  completion: {group: cpu, replicas: 2, maxReplicas: 8, perNode: 1, cpus: 1}
  intensity: {group: cpu, replicas: 2, maxReplicas: 8, perNode: 1, cpus: 1}
  regression: {group: cpu, replicas: 2, maxReplicas: 8, perNode: 1, cpus: 0.25}
  segmentation: {group: cpu, replicas: 2, maxReplicas: 8, perNode: 1, cpus: 0.25}

# Worker groups by name. Each also takes gpus, image, minAvailable and pod.
workers:
  cpu: {minReplicas: 2, maxReplicas: 8, cpus: 3, memory: 6Gi}
workerIdleSeconds: 120

head:
  cpus: 1
  memory: 4Gi
  # Any of nodeSelector, tolerations, affinity, priorityClassName, runtimeClassName and serviceAccountName.
  pod: {}

podAnnotations: {} # Of the Ray pods. A change rolls out a new cluster.
extraEnv: [] # Of the Ray pods.

# Sessions, rooms and cached answers.
redis:
  bundled: true
  image: redis:8.2-alpine
  maxMemoryMi: 2048 # Past it, the sessions idle longest go first.
  cpus: 0.5
  pod: {}

# Ray's own state in a second Redis, so that the workers go on serving while a lost head is replaced.
faultTolerance:
  enabled: true
  address: "" # HOST:PORT or rediss://HOST:PORT of a persistent Redis that never evicts. By default, one is bundled.
  username: ""
  storage: 2Gi
  storageClassName: ""
  pod: {}

disruptionBudgets:
  workers: true
  # Each of these is one pod, so its budget holds up a node's drain until someone deletes the pod.
  head: false
  redis: false

service:
  annotations: {}

ingress:
  enabled: false
  host: ""
  controller: nginx # nginx, traefik or other: whose annotations limit the body and turn off the access log.
  className: "" # By default, the cluster's default class.
  annotations: {}
  maxBodyMi: 64
  tls: true
  tlsSecret: "" # By default, NAME-tls.

networkPolicy:
  enabled: true
  clients: [] # The peers that may call the API. By default, all.
  operatorNamespace: "" # KubeRay's. By default, any.
  apiServerPorts: [443, 6443] # For the autoscaler, on the head.
  redisPorts: [6379, 6380, 26379] # Of an external Redis: all its nodes, and its Sentinels.
  downloads: false # HTTPS to anywhere, for models named on a hub.
  extraEgress: []

serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}

dashboard:
  enabled: false
  labels: {grafana_dashboard: "1"}
