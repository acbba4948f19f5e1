"""The tuned path: the same result as stock diffusers, for less work."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import torch
from torch import Tensor

from roomlight.services.controlnet import forward
from roomlight.services.controlnet.graphs import Graphs
from roomlight.services.controlnet.kernels import Kernels
from roomlight.services.controlnet.messages import Painting
from roomlight.services.controlnet.networks import Base, generator, unit_images
from roomlight.services.controlnet.options import Control, ControlNetOptions
from roomlight.services.controlnet.painter import Painter


class TunedPainter(Painter):
    def __init__(self, base: Base, controlnets: Mapping[Control, Any], options: ControlNetOptions) -> None:
        super().__init__(base, controlnets, options)
        on_gpu = base.device.type == "cuda"
        self.kernels = Kernels.of(options.attention, compiled=on_gpu and options.compile)
        self.graphs = Graphs() if on_gpu else None
        for network in (base.unet, base.vae, *controlnets.values()):
            network.to(memory_format=torch.channels_last)
        self._memories: dict[str, dict[str, Tensor]] = {}  # There are ten prompts in all.
        self._blank: Any = None

    def _memory(self, prompt: str) -> dict[str, Tensor]:
        if prompt not in self._memories:
            networks, prompts = [("unet", self.base.unet), *self.controlnets.items()], self.base.embed(["", prompt])
            self._memories[prompt] = {name: forward.memory(network, prompts) for name, network in networks}
        return self._memories[prompt]

    def _inpainting(self, painting: Painting) -> Tensor:
        image, seen = self.canvas(painting)
        if painting.seen is None:
            posterior = self._blank = self._blank or self.base.posterior(image, seen)
        else:
            posterior = self.base.posterior(image, seen)
        return self.base.inpainting(seen, posterior, generator(painting.seed, 0))

    def denoise(self, painting: Painting) -> Tensor:
        base, options, names = self.base, self.options, tuple(painting.conditions)
        controlnets = [self.controlnets[name] for name in names]
        images = (base.placed(unit_images(condition)) for condition in painting.conditions.values())
        hints = [network.controlnet_cond_embedding(x) for network, x in zip(controlnets, images, strict=True)]
        fixed = [self._inpainting(painting), *hints]
        memories = [self._memory(painting.prompt)[name] for name in (*names, "unet")]
        predict = partial(forward.predict, self.kernels, base.unet, controlnets)
        if self.graphs:
            predict = partial(self.graphs.run, names, predict)
        # The solver's many tiny operations are quicker on the CPU, where they also keep 32 bits.
        scheduler, latents = base.scheduler(), base.noise(painting.seed, painting.candidates)
        scheduler.set_timesteps(options.steps)
        scheduler.set_begin_index(0)
        try:
            for step, timestep in enumerate(scheduler.timesteps):
                branches = memories if step < options.guided_steps else [memory[1:] for memory in memories]
                noise = predict(base.placed(latents), timestep[None].to(base.device), *fixed, *branches)
                noise = noise.float().cpu()
                if step < options.guided_steps:
                    unprompted, prompted = noise.chunk(2)
                    noise = unprompted.lerp(prompted, options.guidance)
                latents = scheduler.step(noise, timestep, latents).prev_sample
        finally:
            if self.graphs:
                self.graphs.forget()
        return base.placed(latents)

    def decode(self, latents: Tensor) -> Tensor:
        # A CPU gains nothing from a batch here, and each image takes a third of a gigabyte.
        batches = latents.split(len(latents) if latents.is_cuda else 1)
        return torch.cat([forward.decode(self.kernels, self.base.vae, batch) for batch in batches])
