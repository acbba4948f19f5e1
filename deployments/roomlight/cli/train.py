"""Making training data, and training."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from roomlight.cli.common import Family, Out, Seed, Segmenter, controlnet_options, progress, say

if TYPE_CHECKING:
    from roomlight.training.data.corpus import Source
    from roomlight.training.loop import Task

_REPORT_EVERY = 200  # steps


class Network(StrEnum):
    camera = "camera"
    completion = "completion"
    glance = "glance"
    intensity = "intensity"
    regression = "regression"
    pointconv = "pointconv"
    segmentation = "segmentation"
    encoder = "encoder"
    exemplars = "exemplars"
    controlnet_rgb = "controlnet-rgb"
    controlnet_semantic = "controlnet-semantic"
    controlnet_intensity = "controlnet-intensity"


_CONTROLNETS = (Network.controlnet_rgb, Network.controlnet_semantic, Network.controlnet_intensity)


def render_rooms(
    out: Out,
    count: Annotated[int, typer.Option(help="Render whichever of rooms 0 to COUNT - 1 are missing.", min=1)],
    seed: Seed = 0,
    workers: Annotated[int | None, typer.Option(help="Processes. By default, one for each core.")] = None,
    quality: Annotated[float, typer.Option(help="Multiplies the paths traced.")] = 1.0,
    outdoors: Annotated[Path | None, typer.Option(help="A folder of HDR panoramas to put behind the windows.")] = None,
) -> None:
    """Path-trace random furnished rooms. Run it again to resume."""
    from roomlight.training.data.corpus import hdr_panoramas
    from roomlight.training.rooms import render

    scenery = hdr_panoramas(outdoors, "train") if outdoors else []
    with closing(
        render.render_rooms(out, count, seed=seed, workers=workers, quality=quality, outdoors=scenery)
    ) as rooms:
        for _ in progress(rooms, "Rendering", count):
            pass


def _folder_and_share(text: str) -> tuple[Path, float | None]:
    match = None if Path(text).exists() else re.fullmatch(r"(.+):(\d+\.?\d*)", text)
    return (Path(match[1]), float(match[2])) if match else (Path(text), None)


def _run(name: str, task: Task, weights: Path, steps: int | None, seed: int) -> None:
    from roomlight.training import loop

    task = replace(task, steps=steps or task.steps)
    done = loop.steps_done(weights)
    with closing(loop.train(task, weights, seed)) as run:
        for step in progress(run, f"Training {name}", max(0, task.steps - done)):
            if step.number % _REPORT_EVERY == 0 or step.number == task.steps:
                say(f"{name}: step {step.number} of {task.steps}, loss {step.loss:.4f}")
    say(f"{weights} has had {loop.steps_done(weights)} steps")


def _train_controlnets(
    names: Sequence[str], sources: Sequence[Source], out: Path, steps: int | None, seed: int, segmenter: str | None
) -> None:
    from roomlight.services.controlnet.options import CONTROLS
    from roomlight.services.controlnet.sources import WEIGHTS, trained_folder
    from roomlight.services.models import Models
    from roomlight.training.controlnet.task import tasks

    folders = {each: trained_folder(out, each) for each in CONTROLS if trained_folder(out, each).name in names}
    waiting = tasks(folders, sources, controlnet_options(), Models(segmentation=segmenter).segmenter)
    for control, folder in folders.items():
        _run(folder.name, waiting.pop(control), folder / WEIGHTS, steps, seed)  # Each holds its panoramas in memory.


def train(
    folders: Annotated[
        list[str],
        typer.Argument(metavar="FOLDER[:SHARE]...", help=".exr, .hdr or .jpg panoramas, or rendered rooms."),
    ],
    out: Out,
    network: Annotated[
        list[Network] | None, typer.Option(help="By default, every network of the family that the data can teach.")
    ] = None,
    steps: Annotated[int | None, typer.Option(help="By default, each network's own number.", min=1)] = None,
    batch: Annotated[int, typer.Option(help="Examples in each step of a compact network.", min=2, max=1024)] = 24,
    seed: Seed = 0,
    family: Family = "compact",
    segmenter: Segmenter = None,
) -> None:
    """Train networks into OUT. Run it again to resume."""
    from roomlight.training import tasks
    from roomlight.training.data.corpus import Source
    from roomlight.training.encoder import write_encoder
    from roomlight.training.exemplars import write_exemplars

    sources = [Source(*_folder_and_share(text)) for text in folders]
    names = network or (_CONTROLNETS if family == "controlnet" else tasks.teachable(sources))
    for name in names:
        weights = out / f"{name}.safetensors"
        if name == Network.encoder:
            write_encoder(weights)
        elif name == Network.exemplars:
            write_exemplars([source.folder for source in sources], weights, progress)
        elif name not in _CONTROLNETS:
            _run(name, tasks.build(name, sources, batch), weights, steps, seed)
    if controlnets := [name for name in names if name in _CONTROLNETS]:
        _train_controlnets(controlnets, sources, out, steps, seed, segmenter)
        say(f"Use them with --family controlnet --weights {out}, which needs all three ControlNets.")
    else:
        say(f"Use them with --weights {out}; the shipped weights stand in for any network that is not there.")
