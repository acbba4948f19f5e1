"""Options and terminal output that several subcommands share."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from roomlight.services.controlnet.options import ControlNetOptions
    from roomlight.services.models import Models


Out = Annotated[Path, typer.Option(help="The folder to write into.", file_okay=False, show_default=False)]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.", min=0, max=2**63 - 1)]
WeightsFolder = Annotated[
    Path | None, typer.Option(help="A folder from `roomlight train`, in place of the shipped weights.")
]
Segmenter = Annotated[str | None, typer.Option(help="The name or folder of a transformers ADE20K-150 model.")]
Family = Annotated[
    Literal["compact", "controlnet"],
    typer.Option(
        help="`controlnet` needs trained weights, and reads ROOMLIGHT_CONTROLNET__*.", envvar="ROOMLIGHT_FAMILY"
    ),
]
MaxTint = Annotated[
    float | None, typer.Option(help="Cap the light's colour cast: 0 is white, and 0.02 keeps products' colours.")
]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace other inputs' results in OUT.")]
Plain = Annotated[bool, typer.Option("--plain", help="Run the models without their speed tuning, for comparison.")]


def controlnet_options() -> ControlNetOptions:
    from roomlight.deployments.settings import load_settings

    return load_settings(family="controlnet").controlnet


def chosen_models(weights: Path | None, segmenter: str | None, family: Family, plain: bool) -> Models:
    from roomlight.services.controlnet.options import ControlNetOptions
    from roomlight.services.models import Models

    options = controlnet_options() if family == "controlnet" else ControlNetOptions()
    return Models(weights, segmenter, family=family, controlnet=options, tuned=not plain)


def progress[Item](items: Iterable[Item], label: str, total: int | None = None) -> Iterator[Item]:
    """Show a bar on standard error while the items are consumed."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as bar:
        yield from bar.track(items, total, description=label)


def say(text: str) -> None:
    """Print a line that may hold file names, with no control characters to act on the terminal."""
    print("".join(c if c.isprintable() else ascii(c)[1:-1] for c in text), file=sys.stderr, flush=True)
