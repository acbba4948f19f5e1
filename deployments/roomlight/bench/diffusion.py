"""Timing the paper's job, five completions and one high-intensity map, with random weights."""

import statistics
import time
from dataclasses import replace

import numpy as np
import torch

from roomlight.services.controlnet import conditions, untrained
from roomlight.services.controlnet.conditions import Painting
from roomlight.services.controlnet.networks import precision
from roomlight.services.controlnet.options import Control, ControlNetOptions
from roomlight.services.controlnet.painter import Painter
from roomlight.services.controlnet.stock import StockPainter
from roomlight.shared.request import CANDIDATES

_OPTIONS = ControlNetOptions()
_GPU_RUNS = 5


def _job(height: int) -> list[Painting]:
    room = np.random.default_rng(0).integers(256, size=(1, height, 2 * height, 3), dtype=np.uint8)
    seen = np.zeros((height, 2 * height), bool)
    seen[height // 3 : -height // 3, 4 * height // 5 : -4 * height // 5] = True
    prompt = conditions.ambient_prompt(0.3, 4500)
    completion = Painting(prompt, {"rgb": room * seen[..., None]}, seen, 0, CANDIDATES)
    return [conditions.intensity_painting(room, 0), completion]


def measure(*, tuned: bool, full_size: bool) -> tuple[float, str]:
    """Seconds for the tuned path or for stock diffusers, and how they were taken."""
    base = untrained.random_base(full_size=full_size, dtype=precision(_OPTIONS, tuned))
    names: list[Control] = ["rgb", "intensity"]
    controlnets = {name: untrained.random_controlnet(base, seed) for seed, name in enumerate(names)}
    on_gpu, job = base.device.type == "cuda", _job(base.height)
    options = _OPTIONS if on_gpu else replace(_OPTIONS, steps=2)
    painter = (Painter if tuned else StockPainter)(base, controlnets, options)
    if tuned:
        painter.tune(compiled=on_gpu)
    what = (
        f"{'The tuned path' if tuned else 'Stock diffusers'} in {str(base.dtype).removeprefix('torch.')}, with "
        f"random weights at {2 * base.height}×{base.height} and guidance {_OPTIONS.guidance:g}"
    )
    if on_gpu:
        how = f"all {_OPTIONS.steps} steps of both jobs on the GPU; the median of {_GPU_RUNS} warm runs"
        return _whole(painter, job), f"{what}: {how}."
    how = (
        f"on the CPU, the set-up and two steps of each job were timed at its real batch size, with the second step "
        f"counted {_OPTIONS.steps - 1} times, and one image's decoding counted {CANDIDATES + 1} times"
    )
    return _extrapolated(painter, job), f"{what}: {how}."


def _whole(painter: Painter, job: list[Painting]) -> float:
    seconds = []
    for _ in range(2 + _GPU_RUNS):
        start = time.perf_counter()
        for painting in job:
            painter(painting)  # It returns an array, so the GPU has finished.
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds[2:])


@torch.inference_mode()
def _extrapolated(painter: Painter, job: list[Painting]) -> float:
    seconds, step_ends = 0.0, []
    painter.base.unet.conv_out.register_forward_hook(lambda *_: step_ends.append(time.perf_counter()))
    for painting in job:
        start = time.perf_counter()
        latents = painter.denoise(painting)
        seconds += time.perf_counter() - start + (_OPTIONS.steps - 2) * (step_ends[-1] - step_ends[-2])
    start = time.perf_counter()
    painter.decode(latents[:1])
    return seconds + sum(painting.candidates for painting in job) * (time.perf_counter() - start)
