"""The loaded diffusers and transformers models, and what sampling and training both do with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import torch
from diffusers import ControlNetModel, UniPCMultistepScheduler
from torch import Tensor

from roomlight.services.controlnet.options import ControlNetOptions
from roomlight.services.runtime.tensors import best_device, from_images
from roomlight.shared.arrays import Bytes, Mask


def precision(options: ControlNetOptions, tuned: bool) -> torch.dtype:
    if options.half and best_device().type == "cuda":
        return torch.float16
    return torch.bfloat16 if options.half and tuned and torch.cpu._is_avx512_bf16_supported() else torch.float32


def generator(seed: int, stream: int) -> torch.Generator:
    """Stream 0 samples the seen pixels' latents, and stream n is the nth candidate's noise."""
    return torch.Generator().manual_seed(int(np.random.default_rng([seed, stream]).integers(2**63)))


def unit_images(images: Bytes) -> Tensor:
    """(B, H, W, 3) bytes to (B, 3, H, W) from 0 to 1."""
    return torch.tensor(images).permute(0, 3, 1, 2) / 255


def to_pixels(decoded: Tensor) -> Bytes:
    """The autoencoder's output as (B, H, W, 3) bytes."""
    return from_images(((decoded.float() + 1) * 127.5).clamp(0, 255).round()).astype(np.uint8)


@dataclass(frozen=True, eq=False)
class Base:
    """Stable Diffusion inpainting."""

    unet: Any
    vae: Any
    text_encoder: Any
    tokenizer: Any
    schedule: dict[str, Any]

    @property
    def reduction(self) -> int:
        """Pixels to a latent's side."""
        return 2 ** (len(self.vae.config.block_out_channels) - 1)

    @property
    def height(self) -> int:
        """Of a panorama that is as wide as the pictures that the model knows: 256 for Stable Diffusion 1.5."""
        return self.unet.config.sample_size * self.reduction // 2

    @cached_property
    def device(self) -> torch.device:
        """diffusers' own property walks every module each time, as does its dtype."""
        return self.unet.device

    @cached_property
    def dtype(self) -> torch.dtype:
        return self.unet.dtype

    def placed(self, tensor: Tensor) -> Tensor:
        return tensor.to(self.device, self.dtype)

    def scheduler(self) -> Any:
        """A new one, since each holds the history of one run."""
        return UniPCMultistepScheduler.from_config(self.schedule)

    def noise(self, seed: int, candidates: int) -> Tensor:
        shape = self.vae.config.latent_channels, self.height // self.reduction, 2 * self.height // self.reduction
        return torch.stack([torch.randn(shape, generator=generator(seed, 1 + n)) for n in range(candidates)])

    def embed(self, prompts: Sequence[str]) -> Tensor:
        tokens = self.tokenizer(list(prompts), padding="max_length", truncation=True, return_tensors="pt").input_ids
        return self.text_encoder(tokens.to(self.device))[0]

    def posterior(self, images: Bytes, seen: Mask | None = None) -> Any:
        """The distribution of the images' latents, with unseen pixels at middle grey."""
        signed = 2 * unit_images(images) - 1
        return self.vae.encode(
            self.placed(signed if seen is None else signed * torch.tensor(seen)[:, None])
        ).latent_dist

    def latents(self, posterior: Any, random: torch.Generator) -> Tensor:
        return posterior.sample(random) * self.vae.config.scaling_factor

    def inpainting(self, seen: Mask, posterior: Any, random: torch.Generator) -> Tensor:
        """The U-Net's five extra channels: where to paint, and the latents of the rest."""
        unseen = torch.tensor(~seen[:, None, :: self.reduction, :: self.reduction])
        return torch.cat([self.placed(unseen), self.latents(posterior, random)], 1)

    def controlnet_config(self) -> dict[str, Any]:
        """The U-Net's encoder. As diffusers' inpainting pipeline expects, it takes only the noisy latents."""
        widths = (16, 32, 96, 256)[: len(self.vae.config.block_out_channels)]
        with torch.device("meta"):
            config = ControlNetModel.from_unet(self.unet, "rgb", widths, load_weights_from_unet=False).config
        settings = {name: value for name, value in config.items() if not name.startswith("_")}
        return settings | {"in_channels": self.vae.config.latent_channels}
