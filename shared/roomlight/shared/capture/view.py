"""A frame as the pipeline takes it: small, and in one convention."""

import math
from dataclasses import dataclass, field

from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.sensors import Exposure
from roomlight.shared.maths.camera import Lens


@dataclass(frozen=True, eq=False)
class View:
    """The image, depth and labels cover the same field of view, each at its own size."""

    image: Bytes  # (h, w, 3) sRGB
    lens: Lens
    pose: Floats  # 4×4 camera to room
    depth: Floats | None = None  # metres along the optical axis; zero where missing, but never everywhere
    labels: Bytes | None = None  # ADE20K ids
    exposure: Exposure = field(default_factory=Exposure)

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
