"""Stable Diffusion's forward passes over diffusers' own modules, arranged to do nothing twice.

A batch is the candidates of each guidance branch in turn. The branches differ only by their prompts, so they run as one
up to the first cross-attention. All images are channels-last, which makes them rows of tokens without a copy.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.controlnet.kernels import Kernels


def _projections(network: Any) -> list[nn.Linear]:
    """Every cross-attention's key and value projections, in the order that they run."""
    blocks = [*network.down_blocks, network.mid_block, *getattr(network, "up_blocks", ())]
    layers = [
        layer for block in blocks for each in getattr(block, "attentions", ()) for layer in each.transformer_blocks
    ]
    return [projection for layer in layers for projection in (layer.attn2.to_k, layer.attn2.to_v)]


def memory(network: Any, prompts: Tensor) -> Tensor:
    """All that a network takes from each branch's prompt: its keys and values, side by side."""
    return torch.cat([projection(prompts) for projection in _projections(network)], -1)


def _repeated(x: Tensor, batch: int) -> Tensor:
    return x if len(x) == batch else torch.cat([x] * (batch // len(x)))


def _pointwise(layer: Any, tokens: Tensor) -> Tensor:
    return functional.linear(tokens, layer.weight.flatten(1), layer.bias)


def _settings(norm: nn.GroupNorm) -> tuple[int, Tensor, Tensor, float]:
    # The compiler would take a parameter's size for a constant.
    return norm.num_groups, norm.weight.detach(), norm.bias.detach(), norm.eps


def _resnet(kernels: Kernels, block: Any, x: Tensor, time: Tensor | None = None) -> Tensor:
    first = block.conv1
    bias = first.bias if time is None else first.bias + block.time_emb_proj(time)[0]
    hidden = functional.conv2d(kernels.activate(x, *_settings(block.norm1)), first.weight, bias, padding=1)
    hidden = block.conv2(kernels.activate(hidden, *_settings(block.norm2)))
    return hidden.add_(x if block.conv_shortcut is None else block.conv_shortcut(x))


def _upsampled(block: Any, x: Tensor) -> Tensor:
    return block.upsamplers[0].conv(functional.interpolate(x, scale_factor=2.0)) if block.upsamplers else x


@dataclass(frozen=True)
class _Pass:
    """One network at one timestep."""

    kernels: Kernels
    network: Any
    time: Tensor
    memory: Iterator[Tensor]

    @classmethod
    def of(cls, kernels: Kernels, network: Any, timestep: Tensor, remembered: Tensor) -> _Pass:
        time = functional.silu(network.time_embedding(network.time_proj(timestep).to(remembered.dtype)))
        widths = [projection.out_features for projection in _projections(network)]
        return cls(kernels, network, time, iter(remembered.split(widths, -1)))

    def _attended(self, attention: Any, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        heads = (x.unflatten(-1, (attention.heads, -1)) for x in (query, key, value))
        return attention.to_out[0](self.kernels.attend(*heads).flatten(2))

    def _layer(self, layer: Any, tokens: Tensor, candidates: int) -> Tensor:
        own, normed = layer.attn1, layer.norm1(tokens)
        tokens = self._attended(own, own.to_q(normed), own.to_k(normed), own.to_v(normed)).add_(tokens)
        key, value = next(self.memory), next(self.memory)
        # A branch's candidates share its keys, so they are one long row of queries.
        query = _repeated(layer.attn2.to_q(layer.norm2(tokens)), len(key) * candidates)
        read = self._attended(layer.attn2, query.view(len(key), -1, query.shape[-1]), key, value)
        tokens = read.view(query.shape).add_(_repeated(tokens, len(query)))
        widen, _, narrow = layer.ff.net
        return narrow(self.kernels.gate(widen.proj(layer.norm3(tokens)))).add_(tokens)

    def _unit(self, block: Any, index: int, x: Tensor, candidates: int) -> Tensor:
        """A residual block, and the transformer after it if there is one."""
        x = _resnet(self.kernels, block.resnets[index], x, self.time)
        if index >= len(getattr(block, "attentions", ())):
            return x
        transformer = block.attentions[index]
        tokens = self.kernels.norm(x, *_settings(transformer.norm)).permute(0, 2, 3, 1).flatten(1, 2)
        tokens = _pointwise(transformer.proj_in, tokens)
        for layer in transformer.transformer_blocks:
            tokens = self._layer(layer, tokens, candidates)
        image = _pointwise(transformer.proj_out, tokens).unflatten(1, x.shape[2:]).permute(0, 3, 1, 2)
        return image.add_(_repeated(x, len(image)))

    def down(self, x: Tensor) -> list[Tensor]:
        """From the first convolution's output to the skip connections, and last the middle block's output."""
        outputs, candidates, middle = [x], len(x), self.network.mid_block
        for block in self.network.down_blocks:
            for index in range(len(block.resnets)):
                outputs.append(self._unit(block, index, outputs[-1], candidates))
            if block.downsamplers:
                outputs.append(block.downsamplers[0](outputs[-1]))
        return [*outputs, self._unit(middle, 1, self._unit(middle, 0, outputs[-1], candidates), candidates)]

    def up(self, outputs: list[Tensor]) -> Tensor:
        candidates, x = len(outputs[0]), outputs.pop()
        for block in self.network.up_blocks:
            for index in range(len(block.resnets)):
                x = self._unit(block, index, torch.cat([x, _repeated(outputs.pop(), len(x))], 1), candidates)
            x = _upsampled(block, x)
        return self.network.conv_out(self.kernels.activate(x, *_settings(self.network.conv_norm_out)))


def predict(
    kernels: Kernels, unet: Any, controlnets: Sequence[Any], latents: Tensor, timestep: Tensor, *context: Tensor
) -> Tensor:
    """The noise in each branch's candidates.

    `context` is the inpainting channels, each ControlNet's embedded condition, each one's memory, and the U-Net's.
    """
    inpainting, hints, memories = context[0], context[1 : 1 + len(controlnets)], context[1 + len(controlnets) :]
    stacked = torch.cat([latents, inpainting.expand(len(latents), -1, -1, -1)], 1)
    latents, stacked = (x.contiguous(memory_format=torch.channels_last) for x in (latents, stacked))
    main = _Pass.of(kernels, unet, timestep, memories[-1])
    outputs = main.down(unet.conv_in(stacked))
    for network, hint, remembered in zip(controlnets, hints, memories[:-1], strict=True):
        controls = _Pass.of(kernels, network, timestep, remembered).down(network.conv_in(latents).add_(hint))
        joints = [*network.controlnet_down_blocks, network.controlnet_mid_block]
        for output, joint, control in zip(outputs, joints, controls, strict=True):
            output.add_(joint(control))
    return main.up(outputs)


def decode(kernels: Kernels, vae: Any, latents: Tensor) -> Tensor:
    decoder = vae.decoder
    x = decoder.mid_block(decoder.conv_in(vae.post_quant_conv(latents / vae.config.scaling_factor)))
    x = x.contiguous(memory_format=torch.channels_last)
    for block in decoder.up_blocks:
        for resnet in block.resnets:
            x = _resnet(kernels, resnet, x)
        x = _upsampled(block, x)
    return decoder.conv_out(kernels.activate(x, *_settings(decoder.conv_norm_out)))
