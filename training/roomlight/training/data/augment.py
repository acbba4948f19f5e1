"""A simple camera: what it sees of a panorama, how it exposes, and how it tints."""

import numpy as np

from roomlight.shared.arrays import Floats, Mask
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens, margin
from roomlight.shared.maths.colour import LUMA


def view_mask(height: int, lens: Lens, rotation: Floats) -> Mask:
    return margin(*lens.project(sphere.directions(height) @ rotation.astype(np.float32))) > 0


def random_tint(mean: Floats, rng: np.random.Generator) -> Floats:
    """Partial white balance on a mean colour, then a random colour temperature."""
    balance = ((mean @ LUMA + 1e-9) / (mean + 1e-9)).clip(0.25, 4) ** max(0, rng.uniform(-0.5, 0.7))
    warmth = rng.normal(0, 0.5 if rng.random() < 0.1 else 0.12)
    return (balance * np.exp([warmth, rng.normal(0, 0.03), -warmth])).astype(np.float32)


def auto_exposure(luminance: Floats) -> float:
    """The gain that puts metered pixels at middle grey, paying little heed to lamps and windows."""
    return 0.18 / max(float(np.minimum(luminance, 8 * np.median(luminance)).mean()), 1e-6)
