"""A real `roomlight serve` on loopback, and what its processes use."""

import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil
import redis

from roomlight.deployments.local.redis_process import private_redis
from roomlight.shared.errors import InputError, UnavailableError

COMMAND = (sys.executable, "-m", "roomlight.cli")
REDIS = "Redis"
_STOP_SECONDS = 90


@dataclass(frozen=True)
class Server:
    """Of a server that was not started here, only the address and the key are known."""

    url: str
    key: str | None = field(default=None, repr=False)
    pids: tuple[int, ...] = ()  # of the launcher and of Redis
    redis_url: str | None = None

    def memory(self) -> dict[str, float]:
        """Bytes by part, as proportional set size: a page that several processes share counts once."""
        return self._by_part(lambda process: process.memory_full_info().pss)

    def cpu(self) -> dict[str, float]:
        """CPU-seconds so far, by part."""
        return self._by_part(lambda process: sum(process.cpu_times()[:2]))

    def stored(self, kind: str) -> list[int]:
        """The bytes that Redis holds for each session, or for each room."""
        if self.redis_url is None:
            return []
        with redis.Redis.from_url(self.redis_url) as client:
            keys = set(client.scan_iter(f"roomlight:{kind}:*", 1000, "hash"))
            return [size for key in keys if (size := client.memory_usage(key, 0))]

    def _by_part(self, measure: Callable[[psutil.Process], float]) -> dict[str, float]:
        totals: dict[str, float] = defaultdict(float)
        for process in (each for pid in self.pids for each in _family(pid)):
            with suppress(psutil.NoSuchProcess):
                amount = measure(process)
                totals[_part(process)] += amount
        return dict(sorted(totals.items()))


def _family(pid: int) -> list[psutil.Process]:
    with suppress(psutil.NoSuchProcess):
        root = psutil.Process(pid)
        return [root, *root.children(recursive=True)]
    return []


def _part(process: psutil.Process) -> str:
    """A deployment's name, or else Redis, Ray's HTTP proxy, or the rest of Ray."""
    title = " ".join(process.cmdline())
    if replica := re.match(r"ray::ServeReplica:\w+:(\w+)", title):
        return replica[1]
    return "proxy" if title.startswith("ray::ProxyActor") else REDIS if "redis" in process.name() else "Ray"


@contextmanager
def reached(url: str | None, log: Path, *, keyed: bool) -> Iterator[Server]:
    """The server at a URL, with the key in ROOMLIGHT_KEY; or without a URL, a new one that ends with the block."""
    if url is None:
        with _launched(log, secrets.token_hex(24) if keyed else None) as server:
            yield server
    elif re.fullmatch(r"https?://[^/@?#\s]+(/[^?#\s]*)?", url):
        yield Server(url.rstrip("/"), os.environ.get("ROOMLIGHT_KEY") or None)
    else:
        raise InputError("the URL must be like http://127.0.0.1:8000; a key goes in ROOMLIGHT_KEY")


@contextmanager
def _launched(log: Path, key: str | None) -> Iterator[Server]:
    """It takes its other settings from the environment."""
    for number in signal.SIGTERM, signal.SIGHUP:  # Like Ctrl-C, these must not leave it running.
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    with private_redis() as redis_url, log.open("wb") as output:
        own = {"HOST": "127.0.0.1", "PORT": str(port), "REDIS_URL": redis_url, "API_KEYS": key}
        given = os.environ | {f"ROOMLIGHT_{name}": value for name, value in own.items()}
        env = {name: value for name, value in given.items() if value is not None}
        process = subprocess.Popen([*COMMAND, "serve"], stdout=output, stderr=output, env=env, start_new_session=True)
        try:
            while b"roomlight is ready" not in log.read_bytes():  # It has its own deadline.
                if process.poll() is not None:
                    raise UnavailableError(f"the server did not start; {log} says why")
                time.sleep(0.2)
            with redis.Redis.from_url(redis_url) as client:
                redis_pid = client.info("server")["process_id"]
            yield Server(f"http://127.0.0.1:{port}", key, (process.pid, redis_pid), redis_url)
        finally:
            family = [] if process.poll() is not None else _family(process.pid)
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_STOP_SECONDS)
            for member in family:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
