"""Running the real command, and a gateway without Ray."""

import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import psutil
import uvicorn

COMMAND = [sys.executable, "-m", "roomlight.cli"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def launched(*arguments, env=None):
    """Yield `roomlight serve` or `demo` once it is ready, and leave nothing of it behind."""
    port = free_port()
    command = [*COMMAND, *arguments, "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env, start_new_session=True) as process:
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
