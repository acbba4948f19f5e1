"""Phone cameras: metering, white balance, tone curves, local tone mapping, noise and JPEG.

Images are (B, V, 3, h, w): V views by each of B phones. To film linear pixels:

    phones = Phones.random(dice, count)
    gains = phones.metered(pixels, dice)
    srgb = phones.developed(pixels * gains, dice)
"""

import math
from dataclasses import dataclass
from typing import Self

import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.compact.networks.expectation import luminance
from roomlight.training.filming.dice import Dice

MIDDLE_GREY = 0.18
_BLOCK = 8  # pixels across a JPEG block


def median_level(images: Tensor) -> Tensor:
    """The median luminance of (..., 3, h, w) images, as (..., 1, 1, 1)."""
    return luminance(images[..., ::4, ::4]).flatten(-2).median(-1).values[..., None, None].clamp(min=1e-9)


@dataclass(frozen=True)
class Curve:
    """Tone curves y(x) with 1 / y = a + b * x ** -contrast, through (MIDDLE_GREY, grey) and (white, 1).

    With white 1, contrast 1 and grey MIDDLE_GREY, y = x. A larger white rolls more of the highlights off.
    """

    white: Tensor
    contrast: Tensor
    grey: Tensor

    def _terms(self) -> tuple[Tensor, Tensor]:
        b = (1 / self.grey - 1) / (MIDDLE_GREY**-self.contrast - self.white**-self.contrast)
        return 1 - b * self.white**-self.contrast, b

    def __call__(self, x: Tensor) -> Tensor:
        a, b = self._terms()
        return 1 / (a + b * torch.minimum(x.clamp(min=1e-7), self.white) ** -self.contrast)

    def inverse(self, y: Tensor) -> Tensor:
        a, b = self._terms()
        return ((1 / y.clamp(1e-9, 1) - a) / b) ** (-1 / self.contrast)

    @property
    def lift(self) -> Tensor:
        """How much brighter it shows a grey card. No view can tell that from exposure, so the truth includes it."""
        return self.grey / MIDDLE_GREY

    def weakened(self, strength: Tensor) -> Curve:
        """This curve at strength 1, and y = x at 0."""
        return Curve(self.white**strength, self.contrast**strength, MIDDLE_GREY * self.lift**strength)


