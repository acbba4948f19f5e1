"""Running the server."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

import typer

from roomlight.cli.common import Segmenter, WeightsFolder, say

Port = Annotated[int | None, typer.Option(help="The port on 127.0.0.1.  [default: 8000]")]


def _serve(announce: Callable[[str], str], **options: Any) -> None:
    from roomlight.deployments.local_server import running
    from roomlight.deployments.settings import load_settings

    settings = load_settings(**options)
    say("Starting Redis, Ray and the models...")
    with suppress(KeyboardInterrupt), running(settings) as url:
        print(announce(url), flush=True)
        while True:
            time.sleep(0.5)  # A signal that another thread receives is handled only when this one wakes.


def serve(
    port: Port = None,
    redis_url: Annotated[str | None, typer.Option(help="Use this Redis instead of starting one.")] = None,
    weights: WeightsFolder = None,
    segmenter: Segmenter = None,
) -> None:
    """Serve the HTTP API until Ctrl-C or SIGTERM."""
    options = {"port": port, "redis_url": redis_url, "weights": weights, "segmenter": segmenter}
    _serve(lambda url: f"roomlight is ready at {url} (API reference: {url}/docs)", **options)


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
