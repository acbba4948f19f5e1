"""Running the server."""

import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from roomlight.cli.common import Segmenter, WeightsFolder, say

if TYPE_CHECKING:
    from roomlight.deployments.settings import Settings

Host = Annotated[str | None, typer.Option(help="Beyond loopback, it needs API keys.  [default: 127.0.0.1]")]
Port = Annotated[int | None, typer.Option(help="[default: 8000]")]


def _serve(settings: Settings, banner: Callable[[str, Settings], str], certificate: Path | None = None) -> None:
    from roomlight.deployments.local.server import running

    keys = f"{len(settings.api_keys)} API key(s)" if settings.api_keys else "no API keys"
    say(f"Starting Redis, Ray and the models, on {settings.host} with {keys}...")
    with suppress(KeyboardInterrupt), running(settings, certificate) as url:
        print(banner(url, settings), flush=True)
        while True:
            time.sleep(0.5)  # A signal that another thread receives is handled only when this one wakes.


def serve(
    host: Host = None,
    port: Port = None,
    env_file: Annotated[Path | None, typer.Option(help="Settings as NAME=value lines. The environment wins.")] = None,
    family: Annotated[str | None, typer.Option(help="compact or controlnet.  [default: compact]")] = None,
    redis_url: Annotated[str | None, typer.Option(help="Use this Redis instead of starting one.")] = None,
    weights: WeightsFolder = None,
    segmenter: Segmenter = None,
) -> None:
    """Serve the HTTP API until Ctrl-C or SIGTERM."""
    from roomlight.deployments.local import banners
    from roomlight.deployments.settings import load_settings, read_env_file

    if env_file:
        read_env_file(env_file)
    options = {"host": host, "port": port, "redis_url": redis_url, "weights": weights, "segmenter": segmenter}
    _serve(load_settings(family=family, **options), banners.for_server)


def demo(
    host: Host = None,
    port: Port = None,
    phone: Annotated[
        bool, typer.Option("--phone", help="Serve HTTPS on this machine's network, with a new key and a QR code.")
    ] = False,
) -> None:
    """Serve, and print the demo's address."""
    from roomlight.deployments.local import banners
    from roomlight.deployments.local.phone import certificate_for, network_address
    from roomlight.deployments.settings import load_settings

    if not phone:
        return _serve(load_settings(host=host, port=port), banners.for_demo)
    os.environ["ROOMLIGHT_API_KEYS"] = f"demo:{secrets.token_hex(24)}"  # Ray's proxy reads it there.
    settings = load_settings(host=host or network_address(), port=port)
    if settings.host.is_unspecified:
        raise typer.BadParameter("with --phone, give the one address that the phone will open", param_hint="--host")
    with certificate_for(settings.host) as certificate:
        return _serve(settings, banners.for_phone, certificate)
