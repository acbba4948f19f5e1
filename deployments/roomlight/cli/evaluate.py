"""Scoring against the truth, beside baselines."""

import json
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from roomlight.cli.bench import Beside, names_in
from roomlight.cli.common import Family, Out, Plain, Seed, Segmenter, WeightsFolder, chosen_models, progress, say

Split = Literal["train", "validation", "test"]
SESSIONS = "photo, bare-photo, place, turn, unposed-turn, scan, silent-scan, bracket, fixed-plan, guided"


def evaluate(
    paths: Annotated[
        list[Path], typer.Argument(help="HDR panoramas, folders of them, rendered rooms or labelled photos.")
    ],
    out: Out,
    views: Annotated[int, typer.Option(help="Photos of each panorama, evenly spread.", min=1, max=32)] = 1,
    hfov: Annotated[
        float | None, typer.Option(help="Degrees across each photo.  [default: 75.2]", min=10, max=160)
    ] = None,
    pitch: Annotated[float, typer.Option(help="Degrees above the horizon.", min=-90, max=90)] = 0,
    portrait: Annotated[bool, typer.Option("--portrait", help="Photos are 3:4, not 4:3.")] = False,
    robustness: Annotated[bool, typer.Option("--robustness", help="Also run CleAR's robustness protocol.")] = False,
    session: Annotated[
        list[str] | None, typer.Option(metavar="NAME,...", help=f"Film sessions: all, or some of {SESSIONS}.")
    ] = None,
    candidates: Annotated[bool, typer.Option("--candidates", help="Score five, and the client's pick.")] = False,
    camera: Annotated[bool, typer.Option("--camera", help="Score pitch, roll and field of view from pixels.")] = False,
    phones: Annotated[int, typer.Option(help="Random phones that film each panorama, for those three.", min=1)] = 2,
    without: Annotated[
        list[str] | None,
        typer.Option(metavar="CORRECTION,...", help="Also score with each of these switched off in turn, or all."),
    ] = None,
    beside: Beside = None,
    split: Annotated[Split | None, typer.Option(help="By default, every panorama, or the test rooms.")] = None,
    seed: Seed = 0,
    weights: WeightsFolder = None,
    segmenter: Segmenter = None,
    family: Family = "compact",
    plain: Plain = False,
) -> None:
    """Print scores beside baselines, and write scores.json and a contact sheet.

    Panoramas are scored by photos from a perfect camera, unless --session, --candidates or --camera is given.
    """
    from roomlight.bench.checkouts import Checkout, Worker
    from roomlight.services.local import Estimator
    from roomlight.shared.estimating import Estimating
    from roomlight.training.evaluation.photos import Protocol
    from roomlight.training.evaluation.report import Choices, Evaluation, markdown

    sessions = names_in([SESSIONS] if session == ["all"] else session)
    spheres = Protocol(views, hfov, pitch, portrait) if robustness or not (sessions or candidates or camera) else None
    models, others = chosen_models(weights, segmenter, family, plain), dict[str, Estimating]()
    for name in models.config.corrections() if without == ["all"] else names_in(without):
        others[f"without {name}"] = Estimator(replace(models, config=models.config.without(name)))
    with ExitStack() as stack:
        if beside:
            checkout = Checkout.at(beside)
            others[checkout.name] = stack.enter_context(Worker(checkout))
        choices = Choices(spheres, robustness, sessions, candidates, camera, phones)
        report = Evaluation(models, out, seed, progress, others).run(paths, split, choices)
    if list(report) != ["IoU"] and not any(title.endswith("margin") for title in report):
        say("There are no margins, which need scores from two places or more.")
    (out / "scores.json").write_text(json.dumps(report, indent=1))
    print("\n\n".join(markdown(title, table) for title, table in report.items()))
    say(f"Wrote {out}")
