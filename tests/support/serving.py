"""Finding replicas, waiting, and a gateway without Ray. roomlight.bench.server launches the real command."""

import os
import threading
import time
from contextlib import contextmanager, suppress

import psutil
import pytest
import uvicorn

from roomlight.bench.server import free_port

KEY = "a-key-for-the-tests-0123456789"


def need(present, what):
    """CI sets CI, so nothing is skipped there."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this needs {what}")


def replicas(process, deployment):
    family = psutil.Process(process.pid).children(recursive=True)
    titles = {}
    for member in family:
        with suppress(psutil.Error):
            titles[member] = "".join(member.cmdline())
    return [each for each, title in titles.items() if title.startswith(f"ray::ServeReplica:roomlight:{deployment}")]


def until(condition, seconds=60):
    """Wait for a true value. The deadline only turns a hang into a failure."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


@contextmanager
def hosted(app):
    """Yield the URL of an ASGI application on loopback."""
    port = free_port()
    server = uvicorn.Server(uvicorn.Config(app, "127.0.0.1", port, log_level="warning"))
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.should_exit = True
        thread.join()
