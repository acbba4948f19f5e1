"""How networks state the expected light: relative to the seen colour, so that it follows any exposure or tint."""

from roomlight.services.lighting.expected import GAMMA, Expected
from roomlight.shared.arrays import Floats
from roomlight.shared.maths.colour import LUMA

DARKEST = 1e-3


def reference_colour(mean: Floats) -> Floats:
    """The mean seen colour, with no channel at zero."""
    return 0.9 * mean + 0.1 * (mean @ LUMA) + DARKEST


def to_expected(surfaces: Floats, highlights: Floats, reference: Floats) -> Expected:
    return Expected(surfaces**GAMMA * reference, highlights * reference)
