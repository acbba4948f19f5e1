"""Scoring estimates from photos that are cut out of true panoramas."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats, Mask
from roomlight.shared.capture.frame import Frame
from roomlight.shared.estimating import Estimating
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import to_bytes, to_srgb
from roomlight.training.data.capture import view_mask
from roomlight.training.data.corpus import read_panorama
from roomlight.training.evaluation.scores import GAMMA, OURS, Measured, Methods, Table, tone

HFOV = float(np.degrees(2 * np.arctan(np.tan(np.radians(30)) * 4 / 3)))  # 60° high, at 4:3
TURNS = 4
ROBUSTNESS_GAINS = (0.25, 0.5, 2.0, 4.0)


def _blend(ldr: Floats, seen: Mask, ambient: Floats) -> Floats:
    """Directions that nothing seen is near to keep the ambient colour."""
    shares, rays = panorama.resize(seen.astype(np.float32), 16).reshape(-1, 1), sphere.directions(16).reshape(-1, 3)
    kernel = (rays @ rays.T).clip(min=0.7) ** 128 * sphere.solid_angles(16).ravel()
    total = kernel @ panorama.resize(ldr * seen[..., None], 16).reshape(-1, 3) + 1e-6 * ambient
    return panorama.resize((total / (kernel @ shares + 1e-6)).reshape(16, 32, 3), len(ldr))


@dataclass(frozen=True)
class Protocol:
    """Views spread evenly round the room. By default, each has a long side of HFOV."""

    views: int = 1
    hfov: float | None = None
    pitch: float = 0
    portrait: bool = False

    def _shape(self) -> tuple[int, int]:
        return (256, 192) if self.portrait else (192, 256)

    def _hfov(self) -> float:
        return self.hfov or (60.0 if self.portrait else HFOV)

    def _lens(self) -> Lens:
        return Lens.from_hfov(self._hfov(), self._shape()[1] / self._shape()[0])

    def _rotations(self) -> list[Floats]:
        return [sphere.rotation(360 * index / self.views, self.pitch) for index in reversed(range(self.views))]

    def photograph(self, truth: Floats) -> list[Frame]:
        rays, ldr = self._lens().pixel_rays(*self._shape()), truth.clip(0, 1)
        return [
            Frame(to_bytes(panorama.look_up(ldr, rays @ turn.T)), self._hfov(), pose=poses.transform(turn))
            for turn in self._rotations()
        ]

    def baselines(self, truth: Floats) -> dict[str, Floats]:
        """ambient: the photos' mean colour everywhere. stitched: the same, with the photos in place.

        blend: the photos, with LitAR's cos^128-weighted mix of their colours round them.
        """
        ldr, lens = panorama.resize(truth, 128).clip(0, 1), self._lens()
        seen = np.any([view_mask(128, lens, turn) for turn in self._rotations()], 0)
        ambient = np.full_like(ldr, ldr[seen].mean(0))
        fills = {"stitched": ambient, "blend": _blend(ldr, seen, ambient[0, 0])}
        return {"ambient": ambient} | {name: np.where(seen[..., None], ldr, fill) for name, fill in fills.items()}


@dataclass(frozen=True)
class Case:
    """One scored photo, with small maps to show."""

    name: str
    frame: Frame
    truth: Floats
    estimate: Floats
    scores: Table
    outdoors: bool | None


def exposed(radiance: Floats) -> Floats:
    """Scaled so that 1 is the test photos' white."""
    return tone(radiance, 99, 0.9) ** GAMMA


def _turns(path: Path) -> list[Floats]:
    whole = exposed(read_panorama(path))
    return [np.roll(whole, turn * whole.shape[1] // TURNS, 1) for turn in range(TURNS)]


def score_panorama(path: Path, methods: Methods, protocol: Protocol, seed: int = 0) -> Iterator[Case]:
    for turn, truth in enumerate(_turns(path)):
        frames = protocol.photograph(truth)
        estimates = {name: method.estimate(frames, seed=seed, candidates=1) for name, method in methods.items()}
        maps = protocol.baselines(truth) | {name: each.environment for name, each in estimates.items()}
        measured = Measured(truth)
        scores = {name: Measured(each).against(measured) for name, each in maps.items()}
        small, estimate = (panorama.resize(each, 128) for each in (truth, maps[OURS]))
        yield Case(f"{path.stem}-{turn}", frames[-1], small, estimate, scores, estimates[OURS].outdoors)


def _changes() -> Iterable[tuple[str, Floats]]:
    yield "unchanged", np.ones(3, np.float32)
    yield from ((f"intensity ×{s:g}", np.full(3, s, np.float32)) for s in ROBUSTNESS_GAINS)
    yield from ((f"temperature ×{s:g}", np.array([s, 1, 1 / s], np.float32)) for s in ROBUSTNESS_GAINS)


def score_robustness(path: Path, estimator: Estimating, protocol: Protocol, seed: int = 0) -> Iterator[Table]:
    """CleAR's protocol: change the light, and compare sRGB maps. Temperature scales red by s and blue by 1/s."""
    for unchanged in _turns(path):
        table: Table = {}
        for change, gain in _changes():
            truth = unchanged * gain
            estimate = estimator.estimate(protocol.photograph(truth), seed=seed, candidates=1).environment
            wanted = to_srgb(panorama.resize(truth.clip(0, 1), 128))
            for name, each in (protocol.baselines(truth) | {OURS: estimate}).items():
                error = to_srgb(panorama.resize(each.clip(0, 1), 128)) - wanted
                table.setdefault(name, {})[change] = float(np.sqrt(np.square(error).mean()))
        yield table
