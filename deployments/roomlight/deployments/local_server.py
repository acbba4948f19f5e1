"""The whole server on one machine: Redis, Ray and the application, started and stopped together."""

import logging
import signal
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import psutil
import redis

from roomlight.deployments.loopback import init_ray
from roomlight.deployments.redis_process import private_redis
from roomlight.deployments.settings import Settings
from roomlight.shared.errors import InputError, UnavailableError

HOST = "127.0.0.1"
START_SECONDS = 600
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


def _check_port(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise InputError(f"cannot listen on port {port}, so choose another with --port: {error.strerror}") from error


def _checked_redis(url: str) -> str:
    try:
        with redis.Redis.from_url(url, socket_timeout=5, socket_connect_timeout=5) as client:
            client.ping()
    except redis.RedisError as error:
        raise UnavailableError(f"cannot reach the given Redis: {error}") from error
    return url


def _check_resources(settings: Settings, available: dict[str, float]) -> None:
    """Ray would wait for ever for what the machine lacks."""
    deployments = [value for _, value in settings if hasattr(value, "replicas")]
    for unit in "CPU", "GPU":
        wanted = sum(each.replicas * (getattr(each, f"{unit.lower()}s", 0) or 0) for each in deployments)
        if wanted > available.get(unit, 0) + 1e-6:
            raise InputError(f"the replicas ask for {wanted:g} {unit}s, but there are {available.get(unit, 0):g}")


def _stop_ray() -> None:
    """Ray's agents outlive its shutdown, so whatever was started here is ended afterwards."""
    import ray
    from ray import serve

    _on_stop_signals(signal.SIG_IGN)
    started = psutil.Process().children(recursive=True)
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
def running(settings: Settings) -> Iterator[str]:
    """Yield the server's URL once it is ready. Ctrl-C and SIGTERM raise KeyboardInterrupt. It needs the main thread."""
    settings.models()
    _check_port(settings.port)
    _on_stop_signals(_stop)
    signal.signal(signal.SIGALRM, _too_slow)
    with ExitStack() as stack:
        given = settings.redis_url
        redis_url = _checked_redis(given.get_secret_value()) if given else stack.enter_context(private_redis())
        stack.callback(_stop_ray)
        stack.callback(signal.alarm, 0)
        signal.alarm(START_SECONDS)
        init_ray()
        _on_stop_signals(_stop)  # Ray has installed its own.

        import ray
        from ray import serve

        from roomlight.deployments.graph import build

        logging.getLogger("ray.serve").setLevel(logging.WARNING)
        resources = ray.cluster_resources()
        _check_resources(settings, resources)
        quiet = {"enable_access_log": False, "log_level": "WARNING"}
        serve.start(http_options={"host": HOST, "port": settings.port}, logging_config=quiet)
        try:
            serve.run(build(settings, redis_url, int(resources.get("GPU", 0))), name="roomlight")
        except RuntimeError as error:
            raise UnavailableError(f"a deployment did not start: {str(error).strip().splitlines()[-1]}") from error
        signal.alarm(0)
        yield f"http://{HOST}:{settings.port}"
