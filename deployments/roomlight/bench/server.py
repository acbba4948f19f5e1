"""The one launcher of a real server on loopback, for tests and benchmarks, and what its processes use."""

import os
import re
import secrets
import signal
import socket
import subprocess
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

import psutil
import redis

from roomlight.bench.checkouts import COMMAND, Checkout
from roomlight.deployments.local.redis_process import private_redis
from roomlight.shared.errors import InputError, UnavailableError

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
        """The bytes that Redis holds for each session, or for each room. A deleted one has no frames."""
        if self.redis_url is None:
            return []
        with redis.Redis.from_url(self.redis_url) as client:
            keys = set(client.scan_iter(f"roomlight:{kind}:*", 1000, "hash"))
            return [size for key in keys if client.hexists(key, "frames") and (size := client.memory_usage(key, 0))]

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


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Launched(subprocess.Popen[str]):
    """A server's launcher."""

    url: str
    family: list[psutil.Process]  # its descendants, when it became ready


def survivors(process: Launched) -> list[psutil.Process]:
    return [each for each in process.family if each.is_running() and each.status() != psutil.STATUS_ZOMBIE]


@contextmanager
def launched(
    *arguments: str | Path,
    env: Mapping[str, str] | None = None,
    command: Sequence[str] = COMMAND,
    stderr: IO[str] | None = None,
) -> Iterator[Launched]:
    """Yield `roomlight serve` or `demo` on a free port once it is ready, and leave nothing of it behind."""
    port = free_port()
    line = [*command, *arguments, "--port", str(port)]
    with Launched(line, stdout=subprocess.PIPE, stderr=stderr, text=True, env=env, start_new_session=True) as process:
        assert process.stdout
        process.url, process.family = f"http://127.0.0.1:{port}", []
        try:
            if not any(f"ready at {process.url}" in line for line in process.stdout):  # It has its own deadline.
                raise UnavailableError(f"the server did not start; {stderr.name if stderr else 'its output'} says why")
            threading.Thread(target=process.stdout.read, daemon=True).start()
            process.family = _family(process.pid)[1:]
            yield process
        finally:
            process.family += _family(process.pid) if process.poll() is None else []
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_STOP_SECONDS)
            for member in process.family:
                with suppress(psutil.NoSuchProcess):
                    member.kill()


@contextmanager
def reached(url: str | None, log: Path, checkout: Checkout, *, keyed: bool) -> Iterator[Server]:
    """The server at a URL, with the key in ROOMLIGHT_KEY; or without a URL, a checkout's, which ends with the block.

    That one has a Redis of its own, and takes its other settings from the environment.
    """
    if url is not None:
        if not re.fullmatch(r"https?://[^/@?#\s]+(/[^?#\s]*)?", url):
            raise InputError("the URL must be like http://127.0.0.1:8000; a key goes in ROOMLIGHT_KEY")
        yield Server(url.rstrip("/"), os.environ.get("ROOMLIGHT_KEY") or None)
        return
    for number in signal.SIGTERM, signal.SIGHUP:  # Like Ctrl-C, these must not leave it running.
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    key = secrets.token_hex(24) if keyed else None
    with private_redis() as redis_url, log.open("w") as output:
        own = {"ROOMLIGHT_HOST": "127.0.0.1", "ROOMLIGHT_REDIS_URL": redis_url, "ROOMLIGHT_API_KEYS": key}
        env = {name: value for name, value in (checkout.environment() | own).items() if value is not None}
        with launched("serve", env=env, stderr=output) as process, redis.Redis.from_url(redis_url) as client:
            yield Server(process.url, key, (process.pid, client.info("server")["process_id"]), redis_url)
