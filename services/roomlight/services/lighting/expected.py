"""The expected light, and the sizes at which it is stated."""

from dataclasses import dataclass

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats
from roomlight.shared.maths.colour import LUMA

COMPLETION_HEIGHT = 32
INTENSITY_HEIGHT = 64
GAMMA = 2.4
_SHARPNESS = 10.0


@dataclass(frozen=True)
class Expected:
    """The light that the unseen part of the room is expected to give, as two radiance maps.

    A mean in the 1/GAMMA domain gives the right shading but too little energy, because most energy is in a few small
    lamps and windows. `highlights` holds that remainder, spread over the places where they might be.
    """

    surfaces: Floats
    highlights: Floats


def certainty(highlights: Floats, unseen: Floats) -> Floats:
    """1 where seen; elsewhere, the share of the highlights that lies within about 30°. It has the size of `unseen`."""
    light = panorama.resize(highlights, panorama.SHADING_HEIGHT) @ LUMA
    share = panorama.blur(light, _SHARPNESS) / (2 * _SHARPNESS * panorama.mean(light) + 1e-9)
    return 1 - unseen * (1 - panorama.resize(share, len(unseen)).clip(0, 0.9))
