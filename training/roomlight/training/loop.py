"""The one training loop: AdamW with warm-up and linear decay, an average of the weights, and resumable checkpoints."""

import copy
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from roomlight.services.compact.weight_files import read_tensors, write_tensors
from roomlight.services.runtime.tensors import best_device
from roomlight.shared.errors import InputError, RoomlightError

WARM_UP_STEPS = 100


@dataclass(frozen=True)
class Task:
    """What to train. `loss` draws its own batch from the generator that it is given."""

    network: Callable[[], nn.Module]
    loss: Callable[[Any, np.random.Generator], Tensor]
    steps: int
    rate: float = 1e-3
    weight_decay: float = 0.05
    save_every: float = 60  # seconds


@dataclass(frozen=True)
class Step:
    number: int
    loss: float  # a running mean


class _State:
    def __init__(self, task: Task, seed: int) -> None:
        torch.manual_seed(seed)
        self.network = task.network().to(best_device())
        self.average = copy.deepcopy(self.network).requires_grad_(False)
        self.optimiser = torch.optim.AdamW(
            self.network.parameters(), task.rate, (0.9, 0.99), weight_decay=task.weight_decay, fused=True
        )
        self.step = 0

    def update_average(self) -> None:
        """An exponential average over roughly the last twentieth of the run so far."""
        share = 20 / (self.step + 19)
        for mean, value in zip(self.average.state_dict().values(), self.network.state_dict().values(), strict=True):
            mean.copy_(mean.lerp(value, share) if mean.is_floating_point() else value)

    def save(self, checkpoint: Path, weights: Path) -> None:
        parts = {"network": self.network.state_dict(), "average": self.average.state_dict()}
        parts |= {str(index): state for index, state in self.optimiser.state_dict()["state"].items()}
        step = {"step": str(self.step)}
        halves = {name: t.half() if t.is_floating_point() else t for name, t in parts["average"].items()}
        write_tensors(weights, halves, step)
        write_tensors(checkpoint, {f"{p}/{name}": t for p, part in parts.items() for name, t in part.items()}, step)

    def restore(self, checkpoint: Path) -> None:
        tensors, metadata = read_tensors(checkpoint)
        parts: dict[str, dict[str, Tensor]] = {}
        for key, tensor in tensors.items():
            part, _, name = key.partition("/")
            parts.setdefault(part, {})[name] = tensor
        self.network.load_state_dict(parts.pop("network"))
        self.average.load_state_dict(parts.pop("average"))
        moments = {int(index): state for index, state in parts.items()}
        self.optimiser.load_state_dict({**self.optimiser.state_dict(), "state": moments})
        self.step = int(metadata["step"])


def steps_done(weights: Path) -> int:
    checkpoint = weights.with_suffix(".checkpoint")
    return int(read_tensors(checkpoint)[1]["step"]) if checkpoint.exists() else 0


def train(task: Task, weights: Path, seed: int = 0) -> Generator[Step]:
    """Train into a weight file, going on from the checkpoint beside it if there is one.

    Each step's randomness comes from (seed, step), so a resumed run equals an unbroken one. Closing the iterator saves.
    """
    checkpoint = weights.with_suffix(".checkpoint")
    if weights.exists() and not checkpoint.exists():
        raise InputError(f"{weights} exists with no checkpoint to resume from; train into another folder")
    weights.parent.mkdir(parents=True, exist_ok=True)
    state = _State(task, seed)
    if checkpoint.exists():
        state.restore(checkpoint)
    first, saved, running = state.step, time.monotonic(), 0.0
    try:
        while state.step < task.steps:
            state.step += 1
            warm_up = min(1, state.step / min(WARM_UP_STEPS, task.steps / 10))
            state.optimiser.param_groups[0]["lr"] = task.rate * warm_up * (1.02 - state.step / task.steps)
            loss = task.loss(state.network, np.random.default_rng([seed, state.step]))
            if not loss.isfinite():
                raise RoomlightError(f"the loss is not finite at step {state.step}; the last checkpoint is intact")
            state.optimiser.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(state.network.parameters(), 1.0)
            state.optimiser.step()
            state.update_average()
            running += (loss.item() - running) / min(state.step - first, 100)
            if state.step == task.steps or time.monotonic() - saved > task.save_every:
                state.save(checkpoint, weights)
                saved = time.monotonic()
            yield Step(state.step, running)
    except GeneratorExit:
        state.save(checkpoint, weights)
