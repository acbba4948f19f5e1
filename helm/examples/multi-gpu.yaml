# The ControlNet models on two kinds of GPU worker, with an external Redis. The gateways and regression stay on CPUs.
# These sizes are a starting point: they have not been run on a GPU.
image:
  repository: example/roomlight
  tag: 0.3.0-cpu

secrets:
  existing: roomlight # api-keys, redis-url and gcs-password

settings:
  FAMILY: controlnet
  CONTROLNET__BASE: /weights/stable-diffusion-inpainting
  LIMITS__GENERATIONS: 16 # Enough to keep the GPUs busy.

weights:
  volume:
    persistentVolumeClaim: {claimName: roomlight-weights, readOnly: true}
  folder: v1

deployments:
  gateway: {maxReplicas: 8, target: 16}
  completion: {group: gpu-large, replicas: 4, maxReplicas: 16, perNode: 2, gpus: 1, cpus: 2, target: 4}
  intensity: {group: gpu-small, replicas: 2, maxReplicas: 4, gpus: 0.75, cpus: 1, target: 2}
  segmentation: {group: gpu-small, replicas: 2, maxReplicas: 4, gpus: 0.25, cpus: 1}

workers:
  gpu-large:
    minReplicas: 2
    maxReplicas: 8
    gpus: 2
    cpus: 6
    memory: 32Gi
    image: example/roomlight:0.3.0-cuda
    pod:
      nodeSelector: {example.com/gpu: large}
      tolerations: &gpu-nodes
        - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
  gpu-small:
    minReplicas: 2
    maxReplicas: 4
    gpus: 1
    cpus: 3
    memory: 14Gi
    image: example/roomlight:0.3.0-cuda
    pod:
      nodeSelector: {example.com/gpu: small}
      tolerations: *gpu-nodes

redis:
  bundled: false

ingress:
  enabled: true
  host: light.example.com
  className: nginx
