"""From sources to checked networks on the best device."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakValueDictionary

import torch
from diffusers import AutoencoderKL, ControlNetModel, UNet2DConditionModel
from safetensors import SafetensorError
from transformers import CLIPTextModel, CLIPTokenizer

from roomlight.services.controlnet.networks import Base
from roomlight.services.controlnet.sources import SCHEDULE, Source
from roomlight.services.runtime.tensors import best_device
from roomlight.shared.errors import InputError

# What Stable Diffusion 1.5 has, and sampling and the training loss rely on.
_ARCHITECTURE = {
    "addition_embed_type": None,
    "class_embed_type": None,
    "encoder_hid_dim": None,
    "global_pool_conditions": False,
    "num_class_embeds": None,
    "prediction_type": "epsilon",
    "time_cond_proj_dim": None,
}
_SHAPE = ("in_channels", "block_out_channels", "layers_per_block", "down_block_types", "cross_attention_dim")

_bases: WeakValueDictionary[tuple[Source, torch.dtype], Base] = WeakValueDictionary()
_loading = threading.RLock()  # The libraries change torch's default dtype while they load.


@contextmanager
def _reading(source: Source) -> Iterator[None]:
    try:
        with _loading:
            yield
    except InputError:
        raise
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise source.error(" ".join(str(error).split())[:300].rstrip(".")) from error


def _require(source: Source, config: Any, wanted: dict[str, Any]) -> None:
    for name, value in wanted.items():
        if json.loads(json.dumps(own := config.get(name, value))) != json.loads(json.dumps(value)):  # Tuples are lists.
            raise source.error(f"its {name} is {own}, but Stable Diffusion inpainting needs {value} here")


def _network(kind: Any, source: Source, part: str, dtype: torch.dtype) -> Any:
    path = source.weights(part)
    # diffusers' other way of loading needs the accelerate package.
    settings = {"dtype": dtype} if kind is CLIPTextModel else {"torch_dtype": dtype, "low_cpu_mem_usage": False}
    variant = "fp16" if ".fp16." in path.name else None
    network, report = kind.from_pretrained(
        path.parent, variant=variant, use_safetensors=True, output_loading_info=True, **settings
    )
    if report["missing_keys"]:  # They would be left at random.
        raise source.error(f"{part}{path.name} lacks {min(report['missing_keys'])}")
    return network.to(best_device()).eval().requires_grad_(False)


def load_base(source: Source, dtype: torch.dtype) -> Base:
    """One copy serves all the ControlNets of a process."""
    with _reading(source):
        if base := _bases.get((source, dtype)):
            return base
        schedule = json.loads(source.file(SCHEDULE).read_bytes())
        unet = _network(UNet2DConditionModel, source, "unet/", dtype)
        vae = _network(AutoencoderKL, source, "vae/", dtype)
        _require(
            source, {**schedule, **unet.config}, _ARCHITECTURE | {"in_channels": 2 * vae.config.latent_channels + 1}
        )
        text_encoder = _network(CLIPTextModel, source, "text_encoder/", dtype)
        tokenizer = CLIPTokenizer.from_pretrained(source.tokenizer()[0].parent)
        base = _bases[source, dtype] = Base(unet, vae, text_encoder, tokenizer, schedule)
        return base


def load_controlnet(source: Source, base: Base) -> Any:
    with _reading(source):
        network, fitting = _network(ControlNetModel, source, "", base.dtype), base.controlnet_config()
    _require(source, network.config, _ARCHITECTURE | {name: fitting[name] for name in _SHAPE})
    return network
