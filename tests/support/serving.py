"""Running the real command, and a gateway without Ray."""

import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import psutil
import pytest
import uvicorn

COMMAND = [sys.executable, "-m", "roomlight.cli"]
KEY = "a-key-for-the-tests-0123456789"


def need(present, what):
    """CI sets CI, so nothing is skipped there."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this needs {what}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def launched(*arguments, env=None, command=COMMAND, stderr=None):
    """Yield `roomlight serve` or `demo` once it is ready, and leave nothing of it behind."""
    port = free_port()
    command = [*command, *arguments, "--port", str(port)]
    options = {"stdout": subprocess.PIPE, "stderr": stderr, "text": True, "env": env, "start_new_session": True}
    with subprocess.Popen(command, **options) as process:
        process.url, process.family = f"http://127.0.0.1:{port}", []
        try:
            assert any(f"ready at {process.url}" in line for line in process.stdout), "the server did not start"
            threading.Thread(target=process.stdout.read, daemon=True).start()
            process.family = psutil.Process(process.pid).children(recursive=True)
            yield process
        finally:
            process.terminate()
            try:
                process.wait(90)
            finally:
                for member in [process, *survivors(process)]:
                    member.kill()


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


def survivors(process):
    return [member for member in process.family if member.is_running() and member.status() != psutil.STATUS_ZOMBIE]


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