@dataclass(frozen=True)
class Phones:
    """Each tensor is (B, 1, 1, 1, 1)."""

    curve: Curve
    local: Tensor  # the share of the large areas' contrast that local tone mapping takes away
    hue_keeping: Tensor  # 0 puts each channel through the curve, and 1 only the brightest, with the others following
    saturation: Tensor
    vignetting: Tensor  # stops lost in the corners
    noise: Tensor  # the deviation at white
    quantum: Tensor  # of JPEG's lowest frequencies, in sRGB

    @classmethod
    def random(cls, dice: Dice, count: int, linear: Tensor | None = None) -> Self:
        """Phones with 1 in `linear` record plain sRGB, clipped at white."""
        shape = count, 1, 1, 1, 1
        strength = dice.tensor(1) if linear is None else 1 - linear.reshape(shape)
        curve = Curve(
            2 ** dice.uniform(0.3, 2.8, *shape), dice.uniform(1, 1.5, *shape), dice.uniform(0.15, 0.23, *shape)
        )
        return cls(
            curve.weakened(strength),
            local=strength * dice.uniform(-0.05, 0.4, *shape).clamp(min=0),
            hue_keeping=strength * dice.uniform(-0.7, 0.7, *shape).clamp(min=0),
            saturation=1 + strength * dice.uniform(-0.1, 0.25, *shape),
            vignetting=strength * dice.uniform(-0.4, 0.4, *shape).clamp(min=0),
            noise=strength * 10 ** dice.uniform(-3.3, -1.9, *shape),
            quantum=2 ** dice.uniform(-1, 2.5, *shape) / 255,
        )

    def metered(self, pixels: Tensor, dice: Dice) -> Tensor:
        """(B, V, 3, 1, 1) gains from automatic exposure and partial grey-world balance, which both lag behind."""
        count, views = pixels.shape[:2]
        shape = count, 1, 1, 1, 1
        weights = (-dice.uniform(0, 4, *shape) * _radius_squared(pixels)).exp()
        # Lamps and windows count for only so much.
        capped = torch.minimum(pixels, 2 ** dice.uniform(1.5, 4.5, *shape) * median_level(pixels)) + 1e-9
        colour = (capped * weights).sum((3, 4), keepdim=True) / weights.sum((3, 4), keepdim=True)
        balance = (luminance(colour) / colour).log2().clamp(-2, 2) * dice.uniform(-0.4, 0.7, *shape).clamp(min=0)
        wanted = (MIDDLE_GREY / luminance(colour)).log2() + balance
        wanted = wanted + dice.normal(-0.05, 0.3, *shape) + dice.normal(0, 0.1, count, views, 1, 1, 1)
        stops, lag = list(wanted.split(1, 1)), dice.uniform(0, 0.5, *shape)
        for view in range(1, views):
            stops[view] = stops[view].lerp(stops[view - 1], lag)
        return torch.cat(stops, 1).exp2()

    def toned(self, exposed: Tensor, radius: int) -> Tensor:
        """Linear display values. Local tone mapping looks `radius` pixels round each."""
        level = (torch.minimum(luminance(exposed), self.curve.white) / MIDDLE_GREY).clamp(min=1e-3).log()
        x = exposed * (-self.local * _guided_blur(level, radius)).exp()
        brightest = x.amax(2, keepdim=True).clamp(min=1e-7)
        # What is far above white is white, however the curve treats colours.
        keeping = self.hue_keeping * (2 - brightest / self.curve.white).clamp(0, 1)
        y = self.curve(x).lerp(x * (self.curve(brightest) / brightest), keeping)
        return luminance(y).lerp(y, self.saturation).clamp(0, 1)

    def undone(self, shown: Tensor, strength: Tensor) -> Tensor:
        """About what a scene recovers from linear display values: all that it can at strength 1, and nothing at 0."""
        curve = self.curve.weakened(strength)
        return curve.grey * (curve.inverse(shown) / MIDDLE_GREY) ** (1 + 0.7 * strength * self.local)

    def developed(self, exposed: Tensor, dice: Dice) -> Tensor:
        """The photos, in sRGB from 0 to 1."""
        exposed = exposed * (-self.vignetting * _radius_squared(exposed)).exp2()
        exposed = (exposed + self.noise * exposed.clamp(min=0).sqrt() * dice.noise(exposed)).clamp(min=0)
        y = self.toned(exposed, max(exposed.shape[3:]) // 16)
        srgb = torch.where(y < 0.0031308, 12.92 * y, 1.055 * y ** (1 / 2.4) - 0.055)
        return _compressed(srgb, self.quantum).clamp(0, 1)


def _radius_squared(images: Tensor) -> Tensor:
    """0 at the centre and 1 in the corners."""
    y, x = (torch.linspace(-1, 1, size, device=images.device) for size in images.shape[-2:])
    return (x**2 + y[:, None] ** 2) / 2


def _guided_blur(level: Tensor, radius: int) -> Tensor:
    """He et al.'s guided filter, on a grid `radius` times coarser. Edges of well over a stop survive it."""
    flat = level.flatten(0, 1)

    def box(images: Tensor) -> Tensor:
        return functional.avg_pool2d(images, 3, 1, 1, count_include_pad=False)

    mean, square = box(functional.avg_pool2d(torch.cat([flat, flat**2], 1), radius)).split(1, 1)
    variance = (square - mean**2).clamp(min=0)
    slope = variance / (variance + 0.7)
    terms = functional.interpolate(box(torch.cat([slope, (1 - slope) * mean], 1)), flat.shape[2:], mode="bilinear")
    return (terms[:, :1] * flat + terms[:, 1:]).reshape(level.shape)


def _compressed(srgb: Tensor, quantum: Tensor) -> Tensor:
    """JPEG's loss: each block's cosine transform is rounded, more coarsely at high frequencies."""
    height, width = srgb.shape[3:]
    index = torch.arange(_BLOCK, device=srgb.device)
    dct = functional.normalize(torch.cos(math.pi / _BLOCK * index[:, None] * (index + 0.5)), dim=1)
    padded = functional.pad(srgb.flatten(0, 1), (0, -width % _BLOCK, 0, -height % _BLOCK), "replicate")
    blocks = functional.pixel_unshuffle(padded, _BLOCK).unflatten(1, (3, -1)).unflatten(0, srgb.shape[:2])
    blocks, basis = blocks.movedim(3, -1), torch.kron(dct, dct)
    steps = quantum[..., None] * (1 + (index + index[:, None]).flatten() / 2)
    blocks = ((blocks @ basis.T / steps).round() * steps) @ basis
    restored = functional.pixel_shuffle(blocks.movedim(-1, 3).flatten(0, 1).flatten(1, 2), _BLOCK)
    return restored[..., :height, :width].reshape(srgb.shape)
