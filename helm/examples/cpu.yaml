# The compact models on 2 to 20 CPU workers, behind Traefik, with Prometheus and Grafana.
image:
  repository: example/roomlight
  tag: 0.3.0-cpu

secrets:
  existing: roomlight # api-keys, redis-password, gcs-password and metrics-key

settings:
  CORS_ORIGINS: https://app.example.com

deployments:
  gateway: {maxReplicas: 20}
  completion: {maxReplicas: 20}
  intensity: {maxReplicas: 20}

workers:
  cpu: {maxReplicas: 20}

redis:
  maxMemoryMi: 8192

ingress:
  enabled: true
  host: light.example.com
  controller: traefik
  className: traefik

serviceMonitor:
  enabled: true

dashboard:
  enabled: true
