"""Timing every stage and every interface."""

from pathlib import Path
from typing import Annotated

import typer

from roomlight.cli.common import say

SECTIONS = (
    "requests, photos, views, probes, session, users, clients, exports, pans, sharing, bad_poses, size, "
    "library, startup, cli, paper, controlnet"
)

Beside = Annotated[
    Path | None,
    typer.Option(help="Another checkout of roomlight, to measure in the same run.", exists=True, file_okay=False),
]


def names_in(lists: list[str] | None) -> list[str]:
    """Of an option that may be repeated, and may hold commas."""
    return [name for each in lists or () for name in each.replace(",", " ").split()]


def bench(
    panoramas: Annotated[
        list[Path] | None, typer.Argument(help="HDR panoramas or their folders, for pans, sharing, bad_poses and size.")
    ] = None,
    out: Annotated[Path, typer.Option(help="Where to write bench.md and bench.json.", file_okay=False)] = Path(
        "out/bench"
    ),
    only: Annotated[
        list[str] | None, typer.Option(metavar="SECTION,...", help=f"Just these, out of {SECTIONS}.")
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Few turns, and small inputs and diffusion models.")] = False,
    url: Annotated[
        str | None, typer.Option(help="Use this server, with any key in ROOMLIGHT_KEY, instead of starting one.")
    ] = None,
    typescript: Annotated[
        Path | None, typer.Option(help="A built client_sdk/typescript, if this is no checkout.", exists=True)
    ] = None,
    beside: Beside = None,
) -> None:
    """Time every interface, and print the results beside their targets. With panoramas, score live lighting.

    ROOMLIGHT_* settings apply to the server that it starts, and choose the models in process. On a GPU, use
    --only library, which needs neither Ray nor Redis. The exit status is 1 if a section fails, but not for a miss.
    """
    from roomlight.bench.checkouts import Checkout
    from roomlight.bench.rig import Rig
    from roomlight.bench.run import Run
    from roomlight.training.data.corpus import hdr_panoramas

    checkouts = [Checkout(), Checkout.at(beside)] if beside else [Checkout()]
    files = [file for path in panoramas or () for file in hdr_panoramas(path)]
    run = Run(Rig(checkouts, quick, files, typescript), out, say)
    run.measure(names_in(only), url)
    print(run.markdown())
    say(f"Wrote {out}")
    raise typer.Exit(1 if run.failures else 0)
