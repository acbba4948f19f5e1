"""The list of subcommands."""

from importlib.metadata import version
from typing import Annotated

import typer

from roomlight.cli import bench, estimate, evaluate, export, serve, train

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

for _command in (
    *(estimate.estimate, estimate.replay, export.export),
    *(serve.serve, serve.demo),
    *(train.render_rooms, train.train, evaluate.evaluate, bench.bench),
):
    app.command()(_command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(version("roomlight"))
        raise typer.Exit


@app.callback()
def _roomlight(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """HDR lighting for AR, from camera frames."""
