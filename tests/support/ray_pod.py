"""A Ray node, or a stand-in for KubeRay's operator, on loopback: `python ray_pod.py node|operator JSON`."""

import json
import os
import sys
import time
from pathlib import Path

from roomlight.deployments.local.loopback import RUNTIME_ENV, confine_ray


def _node(head, options):
    """As ray.cluster_utils does, but in a process of its own, which drains on SIGTERM as a pod's does."""
    from ray._private.node import Node
    from ray._private.parameter import RayParams

    fixed = {"node_ip_address": "127.0.0.1", "resources": {"TPU": 0}, "include_dashboard": False, "no_monitor": True}
    ports = dict.fromkeys(["min_worker_port", "max_worker_port", "node_manager_port"], 0)
    Node(RayParams(**options, **fixed, **ports, include_log_monitor=False), head=head)
    print("the node has started", flush=True)
    while True:
        time.sleep(1)


def _operator(address, config, status):
    """Apply a Serve config as Ray's REST API does, and keep writing each running replica's node to a file."""
    import ray
    from ray.serve._private.api import serve_start
    from ray.serve.schema import ServeDeploySchema

    ray.init(address, runtime_env=RUNTIME_ENV, _node_ip_address="127.0.0.1", log_to_driver=False)
    config = ServeDeploySchema.model_validate(config)
    client = serve_start(
        http_options=config.http_options.model_dump(),
        proxy_location=config.proxy_location,
        global_logging_config=config.logging_config,
    )
    client.deploy_apps(config)
    while True:
        app = client.get_serve_details()["applications"]["roomlight"]
        replicas = {
            name: {each["replica_id"]: each["node_id"] for each in found["replicas"] if each["state"] == "RUNNING"}
            for name, found in app["deployments"].items()
        }
        targets = {name: found["target_num_replicas"] for name, found in app["deployments"].items()}
        state = {"status": app["status"], "message": app["message"], "replicas": replicas, "targets": targets}
        Path(f"{status}.new").write_text(json.dumps(state))
        Path(f"{status}.new").replace(status)
        time.sleep(0.5)


if __name__ == "__main__":
    confine_ray(os.environ["RAY_AUTH_TOKEN"])
    {"node": _node, "operator": _operator}[sys.argv[1]](**json.loads(sys.argv[2]))
