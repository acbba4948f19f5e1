"""How networks state the expected light: relative to the seen colour, so that it follows any exposure or tint."""

from torch import Tensor

from roomlight.services.messages import GAMMA, Expected
from roomlight.shared.arrays import Floats
from roomlight.shared.colour import LUMA

DARKEST = 1e-3


def reference_colour(mean: Floats) -> Floats:
    """The mean seen colour, with no channel at zero."""
    return 0.9 * mean + 0.1 * (mean @ LUMA) + DARKEST


def expectation_maps(outputs: Tensor) -> tuple[Tensor, Tensor]:
    """Six raw channels to surfaces ** (1 / GAMMA) and highlights, both relative to the reference colour."""
    surfaces, highlights = outputs.split(3, 1)
    level = highlights.mean(1, keepdim=True)
    highlights = 2 * level - 1.5 + 0.25 * (highlights - level)
    return (surfaces / 2).clamp(-6, 4).exp(), highlights.clamp(-20, 9).exp()


def to_expected(surfaces: Floats, highlights: Floats, reference: Floats) -> Expected:
    return Expected(surfaces**GAMMA * reference, highlights * reference)
