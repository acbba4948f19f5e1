"""The expected light, and the sizes at which it is stated."""

from dataclasses import dataclass

from roomlight.shared.arrays import Floats

COMPLETION_HEIGHT = 32
INTENSITY_HEIGHT = 64
GAMMA = 2.4


@dataclass(frozen=True)
class Expected:
    """The light that the unseen part of the room is expected to give, as two radiance maps.

    A mean in the 1/GAMMA domain gives the right shading but too little energy, because most energy is in a few small
    lamps and windows. `highlights` holds that remainder, spread over the places where they might be.
    """

    surfaces: Floats
    highlights: Floats
