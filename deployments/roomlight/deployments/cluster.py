"""The application for a Ray cluster, such as the Helm chart's: `import_path: roomlight.deployments.cluster:app`."""

from typing import Any

from ray import serve

from roomlight.deployments.serve.graph import build
from roomlight.deployments.settings import load_settings
from roomlight.deployments.store.connection import reached
from roomlight.shared.errors import InputError

REDIS_RETRIES = 30  # two seconds apart, because it may be starting too


def app(arguments: dict[str, Any]) -> serve.Application:
    """Settings come from the nodes' environment alone, because Ray logs and shows a Serve config's arguments."""
    if arguments:
        raise InputError("roomlight takes no Serve arguments: set ROOMLIGHT_ variables on every node")
    settings = load_settings()
    if not settings.api_keys:
        raise InputError("a cluster listens beyond loopback, so it needs ROOMLIGHT_API_KEYS")
    if not settings.redis_url:
        raise InputError("a cluster's gateways share one Redis, so it needs ROOMLIGHT_REDIS_URL")
    # KubeRay sends the traffic to any cluster whose replicas start, and a gateway starts without its Redis.
    url = reached(settings.redis_url.get_secret_value(), "the Redis of ROOMLIGHT_REDIS_URL", REDIS_RETRIES)
    # Nodes come and go, so there is no even share of GPUs: a deployment gets what it states.
    return build(settings, url, gpus=0)
