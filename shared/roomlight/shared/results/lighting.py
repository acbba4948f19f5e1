"""The results. Directions and positions are in the room's axes (see sphere); 1.0 is the newest frame's white."""

import base64
import math
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import partial
from io import BytesIO
from typing import Any, Literal, Self

import numpy as np
from PIL import Image

from roomlight.shared.arrays import Bytes, Floats, Mask
from roomlight.shared.errors import InputError
from roomlight.shared.maths import sh as harmonics
from roomlight.shared.maths.colour import LUMA, temperature
from roomlight.shared.maths.sphere import solid_angles
from roomlight.shared.results.map_codec import PackedMap, encode_map
from roomlight.shared.results.tint import desaturation

Vector = tuple[float, float, float]
CameraSource = Literal["given", "metadata", "pixels", "default"]
FLOOR, TABLE_TOP = 1, 2  # the values of `Estimate.surfaces`; 0 is anything else


@dataclass(frozen=True)
class Camera:
    """The newest frame's camera, as the estimate used it, in degrees."""

    hfov: float
    pitch: float
    roll: float
    sources: dict[str, CameraSource]  # where each of "hfov", "pitch" and "roll" came from


@dataclass(frozen=True)
class NextView:
    """The frame that would most reduce the estimate's error."""

    direction: Vector  # unit, where to point the camera
    ev: float  # its exposure compensation: 0, or below 0 to measure a clipped light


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

    def scaled(self, factors: Floats) -> Light:
        return self.recoloured(np.diag(factors))

    def recoloured(self, matrix: Floats) -> Light:
        rgb = np.array(self.irradiance) @ matrix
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

    def recoloured(self, matrix: Floats) -> Self:
        """With each colour, as a row, multiplied by a 3×3 matrix."""
        return replace(self, sh=self.sh @ matrix, lights=tuple(light.recoloured(matrix) for light in self.lights))

    def to_json(self) -> dict[str, Any]:
        ambient = {
            "intensity": self.ambient_intensity,
            "colour_temperature": self.colour_temperature,
            "colour": harmonics.mean_radiance(self.sh).tolist(),
        }
        return {"sh": self.sh.tolist(), "lights": list(map(asdict, self.lights)), "ambient": ambient}


class LazyMap:
    """A field that takes a map; or a packed one, or a function that gives one, to use when it is first read."""

    def __set__(self, candidate: Candidate, value: Floats | PackedMap | Callable[[], Floats]) -> None:
        vars(candidate)["environment"] = value

    def __get__(self, candidate: Candidate | None, _: type) -> Floats:
        if candidate is None:
            raise AttributeError("environment")  # So the field has no default.
        if callable(value := vars(candidate)["environment"]):
            value = vars(candidate)["environment"] = value()
        return value.radiance if isinstance(value, PackedMap) else value


@dataclass(frozen=True, eq=False)
class Candidate(Shading):
    environment: LazyMap = LazyMap()  # (256, 512, 3) HDR radiance

    def packed_map(self) -> PackedMap:
        """A map that is packed already is not encoded again."""
        held = vars(self)["environment"]
        return held if isinstance(held, PackedMap) else PackedMap(encode_map(self.environment))

    def packed(self) -> Self:
        """With its map as it travels, in a thirtieth of the bytes."""
        return replace(self, environment=self.packed_map())

    def recoloured(self, matrix: Floats) -> Self:
        shading = Shading(self.sh, self.lights).recoloured(matrix)
        return replace(self, **vars(shading), environment=partial(_recoloured_map, self, matrix))


def _recoloured_map(candidate: Candidate, matrix: Floats) -> Floats:
    return candidate.environment @ matrix


@dataclass(frozen=True, eq=False)
class Estimate(Shading):
    """The light at one probe. `sh`, `lights` and `environment` are those of the first and best candidate."""

    position: Vector
    positional: bool  # false if the light is the camera's, for want of depth
    candidates: tuple[Candidate, ...] = ()  # none in an SH-only estimate
    seen: Mask | None = None  # (256, 512): which pixels came from a camera
    camera: Camera | None = None
    outdoors: bool | None = None  # what the scene was taken for, or the request's setting
    next_view: NextView | None = None  # None when more frames would add little
    measured_share: float | None = None  # of the light, from 0 to 1; the rest is guessed
    surfaces: Bytes | None = None  # a small mask over the newest image, if the request asked for it
    left_out: tuple[str, ...] = ()  # the frames or files that were not used, each with its cause

    @property
    def environment(self) -> Floats:
        if not self.candidates:
            raise InputError("an SH-only estimate has no environment map; ask for at least one candidate")
        return self.candidates[0].environment

    def scaled(self, factors: Floats) -> Estimate:
        """In another exposure and white balance."""
        matrix = np.diag(factors)
        return replace(self.recoloured(matrix), candidates=tuple(each.recoloured(matrix) for each in self.candidates))

    def with_max_tint(self, max_tint: float | None) -> Estimate:
        """With the colour cast of every candidate capped, and its luminance kept. None changes nothing."""
        if max_tint is None:
            return self
        candidates = tuple(each.recoloured(desaturation(each.sh, max_tint)) for each in self.candidates)
        return replace(self.recoloured(desaturation(self.sh, max_tint)), candidates=candidates)

    def to_json(self) -> dict[str, Any]:
        seen = None if self.seen is None else float((self.seen * solid_angles(len(self.seen))).sum() / (4 * math.pi))
        return super().to_json() | {
            "position": self.position,
            "positional": self.positional,
            "seen_share": seen,
            "candidates": [candidate.to_json() for candidate in self.candidates],
            "camera": self.camera and asdict(self.camera),
            "outdoors": self.outdoors,
            "next_view": self.next_view and asdict(self.next_view),
            "measured_share": self.measured_share,
            "surfaces": None if self.surfaces is None else _base64_png(self.surfaces),
            "left_out": list(self.left_out),
        }


def _base64_png(mask: Bytes) -> str:
    Image.fromarray(mask).save(png := BytesIO(), "PNG")
    return base64.b64encode(png.getvalue()).decode()
