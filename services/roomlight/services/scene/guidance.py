"""Where to point the camera next, and how much darker to expose."""

from dataclasses import dataclass

from roomlight.services.maps import panorama
from roomlight.services.scene.stitched import Stitched
from roomlight.services.scene.survey import Survey
from roomlight.shared.arrays import Floats
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.results.lighting import NextView


@dataclass(frozen=True)
class Advice:
    next_view: NextView | None  # in the result's axes
    measured_share: float


def advise(survey: Survey, stitched: Stitched, excess: Floats, unseen_light: Floats) -> Advice:
    """`excess` is what clipped pixels are expected to add, and `unseen_light` what the unseen ones are, at any size."""
    measured, *guessed = (float(panorama.mean(each) @ LUMA) for each in (stitched.radiance, excess, unseen_light))
    return Advice(None, measured / max(measured + sum(guessed), 1e-12))
