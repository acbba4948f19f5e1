"""Running the server."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from roomlight.cli.common import Segmenter, WeightsFolder, say

Port = Annotated[int | None, typer.Option(help="[default: 8000]")]


def _serve(announce: Callable[[str], str], **options: Any) -> None:
    from roomlight.deployments.local.server import running
    from roomlight.deployments.settings import load_settings

    settings = load_settings(**options)
    keys = f"{len(settings.api_keys)} API key(s)" if settings.api_keys else "no API keys"
    say(f"Starting Redis, Ray and the models, on {settings.host} with {keys}...")
    with suppress(KeyboardInterrupt), running(settings) as url:
        print(announce(url), flush=True)
        while True:
            time.sleep(0.5)  # A signal that another thread receives is handled only when this one wakes.


def serve(
    host: Annotated[str | None, typer.Option(help="Beyond loopback, it needs API keys.  [default: 127.0.0.1]")] = None,
    port: Port = None,
    env_file: Annotated[Path | None, typer.Option(help="Settings as NAME=value lines. The environment wins.")] = None,
    family: Annotated[str | None, typer.Option(help="compact or controlnet.  [default: compact]")] = None,
    redis_url: Annotated[str | None, typer.Option(help="Use this Redis instead of starting one.")] = None,
    weights: WeightsFolder = None,
    segmenter: Segmenter = None,
) -> None:
    """Serve the HTTP API until Ctrl-C or SIGTERM."""
    from roomlight.deployments.settings import read_env_file

    if env_file:
        read_env_file(env_file)
    options = {"host": host, "port": port, "redis_url": redis_url, "weights": weights, "segmenter": segmenter}
    _serve(lambda url: f"roomlight is ready at {url} (API reference: {url}/docs)", family=family, **options)


def demo(port: Port = None) -> None:
    """Serve, and print the demo's address."""
    _serve(
        lambda url: (
            f"\nThe demo is ready at {url}\n\n"
            f"  curl -o room.jpg {url}/demo/sample.jpg\n"
            f"  curl -F photo=@room.jpg {url}/v1/estimate\n\n"
            "Ctrl-C stops it."
        ),
        port=port,
    )
