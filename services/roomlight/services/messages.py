"""What the four models take and give. They are small, and need no torch, so any process can pass them on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

import numpy as np
from PIL import Image

from roomlight.services.scene.stitched import Partial
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.view import View
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.photos.decoding import shrink

COMPLETION_HEIGHT = 32
INTENSITY_HEIGHT = 64
GAMMA = 2.4

In = TypeVar("In")
Out = TypeVar("Out")
# A model is synchronous, list in and list out, and no answer depends on the rest of its batch.
Model = Callable[[Sequence[In]], list[Out]]


@dataclass(frozen=True)
class Glimpse:
    """The newest photo, small and upright."""

    image: Bytes
    lens: Lens
    rotation: Floats  # it looks towards the panorama's centre column

    @classmethod
    def of(cls, view: View) -> Self:
        turns, lens = view.quarter_turns, view.lens
        image = np.ascontiguousarray(np.rot90(np.asarray(shrink(Image.fromarray(view.image), 160)), turns))
        upright = Lens(lens.fy, lens.fx) if turns % 2 else Lens(lens.fx, lens.fy)
        return cls(image, upright, view.rotation @ sphere.rotation(roll=90 * turns))


@dataclass(frozen=True)
class CompletionRequest:
    partial: Partial  # COMPLETION_HEIGHT high
    glimpse: Glimpse
    seed: int
    candidates: int  # zero asks for the expected light alone


@dataclass(frozen=True)
class Expected:
    """The light that the unseen part of the room is expected to give, as two radiance maps.

    A mean in the 1/GAMMA domain gives the right shading but too little energy, because most energy is in a few small
    lamps and windows. `highlights` holds that remainder, spread over the places where they might be.
    """

    surfaces: Floats
    highlights: Floats


@dataclass(frozen=True)
class Exemplar:
    """A stored panorama, and how to place it: first mirrored, then rolled to the right."""

    image: Bytes
    parts: Bytes
    mirrored: bool
    columns: int


@dataclass(frozen=True)
class Completion:
    samples: Floats  # (candidates, h, 2h, 3), linear LDR
    expected: Expected
    exemplars: Sequence[Exemplar] = ()  # one for each sample, if there are any for this kind of place
    colourfulness: float = 1.0  # 0 if the photo is grey, and so the candidates must be


@dataclass(frozen=True)
class IntensityRequest:
    """The candidates of one estimate. The answer is their log2 gains per channel, at half the size."""

    ldr: Floats  # (K, INTENSITY_HEIGHT, 2 * INTENSITY_HEIGHT, 3), linear
    clipped: Floats  # the same without channels: each pixel's clipped share


@dataclass(frozen=True)
class Cloud:
    """Points round a probe, which is the origin. The answer is (9, 3) radiance SH."""

    positions: Floats  # (N, 3)
    normals: Floats  # (N, 3), on the side that the camera saw
    colours: Floats  # (N, 3), linear
    clipped: Floats  # (N,)
    nearest: int  # this many of the first points are each the nearest in their direction; the rest are uniform
