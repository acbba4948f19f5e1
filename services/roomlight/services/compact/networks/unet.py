"""The U-Net of the compact family: diffusers' UNet2DModel, with convolutions that wrap round the panorama."""

from collections.abc import Sequence

import torch
from diffusers.models.unets.unet_2d import UNet2DModel
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.runtime.tensors import mixed_precision


def _wrap(_: nn.Module, inputs: tuple[Tensor, ...]) -> tuple[Tensor]:
    (x,) = inputs
    return (torch.cat([x[..., -1:], x, x[..., :1]], -1),)


class PanoramaUNet(nn.Module):
    """Works on a grid `fold` times coarser than its input, and answers `unfold` times finer than that grid."""

    def __init__(
        self, inputs: int, outputs: int, widths: Sequence[int], *, fold: int, unfold: int, attention: bool
    ) -> None:
        super().__init__()
        self.fold, self.unfold = fold, unfold
        lowest, others = "Attn" if attention else "", len(widths) - 1
        self.unet = UNet2DModel(
            in_channels=inputs * fold**2,
            out_channels=outputs * unfold**2,
            block_out_channels=tuple(widths),
            layers_per_block=1,
            down_block_types=("DownBlock2D",) * others + (f"{lowest}DownBlock2D",),
            up_block_types=(f"{lowest}UpBlock2D",) + ("UpBlock2D",) * others,
            norm_num_groups=4,
            attention_head_dim=32,
            resnet_time_scale_shift="scale_shift",
        )
        for layer in self.unet.modules():
            if isinstance(layer, nn.Conv2d) and layer.padding == (1, 1):
                layer.padding = (1, 0)
                layer.register_forward_pre_hook(_wrap)
        nn.init.zeros_(self.unet.conv_out.weight)
        nn.init.zeros_(self.unet.conv_out.bias)

    def halve(self) -> None:
        self.to(dtype=torch.float16, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, x: Tensor, time: Tensor) -> Tensor:
        """x is (B, inputs, H, 2H) and time is (B,) in [0, 1]."""
        folded = functional.pixel_unshuffle(x, self.fold).contiguous(memory_format=torch.channels_last)
        with mixed_precision(self):
            answer = self.unet(folded.to(self.unet.conv_in.weight.dtype), 1000 * time).sample
        return functional.pixel_shuffle(answer.float(), self.unfold)
