"""A private Redis for a local server."""

import ctypes
import logging
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from roomlight.deployments.logs import log
from roomlight.shared.errors import UnavailableError

MEMORY = "1gb"  # past it, the sessions that have been idle longest go first
_PR_SET_PDEATHSIG = 1


def executable() -> str:
    if found := shutil.which("redis-server"):
        return found
    raise UnavailableError(
        "redis-server is not on the PATH. Run `sudo apt install redis-server`, `brew install redis` or "
        "`conda install -c conda-forge redis-server`; or give the --redis-url of a Redis that is running"
    )


def _listens(path: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(path)) == 0


def _keep_running(command: list[str], folder: str, stop: threading.Event) -> None:
    # Linux kills it when this thread ends, even by SIGKILL, so that it never outlives the server with users' frames.
    tie = partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, int(signal.SIGKILL)) if sys.platform == "linux" else None
    while not stop.is_set():
        # In a session of its own, Ctrl-C does not reach it while requests are still draining.
        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.DEVNULL, start_new_session=True, preexec_fn=tie
        ) as process:
            while not stop.wait(0.2) and process.poll() is None:
                pass
            process.kill()
        if not stop.wait(0.5):
            log(logging.ERROR, "Redis stopped, and is starting again without its sessions", status=process.returncode)


@contextmanager
def private_redis() -> Iterator[str]:
    """Yield the URL of a Redis that writes nothing to disk, and listens on one socket that only this user can open."""
    with tempfile.TemporaryDirectory(prefix="roomlight-") as folder:
        path = Path(folder, "redis")
        options = {
            "port": "0",
            "unixsocket": str(path),
            "save": "",
            "maxmemory": MEMORY,
            "maxmemory-policy": "allkeys-lru",
        }
        command = [executable(), *(word for name, value in options.items() for word in (f"--{name}", value))]
        stop = threading.Event()
        keeper = threading.Thread(target=_keep_running, args=(command, folder, stop))
        keeper.start()
        try:
            deadline = time.monotonic() + 20
            while not _listens(path):
                if time.monotonic() > deadline:
                    raise UnavailableError(f"{command[0]} did not start")
                time.sleep(0.01)
            yield f"unix://{path}"
        finally:
            stop.set()
            keeper.join()
