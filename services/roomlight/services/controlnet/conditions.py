"""CleAR's prompts, conditions and high-intensity encoding, the same for training and for sampling."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from roomlight.services.controlnet.options import Control
from roomlight.services.maps import panorama
from roomlight.services.scene.stitched import Stitched
from roomlight.shared.arrays import Bytes, Floats, Mask
from roomlight.shared.capture.ade20k import CLASS_COUNT
from roomlight.shared.capture.sensors import Reading
from roomlight.shared.maths.colour import BYTE_TO_LINEAR, temperature, to_bytes, to_srgb

INTENSITY_PROMPT = "a greyscale panoramic map of the bright spots of a room, on black"
_EXCESS = 2 * np.arctanh(np.minimum(np.arange(256, dtype=np.float32), 254) / 255)

# Each ADE20K class is a point of a 5×6×5 lattice of colours, far from the next class's. No label is black.
_PALETTE = np.zeros((256, 3), np.uint8)
_LATTICE = np.transpose(np.unravel_index(np.arange(CLASS_COUNT) * 73 % CLASS_COUNT, (5, 6, 5)))
_PALETTE[:CLASS_COUNT] = 255 - _LATTICE * [51, 51, 63]


@dataclass(frozen=True)
class Painting:
    """Panoramas to generate. The answer is (candidates, h, 2h, 3) bytes, at the base model's own size."""

    prompt: str
    conditions: Mapping[Control, Bytes]  # (1 or candidates, H, 2H, 3)
    seen: Mask | None  # the pixels of the RGB condition to paint round; None paints everything afresh
    seed: int
    candidates: int

    def resized(self, height: int) -> Self:
        def fitted(image: Bytes) -> Bytes:
            return np.asarray(cv2.resize(image, (2 * height, height), interpolation=cv2.INTER_AREA), np.uint8)

        conditions = {name: np.stack(list(map(fitted, images))) for name, images in self.conditions.items()}
        seen = None if self.seen is None else fitted(self.seen * np.uint8(255)) == 255
        return replace(self, conditions=conditions, seen=seen)


def ambient_prompt(level: float, kelvin: float) -> str:
    """`level` is the mean sRGB value, from 0 to 1."""
    brightness = "dark" if level < 0.25 else "bright" if level > 0.4 else "neutral"
    warmth = "warm" if kelvin < 3500 else "cool" if kelvin > 5500 else "neutral"
    return f"a panoramic photo of an indoor room, {brightness} light, {warmth} colour temperature"


def _prompt(pixels: Bytes, reading: Reading | None) -> str:
    """From (N, 3) seen pixels. Whatever a sensor has read replaces what they say."""
    level, colour = float(pixels.sum()) / (255 * max(pixels.size, 1)), BYTE_TO_LINEAR[pixels].sum(0)
    if reading and reading.luminance:
        level = float(to_srgb(np.array(reading.luminance)))
    if reading and reading.tint is not None:
        colour = reading.tint
    return ambient_prompt(level, temperature(colour))


def completion_painting(stitched: Stitched, reading: Reading | None, seed: int, candidates: int) -> Painting:
    rgb = to_bytes(stitched.radiance) * stitched.seen[..., None]
    images: dict[Control, Bytes] = {"rgb": rgb[None]}
    if stitched.labels is not None:
        images["semantic"] = _PALETTE[stitched.labels][None]
    return Painting(_prompt(rgb[stitched.seen], reading), images, stitched.seen, seed, candidates)


def intensity_painting(completed: Bytes, seed: int) -> Painting:
    """One high-intensity map for each of (N, H, 2H, 3) panoramas."""
    return Painting(INTENSITY_PROMPT, {"intensity": completed}, None, seed, len(completed))


def encode_intensity(radiance: Floats) -> Bytes:
    """A grey picture of tanh(I / 2), where I is how far the brightest channel is above white."""
    level = np.tanh((panorama.brightest(radiance) - 1).clip(min=0) / 2)
    return np.repeat((255 * level + 0.5).astype(np.uint8)[..., None], 3, -1)


def decode_intensity(picture: Bytes, ldr: Floats) -> Floats:
    """The radiance to add to a linear LDR panorama, in its own tint. It is at most 6.2."""
    excess = panorama.resize(_EXCESS[(picture.sum(-1) + 1) // 3], len(ldr))
    return ldr * (excess / panorama.brightest(ldr).clip(min=1e-6))[..., None]
