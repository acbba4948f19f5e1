"""What to estimate, and the limits on asking."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from roomlight.shared.arrays import Bytes
from roomlight.shared.capture.ade20k import checked_labels
from roomlight.shared.checks import numbers, one_of, within
from roomlight.shared.errors import InputError, TooLargeError
from roomlight.shared.results.tint import checked_max_tint

CANDIDATES = 5
MAX_CANDIDATES = 8
MAX_PROBES = 16
MAX_FRAMES = 32


def check_frame_count(count: int) -> None:
    if count > MAX_FRAMES:
        raise TooLargeError(f"a request takes at most {MAX_FRAMES} frames, not {count}")


@dataclass(frozen=True)
class Tap:
    """A probe just in front of the surface at a pixel of the newest frame; (0, 0) is the top left pixel."""

    x: float
    y: float


# A position is in the same coordinates as the newest frame's pose. None is the camera itself.
Probe = Tap | ArrayLike | None
Setting = Literal["indoors", "outdoors"]


@dataclass(frozen=True, eq=False)
class Request:
    probes: Sequence[Probe] = (None,)
    seed: int = 0
    candidates: int = CANDIDATES  # zero asks for SH alone
    segment: bool = False  # label the frames that have no labels
    semantic_map: Bytes | None = None  # an equirectangular map of the whole room's ADE20K ids
    setting: Setting | None = None  # None leaves it to the model
    max_tint: float | None = None  # caps the light's colour cast: 0 is white light, and 0.02 keeps products' colours
    surfaces: bool = False  # also find the floor and the table tops in the newest image

    def __post_init__(self) -> None:
        if not 1 <= len(self.probes) <= MAX_PROBES:
            kind = TooLargeError if len(self.probes) else InputError
            raise kind(f"a request takes 1 to {MAX_PROBES} probes, not {len(self.probes)}")
        for probe in self.probes:
            if isinstance(probe, Tap):
                numbers("a tapped pixel", (probe.x, probe.y), (2,))
            elif probe is not None:
                numbers("a probe", probe, (3,))
        for name, most in ("seed", 2**63 - 1), ("candidates", MAX_CANDIDATES):
            if not isinstance(getattr(self, name), int | np.integer):
                raise InputError(f"{name} must be a whole number")
            within(name, getattr(self, name), 0, most)
        if self.setting is not None:
            one_of("setting", self.setting, get_args(Setting))
        checked_max_tint(self.max_tint)
        if self.semantic_map is not None:
            height, width = checked_labels("semantic_map", self.semantic_map).shape
            if abs(width - 2 * height) > 1:
                raise InputError("semantic_map must be a panorama, twice as wide as it is high")
