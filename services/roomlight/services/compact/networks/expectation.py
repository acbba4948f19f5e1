"""What the networks that state the expected light have in common."""

import torch
from torch import Tensor

from roomlight.services.compact.inference.layout import COVERAGE, LDR
from roomlight.services.lighting.expected import GAMMA
from roomlight.shared.maths.colour import LUMA

DARKEST = 1e-3


def luminance(colours: Tensor, axis: int = -3) -> Tensor:
    red, green, blue = colours.split(1, axis)
    return float(LUMA[0]) * red + float(LUMA[1]) * green + float(LUMA[2]) * blue


def clipping(ldr: Tensor) -> Tensor:
    """As `panorama.clipping`."""
    return ((ldr.amax(1, keepdim=True) - 0.93) / 0.06).clamp(0, 1)


def seen_colour(stitched: Tensor, solid_angles: Tensor) -> Tensor:
    """The mean colour of what was seen, (B, 3)."""
    weights = stitched[:, COVERAGE] * solid_angles
    return (stitched[:, LDR] * weights).sum((2, 3)) / weights.sum((2, 3)).clamp(min=1e-9)


def reference_colour(mean: Tensor) -> Tensor:
    """A mean colour, with no channel at zero."""
    return 0.9 * mean + 0.1 * luminance(mean, 1) + DARKEST


def expected_light(outputs: Tensor, reference: Tensor) -> tuple[Tensor, Tensor]:
    """(..., 6, h, 2h) raw outputs to the radiance of surfaces and of highlights.

    Both are multiples of a (..., 3) reference colour, so they follow any exposure.
    """
    surfaces, highlights = outputs.split(3, -3)
    level = highlights.mean(-3, keepdim=True)
    highlights = 2 * level - 1.5 + 0.25 * (highlights - level)
    logs = torch.cat([GAMMA * (surfaces / 2).clamp(-6, 4), highlights.clamp(-20, 9)], -3)
    surfaces, highlights = logs.exp().split(3, -3)
    return surfaces * reference[..., None, None], highlights * reference[..., None, None]
