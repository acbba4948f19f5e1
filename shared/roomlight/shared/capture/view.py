"""A frame as the pipeline takes it: small, and in one convention."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.sensors import Exposure, Reading
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import BYTE_TO_CLIPPING, BYTE_TO_LINEAR

Tracking = Literal["normal", "limited", "lost"]
Source = Literal["given", "metadata", "pixels", "default"]
CAMERA_ANGLES = ("hfov", "pitch", "roll")
_NEAR_TOP = 0.25  # stops under a gain's top at which a pixel starts to count as clipped


@dataclass(frozen=True, eq=False)
class View:
    """All that an estimate needs of a frame.

    The image, depth and labels cover the same field of view, each at its own size.
    """

    image: Bytes  # (h, w, 3) sRGB
    lens: Lens
    pose: Floats  # 4×4 camera to room
    depth: Floats | None = None  # metres along the optical axis; zero where missing, but never everywhere
    labels: Bytes | None = None  # ADE20K ids
    exposure: Exposure = field(default_factory=Exposure)
    size: tuple[int, int] = (0, 0)  # the width and height that tapped pixels refer to; by default, the image's
    world_to_room: Floats = field(default_factory=lambda: np.eye(4))  # 4×4, for probes in the device's coordinates
    reading: Reading | None = None
    timestamp: float | None = None
    tracking: Tracking = "normal"
    posed: bool = True  # false if the pose holds only a pitch and a roll, so that nothing relates it to other views
    # Where each of CAMERA_ANGLES came from. A "default" is for the pipeline to find from the pixels.
    sources: Mapping[str, Source] = field(default_factory=lambda: dict.fromkeys(CAMERA_ANGLES, "given"))
    flash: bool = False
    gain: Floats | None = None  # (h, w, 1 or 3) float16, the image's size: log2 factors over the linear image
    gain_top: float | None = None  # the most stops that the gain's format could record; None if it has no limit

    def __post_init__(self) -> None:
        if self.size == (0, 0):
            object.__setattr__(self, "size", (self.image.shape[1], self.image.shape[0]))

    @property
    def position(self) -> Floats:
        return self.pose[:3, 3]

    @property
    def rotation(self) -> Floats:
        return self.pose[:3, :3]

    @property
    def quarter_turns(self) -> int:
        """How many anticlockwise turns stand the image upright. ARKit's lies on its side however the phone is held."""
        return round(math.atan2(self.pose[1, 0], self.pose[1, 1]) / (math.pi / 2))

    def linear(self) -> tuple[Floats, Floats]:
        """Radiance (h, w, 3), where 1.0 is the image's white, and how far each pixel (h, w) is only a lower bound."""
        radiance = BYTE_TO_LINEAR.take(self.image)
        red, green, blue = np.moveaxis(self.image, -1, 0)
        brightest = np.maximum(np.maximum(red, green), blue)
        if self.gain is None:
            return radiance, BYTE_TO_CLIPPING.take(brightest)
        stops = self.gain.astype(np.float32)
        # A highlight is a lower bound where its gain has run out too. Tone mapping may have left it short of white.
        highlight = ((BYTE_TO_LINEAR.take(brightest) - 0.6) / 0.25).clip(0, 1)
        below_top = (math.inf if self.gain_top is None else self.gain_top) - stops.max(-1)
        return radiance * np.exp2(stops), highlight * (2 - 2 * below_top / _NEAR_TOP).clip(0, 1)
