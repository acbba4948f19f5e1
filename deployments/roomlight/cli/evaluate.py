"""Scoring against the truth, beside baselines."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from roomlight.cli.common import Family, Out, Plain, Seed, Segmenter, WeightsFolder, chosen_models, progress, say

Split = Literal["train", "validation", "test"]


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
    split: Annotated[Split | None, typer.Option(help="By default, every panorama, or the test rooms.")] = None,
    seed: Seed = 0,
    weights: WeightsFolder = None,
    segmenter: Segmenter = None,
    family: Family = "compact",
    plain: Plain = False,
) -> None:
    """Print scores beside baselines, and write scores.json and a contact sheet."""
    from roomlight.training.evaluation.photos import Protocol
    from roomlight.training.evaluation.report import Evaluation, markdown

    evaluation = Evaluation(chosen_models(weights, segmenter, family, plain), out, seed, progress)
    protocol = Protocol(views, hfov, pitch, portrait)
    report = evaluation.run(paths, split, protocol, robustness=robustness)
    (out / "scores.json").write_text(json.dumps(report, indent=1))
    print("\n\n".join(markdown(title, table) for title, table in report.items()))
    say(f"Wrote {out}")
