"""The three-sphere scores of StyleLight and DiffusionLight, and four that catch what those overlook."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import cv2
import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.maps.spheres import outline, render
from roomlight.shared.arrays import Floats
from roomlight.shared.estimating import Estimating
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.colour import LUMA

Scores = dict[str, float]
Table = dict[str, Scores]
Methods = Mapping[str, Estimating]  # what is scored side by side; one is OURS

OURS = "roomlight"
GAMMA = 2.4
_EYE = (16.0, 2.0, 0.0)  # to the photo's right, a little above


def tone(radiance: Floats, percentile: float, target: float) -> Floats:
    """T(q, t): raise to 1/GAMMA, then scale the q-th percentile to t."""
    shade = radiance.clip(min=0) ** (1 / GAMMA)
    return shade * float(target / np.percentile(shade[shade > 0], percentile)) if shade.any() else shade


def _detail(toned: Floats) -> float:
    """Edge strength near the horizon, away from the photo."""
    grey = toned.clip(0, 1) @ LUMA
    strength = np.hypot(cv2.Sobel(grey, -1, 1, 0), cv2.Sobel(grey, -1, 0, 1))
    return float(np.delete(strength[32:96], np.s_[92:-92], 1).mean())


def _rmse(a: Floats, b: Floats) -> float:
    return float(np.sqrt(np.square(a - b).sum() / len(a)))


class Measured:
    """What the scores need of one map. They take the photo to be at its centre, or else to have the given pose."""

    def __init__(self, radiance: Floats, pose: Floats | None = None) -> None:
        small = panorama.resize(radiance, 128)
        if pose is not None:
            small = np.roll(small, -poses.heading_columns(pose, len(small)), 1)
        self._toned = tone(small, 50, 0.5)
        power = (panorama.resize(small, 32) * sphere.solid_angles(32)[..., None]).reshape(-1, 3)
        rays = sphere.directions(32).reshape(-1, 3)
        self.irradiance = (sphere.directions(8) @ rays.T).clip(min=0) @ power + 1e-6
        self.direction = (power @ LUMA) @ rays
        self.detail = _detail(self._toned)

    @cached_property
    def spheres(self) -> dict[str, Floats]:
        renders = render(self._toned, _EYE, 56, 280)
        return {name: image[outline(len(image))] for name, image in renders.items()}

    def against(self, truth: Measured, *, spheres: bool = True) -> Scores:
        """Without `spheres`, only the scores that are quick."""
        stops = abs(np.log2((self.irradiance @ LUMA) / (truth.irradiance @ LUMA)))
        hues = sphere.degrees_between(self.irradiance, truth.irradiance)
        return (self._sphere_scores(truth) if spheres else {}) | {
            "stops": float(np.average(stops, weights=sphere.solid_angles(8))),
            "direction": float(sphere.degrees_between(self.direction, truth.direction)),
            "hue": float(np.average(hues, weights=sphere.solid_angles(8))),
            "detail": self.detail / max(truth.detail, 1e-9),
        }

    def _sphere_scores(self, truth: Measured) -> Scores:
        scores = {}
        for name, p in self.spheres.items():
            g = truth.spheres[name]
            scores[f"si_{name}"] = _rmse(p * ((p * g).sum(dtype=float) / max(np.square(p).sum(dtype=float), 1e-12)), g)
            scores[f"angle_{name}"] = float(sphere.degrees_between(p, g).mean())
            scores[f"normalised_{name}"] = _rmse(*(x / (np.percentile(x, 99.16) + 1e-12) for x in (p, g)))
        return dict(sorted(scores.items(), key=lambda item: item[0].split("_")[0] != "si"))


def mean_table(tables: Iterable[Table]) -> Table:
    """The mean of each cell."""
    listed = list(tables)
    return {
        row: {name: float(np.mean([table[row][name] for table in listed])) for name in scores}
        for row, scores in listed[0].items()
    }


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, to within 0.02."""
    return (12.71, 4.30, 3.18)[freedom - 1] if freedom < 4 else 1.96 + 2.37 / freedom + 3.4 / freedom**2


def margins(places: Sequence[Sequence[Table]]) -> Table:
    """Half the width of each mean's 95% interval, with whole places as the samples. It needs two or more."""
    n, counts = len(places), np.array(list(map(len, places)))

    def margin(row: str, name: str) -> float:
        sums = np.array([sum(table[row][name] for table in place) for place in places])
        residuals = sums - counts * sums.sum() / counts.sum()
        return float(_student(n - 1) * np.sqrt(n / (n - 1) * (residuals**2).sum()) / counts.sum())

    return {row: {name: margin(row, name) for name in scores} for row, scores in places[0][0].items()}
