"""Keeping Ray on this machine. By default it binds every interface, reports usage, and probes cloud metadata addresses.

Two of those have no switch, so private functions are replaced; tests check the sockets. Never use this on a cluster.
"""

import logging
import os
import secrets
from typing import Any

from roomlight.deployments.serve.environment import RAY_ENVIRONMENT
from roomlight.shared.errors import UnavailableError

# For every driver. Its controller, proxies and replicas inherit it.
RUNTIME_ENV = {"worker_process_setup_hook": f"{__name__}.bind_replicas_to_loopback"}


def confine_ray(token: str) -> None:
    """Prepare this process to start or join nodes. Ray reads some settings on import, so it must not come before."""
    os.environ.update(
        RAY_ENVIRONMENT,
        RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",  # on Linux too, this is what keeps the node's address on loopback
        RAY_ENABLE_UV_RUN_RUNTIME_ENV="0",
        RAY_AUTH_MODE="token",
        RAY_AUTH_TOKEN=token,
    )
    import ray._private.node

    # The API server is what asks cloud metadata addresses where it runs.
    node: Any = ray._private.node.Node
    node.start_api_server = lambda *_, **__: None
    node.start_monitor = lambda _: None  # the autoscaler, which has no machines to add here


def init_ray() -> None:
    """Start a private Ray instance."""
    confine_ray(secrets.token_hex(32))
    import ray

    try:
        ray.init(
            address="local",
            resources={"TPU": 0},
            include_dashboard=False,
            _node_ip_address="127.0.0.1",
            object_store_memory=300 * 2**20,
            runtime_env=dict(RUNTIME_ENV),
            logging_level=logging.ERROR,
        )
    except Exception as error:  # It has no class of its own for its deadlines, which a very busy machine can miss.
        raise UnavailableError(f"Ray did not start: {error}") from error


def bind_replicas_to_loopback() -> None:
    import ray.serve._private.replica

    module: Any = ray.serve._private.replica
    bind = module.add_port_to_grpc_server
    module.add_port_to_grpc_server = lambda server, address: bind(server, address.replace("[::]", "127.0.0.1"))
