"""Recoloured candidates, crossfades between them, and the result of a frame."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple, Self

import numpy as np

from roomlight.client._refine import grid, spots
from roomlight.client._refine.plate import Option
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere
from roomlight.shared.results.lighting import Candidate, LazyMap, Light, NextView
from roomlight.shared.results.tint import TO_IRRADIANCE

_SHORTEST_FADE = 0.4  # seconds
_CALM_FADE = 0.39  # of the irradiance per second: 1.3% a frame at 30 Hz
_SAME_LIGHT = np.cos(np.radians(25))
_MOST_PARTS = 3
_MOST_LIGHTS = 8


class Part(NamedTuple):
    """One map of a crossfade."""

    weight: float
    environment: Floats
    scale: Floats  # RGB
    gains: Floats  # (3, 2 * CELLS): the grid's, for what is below white and then for the highlights
    glow: Floats  # the luminance to add at each spot

    def painted(self) -> Floats:
        height, factors = len(self.environment), self.weight * self.scale
        grids = (self.gains.T * factors).reshape(2, grid.SIDE, grid.SIDE, 3)
        ldr = np.minimum(self.environment, 1)
        total = ldr * grid.spread(grids[0], height) + (self.environment - ldr) * grid.spread(grids[1], height)
        return total + spots.panorama(self.glow, height) @ factors[None] if self.glow.any() else total


@dataclass(frozen=True, eq=False)
class Look:
    sh: Floats
    lights: Floats  # (N, 8): direction, RGB irradiance, angular size, confidence
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, option: Option, scale: Floats, gains: Floats, glow: Floats) -> Self:
        lights = option.lights.copy()
        lights[:, 3:6] *= option.light_weights @ gains[:, grid.CELLS :].T * scale
        recolouring = (option.cell_sh @ (gains - 1)[..., None])[..., 0].T
        sh = (option.candidate.sh + recolouring + (spots.TO_SH @ glow)[:, None]) * scale
        return cls(sh, lights, (Part(1.0, option.candidate.environment, scale, gains, glow),))

    def environment(self, colour: Floats) -> Floats:
        first, *rest = (part.painted() for part in self.parts)
        return sum(rest, first) @ colour

    def recoloured_lights(self, colour: Floats) -> tuple[Light, ...]:
        rows = zip(self.lights.tolist(), (self.lights[:, 3:6] @ colour).tolist(), strict=True)
        return tuple(
            Light((x, y, z), (r / most, g / most, b / most), most, size, confidence)
            for (x, y, z, *_, size, confidence), (r, g, b) in rows
            if (most := max(r, g, b)) > 0
        )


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
        kept = sorted(old.parts, key=lambda part: -part.weight)[:_MOST_PARTS]
        rest = (1 - share) / sum(part.weight for part in kept)
        parts = (*(part._replace(weight=rest * part.weight) for part in kept), new.parts[0]._replace(weight=share))
        return Look(old.sh + share * (new.sh - old.sh), lights, parts)


@dataclass(frozen=True, eq=False, kw_only=True)
class Lighting(Candidate):
    """The light now. 1.0 is the white of the session's first frame, so the camera's exposure does not move it.

    The map is computed when it is first read.
    """

    # Said again, or mypy gives it the type that the constructor takes.
    environment: LazyMap = LazyMap()  # noqa: RUF009
    exposure: float  # multiply by this to match the frame that was given
    source: Literal["frames", "server"]  # "frames" until the first estimate arrives
    candidate: int
    revision: int  # changes when the map does by more than a colour factor; upload and prefilter it only then
    next_view: NextView | None  # the newest estimate's
    measured_share: float | None  # likewise, and None until the first

    def to_json(self) -> dict[str, Any]:
        next_view = self.next_view and asdict(self.next_view)
        return super().to_json() | {"next_view": next_view, "measured_share": self.measured_share}
