"""The results. Directions and positions are in the room's axes (see sphere); 1.0 is the newest frame's white."""

import math
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from roomlight.shared.arrays import Floats, Mask
from roomlight.shared.errors import InputError
from roomlight.shared.maths import sh as harmonics
from roomlight.shared.maths.colour import LUMA, temperature
from roomlight.shared.maths.sphere import solid_angles

Vector = tuple[float, float, float]


@dataclass(frozen=True)
class Light:
    """A dominant light. It is also part of the map and the SH, so adding it to either counts it twice."""

    direction: Vector  # unit, towards the source
    colour: Vector  # linear RGB, with its largest channel at 1
    intensity: float  # colour times intensity is the irradiance on a surface that faces the light
    angular_size: float  # diameter in degrees
    confidence: float  # 1 if the camera saw it; otherwise the chance that the unseen light is about there

    @property
    def irradiance(self) -> Vector:
        red, green, blue = self.colour
        return red * self.intensity, green * self.intensity, blue * self.intensity

    def scaled(self, factors: Floats) -> "Light":
        rgb = factors * self.irradiance
        return replace(self, colour=tuple((rgb / rgb.max()).tolist()), intensity=float(rgb.max()))


@dataclass(frozen=True, eq=False)
class Shading:
    sh: Floats  # (9, 3) radiance coefficients
    lights: tuple[Light, ...]  # the most important first

    @property
    def ambient_intensity(self) -> float:
        """The mean luminance over all directions."""
        return float(harmonics.mean_radiance(self.sh) @ LUMA)

    @property
    def colour_temperature(self) -> float:
        """Of the mean colour, in kelvin; the image's white is 6500."""
        return temperature(harmonics.mean_radiance(self.sh))

    @property
    def sh_without_lights(self) -> Floats:
        """The SH to use beside `lights`, so that nothing counts twice."""
        directions = np.reshape([light.direction for light in self.lights], (-1, 3))
        irradiances = np.reshape([light.irradiance for light in self.lights], (-1, 3))
        return (self.sh - harmonics.basis(directions).T @ irradiances).astype(np.float32)

    def to_json(self) -> dict[str, Any]:
        ambient = {
            "intensity": self.ambient_intensity,
            "colour_temperature": self.colour_temperature,
            "colour": harmonics.mean_radiance(self.sh).tolist(),
        }
        return {"sh": self.sh.tolist(), "lights": list(map(asdict, self.lights)), "ambient": ambient}


@dataclass(frozen=True, eq=False)
class Candidate(Shading):
    environment: Floats  # (256, 512, 3) HDR radiance


@dataclass(frozen=True, eq=False)
class Estimate(Shading):
    """The light at one probe. `sh`, `lights` and `environment` are those of the first and best candidate."""

    position: Vector
    positional: bool  # false if the light is the camera's, for want of depth
    candidates: tuple[Candidate, ...] = ()  # none in an SH-only estimate
    seen: Mask | None = None  # (256, 512): which pixels came from a camera

    @property
    def environment(self) -> Floats:
        if not self.candidates:
            raise InputError("an SH-only estimate has no environment map; ask for at least one candidate")
        return self.candidates[0].environment

    def scaled(self, factors: Floats) -> "Estimate":
        """In another exposure and white balance."""

        def shading(of: Shading) -> dict[str, Any]:
            return {"sh": of.sh * factors, "lights": tuple(light.scaled(factors) for light in of.lights)}

        candidates = tuple(Candidate(**shading(c), environment=c.environment * factors) for c in self.candidates)
        return replace(self, **shading(self), candidates=candidates)

    def to_json(self) -> dict[str, Any]:
        seen = None if self.seen is None else float((self.seen * solid_angles(len(self.seen))).sum() / (4 * math.pi))
        return super().to_json() | {
            "position": self.position,
            "positional": self.positional,
            "seen_share": seen,
            "candidates": [candidate.to_json() for candidate in self.candidates],
        }
