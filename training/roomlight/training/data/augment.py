"""Turning one panorama into many: other rooms, other phones, other exposures."""

from dataclasses import dataclass

import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.scene.stitched import Stitched
from roomlight.shared.arrays import Bytes, Floats, Mask
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens, margin
from roomlight.shared.maths.colour import LUMA
from roomlight.training.data.corpus import Panorama

VIEW_COUNT_CHANCES = (0.62, 0.12, 0.12, 0.06, 0.08)


@dataclass(frozen=True)
class Example:
    """A true panorama in which 1.0 is the camera's white, and what the camera saw of it."""

    radiance: Floats
    seen: Mask
    is_hdr: bool
    labels: Bytes | None = None

    def stitched(self) -> Stitched:
        ldr = np.minimum(self.radiance, 1) * self.seen[..., None]
        return Stitched(ldr, self.seen, panorama.clipping(ldr), self.labels)


def warp(height: int, rng: np.random.Generator) -> Floats:
    """Source directions for a room that is turned, perhaps mirrored, stretched, and seen from a little way off."""
    stretch = 2 ** rng.uniform(-0.45, 0.45, 3) * [rng.choice([-1, 1]), 1, 1]
    turn = sphere.rotation(rng.uniform(0, 360), *rng.normal(0, 2, 2))
    shift = rng.normal(0, 0.12, 3).clip(-0.3, 0.3) * [1, 0.4, 1] * stretch
    return sphere.directions(height) @ (turn.T * stretch).astype(np.float32) + shift.astype(np.float32)


def random_lens(rng: np.random.Generator) -> Lens:
    """Landscape or portrait; mostly a phone's main camera, sometimes anything from 42° to 120°."""
    long_side = rng.uniform(58, 80) if rng.random() < 0.65 else rng.uniform(42, 120)
    lens = Lens.from_hfov(long_side, rng.choice([4 / 3, 16 / 9], p=[0.75, 0.25]))
    return lens if rng.random() < 0.6 else Lens(lens.fy, lens.fx)


def view_mask(height: int, lens: Lens, rotation: Floats) -> Mask:
    return margin(*lens.project(sphere.directions(height) @ rotation.astype(np.float32))) > 0


def _views(height: int, rng: np.random.Generator) -> list[Mask]:
    """One to five views; the first looks towards the panorama's centre column."""
    count = rng.choice(len(VIEW_COUNT_CHANCES), p=VIEW_COUNT_CHANCES) + 1
    lens = Lens.from_hfov(rng.uniform(90, 120), 4 / 3) if count > 2 and rng.random() < 0.5 else random_lens(rng)
    level = rng.random() < 0.45
    spacing = 360 / count if rng.random() < 0.5 else rng.uniform(20, 70) * rng.choice([-1, 1])
    masks = []
    for index in range(count):
        pitch = rng.normal(0, 2) if level else rng.normal(-22, 22)
        yaw = index and index * spacing + rng.normal(0, 10)
        masks.append(view_mask(height, lens, sphere.rotation(yaw, pitch, rng.normal(0, 3))))
    return masks


def random_tint(mean: Floats, rng: np.random.Generator) -> Floats:
    """Partial white balance on a mean colour, then a random colour temperature."""
    balance = ((mean @ LUMA + 1e-9) / (mean + 1e-9)).clip(0.25, 4) ** max(0, rng.uniform(-0.5, 0.7))
    warmth = rng.normal(0, 0.5 if rng.random() < 0.1 else 0.12)
    return (balance * np.exp([warmth, rng.normal(0, 0.03), -warmth])).astype(np.float32)


def auto_exposure(luminance: Floats) -> float:
    """The gain that puts metered pixels at middle grey, paying little heed to lamps and windows."""
    return 0.18 / max(float(np.minimum(luminance, 8 * np.median(luminance)).mean()), 1e-6)


def random_camera(radiance: Floats, metered: Mask, is_hdr: bool, rng: np.random.Generator) -> Floats:
    """A 3×3 matrix, for rows of RGB: a phone's saturation, white balance and exposure."""
    saturation = np.float32(rng.uniform(0.6, 1.15))
    mix = saturation * np.eye(3, dtype=np.float32) + (1 - saturation) * LUMA[:, None]
    mix *= random_tint(np.median(radiance[metered], 0), rng)
    if not is_hdr:
        gain = 2 ** rng.uniform(-0.5, 0.7)
    elif rng.random() < 0.5:
        gain = auto_exposure(radiance[metered] @ mix @ LUMA) * 2 ** rng.normal(-0.2, 0.9)
    else:  # An exposure that was set for the whole room and then locked, sparing all but its brightest parts.
        gain = 0.8 * 2 ** rng.normal(0, 0.3) / max(float(np.percentile(radiance @ mix, 99)), 1e-6)
    return mix * np.float32(gain)


def random_example(source: Panorama, rng: np.random.Generator) -> Example:
    rays = warp(len(source.radiance), rng)
    radiance = panorama.look_up(source.radiance, rays)
    labels = None if source.labels is None else panorama.look_up(source.labels.astype(np.float32), rays, nearest=True)
    views = _views(len(radiance), rng)
    radiance = (radiance @ random_camera(radiance[::2, ::2], views[0][::2, ::2], source.is_hdr, rng)).clip(0, 6e4)
    return Example(radiance, np.any(views, 0), source.is_hdr, None if labels is None else labels.astype(np.uint8))
