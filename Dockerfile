# The image of the Helm chart's Ray pods. See docs/kubernetes.md.
ARG BASE=python:3.14-slim-trixie
FROM ${BASE}

# KubeRay starts Ray with bash, and its own probes use wget. On a GPU, torch.compile needs a compiler.
ARG COMPILER=g++
RUN apt-get update \
    && apt-get install --yes --no-install-recommends bash wget ${COMPILER} \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --user-group --create-home roomlight

# Empty gives pip's usual torch, the CUDA build. PyTorch's index of CPU wheels gives an image several GB smaller.
ARG TORCH_INDEX=
RUN --mount=source=constraints.txt,target=/source/constraints.txt \
    pip install --no-cache-dir --no-deps -c /source/constraints.txt ${TORCH_INDEX:+--index-url "$TORCH_INDEX"} torch

ARG EXTRAS=server
RUN --mount=target=/source pip install --no-cache-dir -c /source/constraints.txt "/source[${EXTRAS}]"

# GKE mounts NVIDIA's driver here, and does not add it to the library path. The CUDA build needs driver 580 or later.
ENV LD_LIBRARY_PATH=/usr/local/nvidia/lib64

USER 1000:1000
WORKDIR /home/roomlight
EXPOSE 8000
# KubeRay replaces this. By itself, the image serves once it is given ROOMLIGHT_API_KEYS.
CMD ["env", "ROOMLIGHT_HOST=0.0.0.0", "roomlight", "serve"]
