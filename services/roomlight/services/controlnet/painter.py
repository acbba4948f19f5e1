"""Sampling panoramas from the inpainting model, under its ControlNets."""

import threading
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from diffusers.models.attention import BasicTransformerBlock
from torch import Tensor

from roomlight.services.controlnet.conditions import Painting
from roomlight.services.controlnet.networks import Base, generator, to_pixels, unit_images
from roomlight.services.controlnet.options import Control, ControlNetOptions
from roomlight.shared.arrays import Bytes, Mask
from roomlight.shared.errors import RoomlightError

# One painting fills a device. A tokenizer also holds state while it runs.
_one_at_a_time = threading.Lock()


class Painter:
    """diffusers' own networks in one short loop. Unlike its pipeline, this drops a branch when guidance ends."""

    def __init__(self, base: Base, controlnets: Mapping[Control, Any], options: ControlNetOptions) -> None:
        self.base, self.controlnets, self.options = base, controlnets, options
        if options.attention == "xformers":
            for network in base.unet, base.vae, *controlnets.values():
                network.enable_xformers_memory_efficient_attention()

    def tune(self, *, compiled: bool) -> None:
        """Compiling the transformer blocks for any size takes seconds; whole networks take minutes for each size."""
        for network in self.base.unet, self.base.vae, *self.controlnets.values():
            network.to(memory_format=torch.channels_last)
            for block in network.modules():
                if compiled and isinstance(block, BasicTransformerBlock):
                    block.compile(dynamic=True)

    @torch.inference_mode()
    def __call__(self, painting: Painting) -> Bytes:
        with _one_at_a_time:
            decoded = self.decode(self.denoise(painting.resized(self.base.height)))
        if not decoded.isfinite().all():
            raise RoomlightError("the diffusion model's output is not finite; try ROOMLIGHT_CONTROLNET__HALF=false")
        return to_pixels(decoded)

    def canvas(self, painting: Painting) -> tuple[Bytes, Mask]:
        """The picture to paint into and the pixels of it to keep, each as a batch of one."""
        if painting.seen is not None:
            return painting.conditions["rgb"], painting.seen[None]
        shape = 1, self.base.height, 2 * self.base.height
        return np.zeros((*shape, 3), np.uint8), np.zeros(shape, bool)

    def denoise(self, painting: Painting) -> Tensor:
        """The candidates' latents, for a painting of the base model's size."""
        base, options, (image, seen) = self.base, self.options, self.canvas(painting)
        inpainting = base.inpainting(seen, base.posterior(image, seen), generator(painting.seed, 0))
        conditions = {name: base.placed(unit_images(images)) for name, images in painting.conditions.items()}
        prompts = base.embed(["", painting.prompt])
        # The solver's many tiny operations are quicker on the CPU, where they also keep 32 bits.
        scheduler, latents = base.scheduler(), base.noise(painting.seed, painting.candidates)
        scheduler.set_timesteps(options.steps)
        scheduler.set_begin_index(0)
        for step, timestep in enumerate(scheduler.timesteps):
            branches = prompts if step < options.guided_steps else prompts[1:]
            noise = self._predict(base.placed(latents), timestep, branches, inpainting, conditions).float().cpu()
            if len(branches) == 2:
                unprompted, prompted = noise.chunk(2)
                noise = unprompted.lerp(prompted, options.guidance)
            latents = scheduler.step(noise, timestep, latents).prev_sample
        return base.placed(latents)

    def _predict(
        self, latents: Tensor, timestep: Tensor, prompts: Tensor, inpainting: Tensor, conditions: dict[Control, Tensor]
    ) -> Tensor:
        """The noise in every candidate, under each prompt in turn."""
        noisy, prompted = latents.repeat(len(prompts), 1, 1, 1), prompts.repeat_interleave(len(latents), 0)
        timestep, residuals = timestep.to(latents.device), []
        for name, images in conditions.items():
            # A condition that all share is embedded once, and broadcast.
            images = images if len(images) == 1 else images.repeat(len(prompts), 1, 1, 1)
            down, middle = self.controlnets[name](noisy, timestep, prompted, images, return_dict=False)
            residuals.append([*down, middle])
        *down, middle = map(sum, zip(*residuals, strict=True))
        stacked = torch.cat([noisy, inpainting.expand(len(noisy), -1, -1, -1)], 1)
        controls = {"down_block_additional_residuals": down, "mid_block_additional_residual": middle}
        return self.base.unet(stacked, timestep, prompted, **controls).sample

    def decode(self, latents: Tensor) -> Tensor:
        """Images from -1 to 1. A CPU gains nothing from a batch here, and each image takes a third of a gigabyte."""
        vae, batches = self.base.vae, latents.split(len(latents) if latents.is_cuda else 1)
        return torch.cat([vae.decode(batch / vae.config.scaling_factor).sample for batch in batches])
