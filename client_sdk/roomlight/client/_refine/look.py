"""Recoloured candidates, crossfades between them, and the result of a frame."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self

import numpy as np

from roomlight.client._refine import grid
from roomlight.client._refine.plate import Option
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sh as harmonics
from roomlight.shared.maths import sphere
from roomlight.shared.results.lighting import Light, Shading

Source = Literal["frames", "server"]

_SHORTEST_FADE = 0.4  # seconds
_CALM_FADE = 0.39  # of the irradiance per second: 1.3% a frame at 30 Hz
_SAME_LIGHT = np.cos(np.radians(25))
_MOST_PARTS = 3
_MOST_LIGHTS = 8
# From SH to the irradiance on the faces and corners of a cube.
_NORMALS = [(x, y, z) for x in (-1, 0, 1) for y in (-1, 0, 1) for z in (-1, 0, 1) if (x + y + z) % 2]
TO_IRRADIANCE = harmonics.irradiance(np.eye(9, dtype=np.float32), sphere.unit(np.array(_NORMALS, np.float32)))


@dataclass(frozen=True, eq=False)
class Look:
    sh: Floats
    lights: Floats  # (N, 8): direction, RGB irradiance, angular size, confidence
    parts: tuple[tuple[float, Floats, Floats], ...]  # the map is the sum of weight × map × grid gains

    @classmethod
    def of(cls, option: Option, scale: Floats, local: Floats) -> Self:
        """`local` is (3, 2 * CELLS): the grid's gains for what is below white, then for the highlights."""
        gains, lights = local * scale[:, None], option.lights.copy()
        lights[:, 3:6] *= option.light_weights @ gains[:, grid.CELLS :].T
        sh = (option.candidate.sh + (option.cell_sh @ (local - 1)[..., None])[..., 0].T) * scale
        return cls(sh, lights, ((1.0, option.candidate.environment, gains),))

    def environment(self) -> Floats:
        maps = []
        for weight, each, gains in self.parts:
            below, above = (grid.spread(weight * half, len(each)) for half in np.split(gains, 2, 1))
            ldr = np.minimum(each, 1)
            maps.append(ldr * below + (each - ldr) * above)
        return sum(maps[1:], maps[0])


class Fade:
    """From a frozen look to a living one, and slowly in a calm scene. Lights that both have glide across."""

    def __init__(self, old: Look, lights: Floats) -> None:
        self.progress, self._old = 0.0, old
        starts, left = lights.copy(), list(old.lights)
        starts[:, 3:6] = 0
        for start in starts:
            cosines = [float(each[:3] @ start[:3]) for each in left]
            if cosines and max(cosines) > _SAME_LIGHT:
                start[:] = left.pop(int(np.argmax(cosines)))
        left = sorted(left, key=lambda each: -each[3:6].max())[: _MOST_LIGHTS - len(lights)]
        self._ends = np.array(left, np.float32).reshape(-1, 8)
        self._starts = np.concatenate([starts, self._ends])
        self._ends[:, 3:6] = 0

    def step(self, new: Look, seconds: float, calm: bool) -> Look:
        old = self._old
        start, change = TO_IRRADIANCE @ old.sh, TO_IRRADIANCE @ (new.sh - old.sh)
        now = start + self.progress * change
        distance = float((abs(change) / np.maximum(now, 0.2 * now.mean())).max()) if calm else 0
        share = self.progress = min(1.0, self.progress + seconds / max(_SHORTEST_FADE, distance / _CALM_FADE))
        if share == 1:
            return new
        lights = self._starts + share * (np.concatenate([new.lights, self._ends]) - self._starts)
        lights[:, :3] = sphere.unit(lights[:, :3])
        kept = sorted(old.parts, key=lambda part: -part[0])[:_MOST_PARTS]
        rest = (1 - share) / sum(part[0] for part in kept)
        parts = (*((rest * weight, each, gains) for weight, each, gains in kept), (share, *new.parts[0][1:]))
        return Look(old.sh + share * (new.sh - old.sh), lights, parts)


@dataclass(frozen=True, eq=False)
class Lighting(Shading):
    """The light now. 1.0 is the white of the session's first frame, so the camera's exposure does not move it."""

    exposure: float  # multiply by this to match the frame that was given
    source: Source  # "frames" until the first estimate arrives
    candidate: int
    revision: int  # changes when the map does by more than a colour factor; upload and prefilter it only then
    _look: Look = field(repr=False)
    _colour: Floats = field(repr=False)  # 3×3, from the look's colours to these

    @cached_property
    def environment(self) -> Floats:
        """The (256, 512, 3) map, which is computed on first use."""
        return self._look.environment() @ self._colour


def lights_of(look: Look, colour: Floats) -> tuple[Light, ...]:
    return tuple(
        Light((x, y, z), (r / most, g / most, b / most), most, size, confidence)
        for (x, y, z, *_, size, confidence), (r, g, b) in zip(
            look.lights.tolist(), (look.lights[:, 3:6] @ colour).tolist(), strict=True
        )
        if (most := max(r, g, b)) > 0
    )
