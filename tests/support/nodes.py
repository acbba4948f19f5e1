"""The rendered chart on a real Ray, with a process on loopback for each pod."""

import ipaddress
import json
import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import yaml

from charts import GCS_PASSWORD, environment, groups, redis_pod, service
from roomlight.bench.server import free_port
from serving import until

PROGRAM = [sys.executable, str(Path(__file__).with_name("ray_pod.py"))]


class Cluster:
    def __init__(self, objects, folder, sessions_port, gcs_port):
        self.objects, self.folder, self.pods = objects, folder, {}
        self._sessions, self._gcs = f"127.0.0.1:{sessions_port}", f"127.0.0.1:{gcs_port}"
        self._token, self._head_port, self._http_port = secrets.token_hex(32), free_port(), free_port()

    def _start(self, name, program, options, variables):
        variables = os.environ | variables | {"RAY_AUTH_TOKEN": self._token, "RAY_TMPDIR": str(self.folder)}
        variables["ROOMLIGHT_REDIS_URL"] = variables["ROOMLIGHT_REDIS_URL"].rpartition("@")[0] + f"@{self._sessions}"
        with (self.folder / f"{name}.log").open("w") as log:
            command = [*PROGRAM, program, json.dumps(options)]
            pod = subprocess.Popen(
                command, stdout=log, stderr=log, env=variables | {"HOME": str(self.folder)}, start_new_session=True
            )
        self.pods[name] = pod
        return pod

    def node(self, name, group, head=False, **variables):
        """Start a node with a group's resources and environment. It gives the URLs of its proxy and its agent."""
        spec, port, agent_port = groups(self.objects)[group], self._http_port if head else free_port(), free_port()
        options = {key.replace("-", "_"): int(value) for key, value in spec["rayStartParams"].items()}
        options |= {"labels": spec.get("labels"), "dashboard_agent_listen_port": agent_port}
        if head:
            options |= {"gcs_server_port": self._head_port, "external_addresses": [self._gcs]}
            options |= {"redis_password": GCS_PASSWORD}
        else:
            options |= {"gcs_address": f"127.0.0.1:{self._head_port}"}
            variables |= {"RAY_gcs_rpc_server_reconnect_timeout_s": "600"}  # as KubeRay sets it
        variables |= {"RAY_SERVE_WORKER_PROXY_HTTP_PORT": str(port)}
        pod = self._start(
            name, "node", {"head": head, "options": options}, environment(self.objects, group) | variables
        )
        until(lambda: "the node has started" in self.log(name) or pod.poll() is not None, 120)
        assert pod.poll() is None, self.log(name)
        pod.url, pod.agent = f"http://127.0.0.1:{port}", f"http://127.0.0.1:{agent_port}"
        return pod

    def deploy(self, name="operator"):
        config = yaml.safe_load(service(self.objects)["serveConfigV2"])
        config["http_options"] |= {"host": "127.0.0.1", "port": self._http_port}
        (status := self.folder / "status").unlink(missing_ok=True)
        options = {"address": f"127.0.0.1:{self._head_port}", "config": config, "status": str(status)}
        pod = self._start(name, "operator", options, environment(self.objects, "head"))

        def settled():
            return pod.poll() is not None or (
                status.exists() and self.state()["status"] in ("RUNNING", "DEPLOY_FAILED")
            )

        until(settled, 400)
        assert pod.poll() is None, self.log(name)
        assert self.state()["status"] == "RUNNING", self.state()["message"]

    def state(self):
        return json.loads((self.folder / "status").read_text())

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def processes(self, *names):
        """Of these pods, or of all. Each pod is a session."""
        sessions, found = {self.pods[name].pid for name in names or self.pods}, []
        for process in psutil.process_iter():
            with suppress(ProcessLookupError, psutil.NoSuchProcess):
                if os.getsid(process.pid) in sessions and process.status() != psutil.STATUS_ZOMBIE:
                    found.append(process)
        return found

    def kill(self, *names):
        while members := self.processes(*names):
            for member in members:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
        for name in names or self.pods:
            self.pods[name].wait()

    def check_loopback(self):
        ends, commands = [], []
        for member in self.processes():
            with suppress(psutil.NoSuchProcess):
                ends += [end.ip for each in member.net_connections() for end in (each.laddr, each.raddr) if end]
                commands.append(" ".join(member.cmdline()))
        assert len(ends) > 20 and any("ServeReplica" in each for each in commands)
        assert [ip for ip in ends if not ipaddress.ip_address(ip.removeprefix("::ffff:")).is_loopback] == []
        # Ray's API server is the process that would ask cloud metadata addresses.
        assert not any("dashboard.py" in each for each in commands)


@contextmanager
def cluster(objects):
    """Yield a Cluster with the chart's two Redis servers and no nodes, and leave nothing of it behind."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))  # short enough for Ray's sockets
        ports = [stack.enter_context(redis_pod(objects, name, folder)).port for name in ("redis", "gcs")]
        stack.callback((made := Cluster(objects, folder, *ports)).kill)
        yield made
