"""The three-sphere scores of StyleLight and DiffusionLight, and three that catch what those overlook."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from roomlight.services.maps import panorama, spheres
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import LUMA

Scores = dict[str, float]
Table = dict[str, Scores]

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
    """What the scores need of one map."""

    def __init__(self, radiance: Floats) -> None:
        toned = tone(panorama.resize(radiance, 128), 50, 0.5)
        renders = spheres.render(toned, _EYE, 56, 280)
        self.spheres = {name: image[spheres.outline(len(image))] for name, image in renders.items()}
        power = (panorama.resize(radiance, 32) @ LUMA * sphere.solid_angles(32)).ravel()
        rays = sphere.directions(32).reshape(-1, 3)
        self.irradiance = (sphere.directions(8) @ rays.T).clip(min=0) @ power + 1e-6
        self.direction = power @ rays
        self.detail = _detail(toned)

    def against(self, truth: "Measured") -> Scores:
        scores = {}
        for name, p in self.spheres.items():
            g = truth.spheres[name]
            scores[f"si_{name}"] = _rmse(p * ((p * g).sum(dtype=float) / max(np.square(p).sum(dtype=float), 1e-12)), g)
            scores[f"angle_{name}"] = float(sphere.degrees_between(p, g).mean())
            scores[f"normalised_{name}"] = _rmse(*(x / (np.percentile(x, 99.16) + 1e-12) for x in (p, g)))
        stops = abs(np.log2(self.irradiance / truth.irradiance))
        return dict(sorted(scores.items(), key=lambda item: item[0].split("_")[0] != "si")) | {
            "stops": float(np.average(stops, weights=sphere.solid_angles(8))),
            "direction": float(sphere.degrees_between(self.direction, truth.direction)),
            "detail": self.detail / max(truth.detail, 1e-9),
        }


def mean_table(tables: Iterable[Table]) -> Table:
    """The mean of each cell."""
    listed = list(tables)
    return {
        row: {name: float(np.mean([table[row][name] for table in listed])) for name in scores}
        for row, scores in listed[0].items()
    }


def margins(places: Sequence[Sequence[Table]]) -> Table:
    """Half the width of each mean's 95% interval, by resampling whole places."""
    draws = np.random.default_rng(0).integers(len(places), size=(2000, len(places)))
    counts = np.array(list(map(len, places)))[draws].sum(1)

    def margin(row: str, name: str) -> float:
        sums = np.array([sum(table[row][name] for table in place) for place in places])
        return float(np.diff(np.percentile(sums[draws].sum(1) / counts, [2.5, 97.5]))[0] / 2)

    return {row: {name: margin(row, name) for name in scores} for row, scores in places[0][0].items()}
