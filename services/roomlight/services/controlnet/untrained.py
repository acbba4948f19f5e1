"""The family's architectures with random weights, for timings and tests. They estimate nothing."""

import string
from typing import Any

import torch
from diffusers import AutoencoderKL, ControlNetModel, UNet2DConditionModel
from transformers import CLIPTextConfig, CLIPTextModel, CLIPTokenizer

from roomlight.services.controlnet.networks import Base
from roomlight.services.runtime.tensors import best_device

_SCHEDULE = {
    "beta_start": 0.00085,
    "beta_end": 0.012,
    "beta_schedule": "scaled_linear",
    "steps_offset": 1,
    "timestep_spacing": "leading",
}
_FULL: dict[str, dict[str, Any]] = {
    "unet": {"sample_size": 64, "cross_attention_dim": 768},  # The class's other defaults are Stable Diffusion 1.5's.
    "vae": {"block_out_channels": (128, 256, 512, 512), "layers_per_block": 2},
    "text": {"hidden_size": 768, "intermediate_size": 3072, "num_hidden_layers": 12, "num_attention_heads": 12},
}
_SMALL: dict[str, dict[str, Any]] = {  # for 32×16 panoramas
    "unet": {
        "sample_size": 8,
        "cross_attention_dim": 16,
        "block_out_channels": (16, 32),
        "layers_per_block": 1,
        "attention_head_dim": 2,
        "norm_num_groups": 4,
        "down_block_types": ("CrossAttnDownBlock2D", "DownBlock2D"),
        "up_block_types": ("UpBlock2D", "CrossAttnUpBlock2D"),
    },
    "vae": {"block_out_channels": (8, 8, 8), "layers_per_block": 1, "norm_num_groups": 1},
    "text": {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2},
}


def _filled(network: Any, dtype: torch.dtype, seed: int) -> Any:
    """Give memory and weights to a network on the meta device. Drawing a billion numbers is slow, so they repeat."""
    network = torch.nn.Module.to(network, dtype).to_empty(device=best_device()).eval().requires_grad_(False)
    random = torch.Generator().manual_seed(seed)
    for name, weight in network.named_parameters():
        if weight.ndim == 1:
            weight.copy_(0.05 * torch.randn(len(weight), generator=random) + name.endswith("weight"))
            continue
        drawn = (torch.randn(min(weight.numel(), 65521), generator=random) / weight[0].numel() ** 0.5).to(weight)
        for part in weight.view(-1).split(len(drawn)):
            part.copy_(drawn[: len(part)])
    return network


def _tokenizer() -> Any:
    """It spells every word."""
    letters = [letter + end for letter in string.ascii_lowercase + "," for end in ("", "</w>")]
    vocabulary = {token: index for index, token in enumerate(["<|startoftext|>", "<|endoftext|>", *letters])}
    return CLIPTokenizer(vocab=vocabulary, merges=[], model_max_length=77)


def random_base(*, full_size: bool, dtype: torch.dtype = torch.float32) -> Base:
    sizes, tokenizer = _FULL if full_size else _SMALL, _tokenizer()
    stages = len(sizes["vae"]["block_out_channels"])
    blocks = {"down_block_types": ("DownEncoderBlock2D",) * stages, "up_block_types": ("UpDecoderBlock2D",) * stages}
    with torch.device("meta"):
        unet, vae = UNet2DConditionModel(in_channels=9, **sizes["unet"]), AutoencoderKL(**blocks, **sizes["vae"])
    config = CLIPTextConfig(vocab_size=len(tokenizer), bos_token_id=0, eos_token_id=1, pad_token_id=1, **sizes["text"])
    with torch.random.fork_rng([]):
        torch.manual_seed(0)
        text_encoder = CLIPTextModel(config).to(best_device(), dtype).eval().requires_grad_(False)
    return Base(_filled(unet, dtype, 0), _filled(vae, dtype, 1), text_encoder, tokenizer, _SCHEDULE)


def random_controlnet(base: Base, seed: int) -> Any:
    with torch.device("meta"):
        network = ControlNetModel(**base.controlnet_config())
    return _filled(network, base.dtype, 2 + seed)
