"""The library alone: tuned against plain, stage by stage, and batched."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

import torch

from roomlight.bench.rig import Rig
from roomlight.bench.scene import Camera
from roomlight.bench.tables import Table
from roomlight.bench.timing import Call, Median, interleaved
from roomlight.services.local import Estimator
from roomlight.shared.request import Request


def stage_table(title: str, times: Mapping[str, Median], note: str) -> Table:
    stages = sorted(dict.fromkeys(stage for each in times.values() for stage in each.stages), key="total".__eq__)
    rows = {stage: {name: each.stages.get(stage) for name, each in times.items()} for stage in stages}
    return Table(title, rows | {"whole call": {name: each.ms for name, each in times.items()}}, note)


def library(rig: Rig) -> Iterator[Table]:
    estimators = {name: Estimator(replace(rig.models, tuned=name == "tuned")) for name in ("tuned", "plain")}

    def contenders() -> dict[str, Call]:
        calls: dict[str, Call] = {}
        for name, estimator in estimators.items():
            camera = Camera(room=0)
            calls[f"one frame, {name}"] = partial(estimator.estimate, camera.frame(0, 640, depth=False))
            frames = [camera.frame(view, 640) for view in range(2)]
            calls[f"every stage, {name}"] = partial(estimator.estimate, frames, probe=camera.probe(), segment=True)
        return dict(sorted(calls.items(), reverse=True))

    times = interleaved(contenders, turns := rig.plan.turns // 2 + 1)
    tuned, plain = times["one frame, tuned"].ms, times["one frame, plain"].ms
    rig.figures["library"] = tuned
    yield stage_table(
        "Stages in process, ms",
        times,
        f"`Estimator.estimate` of five candidates; medians of {turns}. *One frame* is 640×480 pixels, on which the "
        f"tuned path is {plain / tuned:.2f}× as fast. *Every stage* is two frames with depth, segmented, at a probe.",
    )

    count, estimator = rig.plan.batch * (16 if torch.cuda.is_available() else 1), estimators["tuned"]

    def batches() -> dict[str, Call]:
        singly, together = ([Camera(room=0).frame(i, depth=False) for i in range(count)] for _ in range(2))
        return {
            "one after another": lambda: [estimator.estimate(frame) for frame in singly],
            "`run_many`": partial(estimator.run_many, [(frame, Request()) for frame in together]),
        }

    times = interleaved(batches, rig.plan.few_turns, warm=torch.cuda.is_available())
    rates = {name: 1000 * count / each.ms for name, each in times.items()}
    rig.figures["batched"] = rates["`run_many`"]
    yield Table(
        "Throughput in process",
        {name: {"estimates a second": rate} for name, rate in rates.items()},
        f"{count} estimates of five candidates, each from its own 320×240 frame; medians of {rig.plan.few_turns}.",
    )
