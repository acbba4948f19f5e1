"""What a device says of its exposure and of the ambient light."""

import math
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.checks import numbers, one_of, within
from roomlight.shared.errors import InputError
from roomlight.shared.maths.colour import KELVIN_RANGE, LUMA, black_body

AmbientUnit = Literal["arkit", "arcore", "lux", "radiance"]
_MIDDLE_GREY = 0.18


@dataclass(frozen=True)
class Exposure:
    """Any of a frame's exposure settings. One more `ev` records the same room twice as bright."""

    ev: float = 0.0
    seconds: float | None = None
    iso: float | None = None
    f_number: float | None = None

    def __post_init__(self) -> None:
        within("exposure.ev", self.ev, -30, 30)
        for name, low, high in ("seconds", 1e-6, 100), ("iso", 1, 1e7), ("f_number", 0.5, 64):
            if getattr(self, name) is not None:
                within(f"exposure.{name}", getattr(self, name), low, high)

    def stops_over(self, other: Exposure) -> float:
        """How much brighter this records than the other, by the settings that both state."""
        pairs = (self.seconds, other.seconds, 1), (self.iso, other.iso, 1), (self.f_number, other.f_number, -2)
        return self.ev - other.ev + sum(power * math.log2(a / b) for a, b, power in pairs if a and b)

    @property
    def white(self) -> float | None:
        """The luminance in cd/m² that just clips, by ISO 12232's saturation-based speed."""
        if not (self.seconds and self.iso and self.f_number):
            return None
        return 120 * self.f_number**2 / (self.seconds * self.iso)


@dataclass(frozen=True)
class Reading:
    """An ambient reading in our units."""

    luminance: float | None  # 1.0 is the frame's white
    tint: Floats | None  # RGB at luminance one
    whole_room: bool  # false if the device derived it from the camera's image


@dataclass(frozen=True)
class Ambient:
    """An ambient reading, tagged with its unit.

    arkit: ambientIntensity, where 1000 is neutral. arcore: pixel intensity in gamma space, where 0.466 is middle grey.
    lux: a light sensor, which needs the frame's seconds, iso and f_number. radiance: the mean over all directions,
    where 1.0 is the frame's white. Zeros mean that the device has no reading.

    Results are in the frame's white balance, so only a colour in those terms counts: arcore's and radiance's. ARKit's
    kelvin and a light sensor's colour are the cast that the camera has already removed.
    """

    unit: AmbientUnit
    intensity: float = 0.0
    kelvin: float | None = None
    colour: tuple[float, float, float] | None = None  # linear RGB; for arcore, its gamma-space correction gains

    def __post_init__(self) -> None:
        one_of("ambient.unit", self.unit, get_args(AmbientUnit))
        within("ambient.intensity", self.intensity, 0, 2 if self.unit == "arcore" else 1e6)
        if self.kelvin:
            within("ambient.kelvin", self.kelvin, KELVIN_RANGE[0], 40000)
        if self.colour is not None and numbers("ambient.colour", self.colour, (3,)).min() < 0:
            raise InputError("ambient.colour must not be negative")

    def reading(self, exposure: Exposure) -> Reading:
        power = 2.2 if self.unit == "arcore" else 1
        luminance = self.intensity**power
        if self.unit == "arkit":
            luminance *= _MIDDLE_GREY / 1000
        elif self.unit == "lux" and luminance:
            if exposure.white is None:
                raise InputError("an ambient reading in lux needs the frame's exposure: seconds, iso and f_number")
            luminance /= math.pi * exposure.white
        tint = None
        if self.unit in ("arcore", "radiance") and self.colour is not None and min(self.colour) > 0:
            tint = np.array(self.colour).clip(min=1e-6) ** power
        elif self.unit == "radiance" and self.kelvin:
            tint = black_body(self.kelvin) / black_body(6500)
        tint = None if tint is None else tint / (tint @ LUMA)
        return Reading(luminance or None, tint, self.unit in ("lux", "radiance"))
