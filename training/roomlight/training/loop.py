"""The one training loop: AdamW with warm-up and linear decay, an average of the weights, and resumable checkpoints."""

import copy
import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader

from roomlight.services.compact.weight_files import from_format_1, read_tensors, write_tensors
from roomlight.services.runtime.tensors import best_device
from roomlight.shared import parallel
from roomlight.shared.errors import InputError, RoomlightError

WARM_UP_STEPS = 100


@dataclass(frozen=True)
class Task:
    """What to train. `loss` is given each step's random generator, and makes its own batch.

    With `draw`, it is given what that makes of the generator. Beside a GPU, the cores then draw ahead of it.
    """

    network: Callable[[], nn.Module]
    loss: Callable[[Any, Any], Tensor]
    steps: int
    rate: float = 1e-3
    weight_decay: float = 0.05
    save_every: float = 60  # seconds
    draw: Callable[[np.random.Generator], Any] | None = None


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
        self._means, self._values = (
            [tensor for tensor in each.state_dict().values() if tensor.is_floating_point()]
            for each in (self.average, self.network)
        )

    def update_average(self) -> None:
        """An exponential average over roughly the last twentieth of the run so far."""
        share = 20 / (self.step + 19)
        with torch.no_grad():
            torch._foreach_lerp_(self._means, self._values, share)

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
        if metadata["format"] == "1":
            parts = self._from_format_1(checkpoint.stem, parts)
        self.network.load_state_dict(parts.pop("network"))
        self.average.load_state_dict(parts.pop("average"))
        moments = {int(index): state for index, state in parts.items()}
        self.optimiser.load_state_dict({**self.optimiser.state_dict(), "state": moments})
        self.step = int(metadata["step"])

    def _from_format_1(self, name: str, parts: dict[str, dict[str, Tensor]]) -> dict[str, dict[str, Tensor]]:
        """Branches that the network has gained since start afresh. Their parameters come last, so indices hold."""
        for part in "network", "average":
            parts[part] = self.network.state_dict() | from_format_1(name, parts[part])
        for index, (key, _) in enumerate(self.network.named_parameters()):
            for moment, tensor in parts.get(str(index), {}).items():
                parts[str(index)][moment] = from_format_1(name, {key: tensor})[key].contiguous()
        return parts


def _batches(task: Task, seed: int, steps: range) -> Iterator[Any]:
    generators = [np.random.default_rng([seed, step]) for step in steps]
    if task.draw is None:
        return iter(generators)
    workers = parallel.cores() - 1 if best_device().type == "cuda" else 0
    return iter(DataLoader(generators, batch_size=None, num_workers=workers, collate_fn=task.draw))  # type: ignore[arg-type]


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
        for batch in _batches(task, seed, range(first + 1, task.steps + 1)):
            state.step += 1
            warm_up = min(1, state.step / min(WARM_UP_STEPS, task.steps / 10))
            state.optimiser.param_groups[0]["lr"] = task.rate * warm_up * (1.02 - state.step / task.steps)
            loss = task.loss(state.network, batch)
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
