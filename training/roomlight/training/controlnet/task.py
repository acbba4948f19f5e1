"""Training a ControlNet against the frozen inpainting model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from diffusers import ControlNetModel, DDPMScheduler
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.controlnet import loading, sources
from roomlight.services.controlnet.networks import Base, unit_images
from roomlight.services.controlnet.options import Control, ControlNetOptions
from roomlight.services.runtime.batching import Model
from roomlight.services.runtime.tensors import mixed_precision
from roomlight.shared.arrays import Bytes
from roomlight.training.controlnet.examples import Lesson, Lessons
from roomlight.training.data.corpus import Source
from roomlight.training.loop import Task

BATCH, STEPS, RATE = 4, 20_000, 1e-5
_UNPROMPTED = 0.1  # of the examples, for guidance's other branch
_SAVE_EVERY = 900  # seconds; a checkpoint is 5.8 GB


def denoising_loss(base: Base, network: Any, lessons: Sequence[Lesson], rng: np.random.Generator) -> Tensor:
    """The squared error of the predicted noise, at random timesteps."""
    random, schedule = torch.Generator().manual_seed(int(rng.integers(2**63))), DDPMScheduler.from_config(base.schedule)
    targets, seen = np.stack([each.target for each in lessons]), np.stack([each.seen for each in lessons])
    with torch.no_grad():
        clean = base.latents(base.posterior(targets), random)
        inpainting = base.inpainting(seen, base.posterior(targets, seen), random)
        prompts = base.embed([each.prompt for each in lessons])
    timesteps = torch.randint(len(schedule), (len(lessons),), generator=random).to(clean.device)
    noise = base.placed(torch.randn(clean.shape, generator=random))
    noisy = schedule.add_noise(clean, noise, timesteps)
    condition = base.placed(unit_images(np.stack([each.condition for each in lessons])))
    with mixed_precision(network):
        down, middle = network(noisy, timesteps, prompts, condition, return_dict=False)
        residuals = {"down_block_additional_residuals": down, "mid_block_additional_residual": middle}
        predicted = base.unet(torch.cat([noisy, inpainting], 1), timesteps, prompts, **residuals).sample
    return functional.mse_loss(predicted.float(), noise)


def new_controlnet(base: Base) -> Any:
    """A copy of the U-Net's encoder, joined to it by convolutions of zeros."""
    network, weights = ControlNetModel(**base.controlnet_config()), base.unet.state_dict()
    first = weights["conv_in.weight"][:, : network.config.in_channels]
    network.load_state_dict(weights | {"conv_in.weight": first}, strict=False)
    # With torch's default weights, each of these layers would pass on only a third of the condition's contrast.
    for layer in (network.controlnet_cond_embedding.conv_in, *network.controlnet_cond_embedding.blocks):
        nn.init.kaiming_normal_(layer.weight)
        nn.init.zeros_(layer.bias)
    return network


def _start(base: Base, options: ControlNetOptions, control: Control, folder: Path) -> Any:
    """The ControlNet that the options name, or else a new one. Its configuration makes `folder` one of diffusers'."""
    name = getattr(options, control)
    network = loading.load_controlnet(sources.Source(name, control), base) if name else new_controlnet(base)
    if not (folder / sources.WEIGHTS).exists():
        network.save_config(folder)
    return network.train().requires_grad_(True)


def _loss(base: Base, lessons: Lessons, network: Any, rng: np.random.Generator) -> Tensor:
    batch = [lessons.draw(base.height, rng) for _ in range(BATCH)]
    batch = [replace(each, prompt="") if rng.random() < _UNPROMPTED else each for each in batch]
    return denoising_loss(base, network, batch, rng)


def tasks(
    folders: Mapping[Control, Path],
    data: Sequence[Source],
    options: ControlNetOptions,
    segmenter: Callable[[], Model[Bytes, Bytes]],
) -> dict[Control, Task]:
    """A task for each ControlNet and its folder. Data that cannot teach them all is refused before anything loads."""
    lessons = {control: Lessons(control, data, segmenter) for control in folders}
    base = loading.load_base(sources.Source.base(options), torch.float32)
    return {
        control: Task(
            partial(_start, base, options, control, folder),
            partial(_loss, base, lessons[control]),
            STEPS,
            RATE,
            weight_decay=0.01,
            save_every=_SAVE_EVERY,
        )
        for control, folder in folders.items()
    }
