"""The whole server on one machine: Redis, Ray and the application, started and stopped together."""

import logging
import os
import signal
import socket
import ssl
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx
import psutil

from roomlight.deployments import logs
from roomlight.deployments.local.loopback import init_ray
from roomlight.deployments.local.redis_process import private_redis
from roomlight.deployments.serve import edge
from roomlight.deployments.settings import Settings
from roomlight.deployments.store.connection import reached
from roomlight.shared import parallel
from roomlight.shared.errors import InputError, UnavailableError

START_SECONDS = 600
DRAIN_SECONDS = 30
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def _on_stop_signals(handler: Any) -> None:
    for number in _STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, handler)


def _stop(*_: object) -> None:
    _on_stop_signals(signal.SIG_IGN)  # A second Ctrl-C must not cut the clean-up short.
    raise KeyboardInterrupt


def _too_slow(*_: object) -> None:
    raise UnavailableError(f"the server did not start within {START_SECONDS} s")


def _check_address(settings: Settings) -> None:
    host, port = settings.host, settings.port
    if "API_KEYS" in os.environ and not settings.api_keys:  # as from docker's or systemd's own env file
        raise InputError("bad setting: there is no API_KEYS; use ROOMLIGHT_API_KEYS")
    if not host.is_loopback and not settings.api_keys:
        raise InputError(f"listening on {host} needs ROOMLIGHT_API_KEYS; `openssl rand -hex 24` makes a key")
    try:
        socket.create_server((str(host), port), family=socket.AF_INET6 if host.version == 6 else socket.AF_INET).close()
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise InputError(f"cannot listen on {host}, port {port}, so change --host or --port: {cause}") from error


def _url(settings: Settings, scheme: str) -> str:
    host = settings.host
    if host.version == 6:
        return f"{scheme}://[{'::1' if host.is_unspecified else host}]:{settings.port}"
    return f"{scheme}://{'127.0.0.1' if host.is_unspecified else host}:{settings.port}"


def _check_resources(settings: Settings, available: dict[str, float]) -> None:
    """Ray would wait for ever for what the machine lacks."""
    deployments = [value for _, value in settings if hasattr(value, "replicas")]
    if any(each.group or each.per_node for each in deployments):
        raise InputError("__GROUP and __PER_NODE place replicas on a cluster; on one machine, leave them out")
    for unit in "CPU", "GPU":
        wanted = sum(each.replicas * (getattr(each, f"{unit.lower()}s", 0) or 0) for each in deployments)
        if wanted > available.get(unit, 0) + 1e-6:
            raise InputError(f"the replicas ask for {wanted:g} {unit}s, but there are {available.get(unit, 0):g}")


def _cause(error: RuntimeError) -> str:
    """Serve's error only names the deployment. Its status ends with the replica's own exception."""
    from ray import serve

    deployments = (each for app in serve.status().applications.values() for each in app.deployments.values())
    message = next((each.message for each in deployments if each.status == "DEPLOY_FAILED"), str(error))
    return message.strip().splitlines()[-1]


def _stop_ray() -> None:
    """Ray's agents outlive its shutdown, so whatever was started here is ended afterwards."""
    import ray
    from ray import serve

    _on_stop_signals(signal.SIG_IGN)
    started = [each for each in psutil.Process().children(recursive=True) if each.name() != "redis-server"]
    try:
        if ray.is_initialized():
            serve.shutdown()
        ray.shutdown()
    finally:
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(started, 2)


@contextmanager
def running(settings: Settings, certificate: Path | None = None) -> Iterator[str]:
    """Yield the server's URL once it is ready. Ctrl-C and SIGTERM raise KeyboardInterrupt. It needs the main thread.

    With a `certificate`, a self-signed PEM file that also holds its key, it serves HTTPS.
    """
    settings.models()
    _check_address(settings)
    logs.configure(settings)
    _on_stop_signals(_stop)
    signal.signal(signal.SIGALRM, _too_slow)
    with ExitStack() as stack:
        given = settings.redis_url
        redis_url = (
            reached(given.get_secret_value(), "the given Redis") if given else stack.enter_context(private_redis())
        )
        stack.callback(_stop_ray)
        stack.callback(signal.alarm, 0)
        signal.alarm(START_SECONDS)
        os.environ.update(RAY_DEDUP_LOGS="0", RAY_DISABLE_WORKER_LOG_PREFIX="1")  # Log lines stay plain JSON.
        init_ray()
        _on_stop_signals(_stop)  # Ray has installed its own.

        import ray
        from ray import serve

        from roomlight.deployments.serve.graph import build

        logging.getLogger("ray.serve").setLevel(logging.WARNING)
        resources = ray.cluster_resources()
        _check_resources(settings, resources)
        tls = dict.fromkeys(("ssl_certfile", "ssl_keyfile"), str(certificate)) if certificate else {}
        http_options = {"host": str(settings.host), "port": settings.port, **tls}
        serve.start(http_options=http_options, logging_config=logs.RAY_LOGGING)
        threads = min(parallel.cores(), 4)
        try:
            serve.run(build(settings, redis_url, int(resources.get("GPU", 0)), threads), name="roomlight")
        except RuntimeError as error:
            raise UnavailableError(f"a deployment did not start: {_cause(error)}") from error
        url, trust = _url(settings, "https" if tls else "http"), ssl.create_default_context(cafile=certificate)
        http = stack.enter_context(httpx.Client(base_url=url, verify=trust, timeout=None, trust_env=False))
        while not http.get("/readyz").is_success:
            time.sleep(0.2)
        signal.alarm(0)
        stack.callback(edge.drain, http, DRAIN_SECONDS)
        yield url
