"""Timing every stage and every interface."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from roomlight.cli.common import say

SECTIONS = "requests, photos, views, probes, users, clients, exports, library, startup, cli, paper, controlnet"

Beside = Annotated[
    Path | None,
    typer.Option(help="Another checkout of roomlight, to measure in the same run.", exists=True, file_okay=False),
]


def names_in(lists: list[str] | None) -> list[str]:
    """Of an option that may be repeated, and may hold commas."""
    return [name for each in lists or () for name in each.replace(",", " ").split()]


def bench(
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
) -> None:
    """Time every stage and interface, and print the results beside their targets."""
    from roomlight.bench.rig import QUICK, Plan, Rig
    from roomlight.bench.run import Run
    from roomlight.deployments.settings import load_settings

    plan = QUICK if quick else Plan()
    run = Run(Rig(replace(plan, typescript=typescript or plan.typescript), load_settings().models()), out, say)
    run.measure([name for names in only or () for name in names.replace(",", " ").split()], url)
    print(run.markdown())
    say(f"Wrote {out}")
    raise typer.Exit(1 if run.failures else 0)
