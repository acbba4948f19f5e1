"""Frames cut from true panoramas, and the two errors that the benchmarks report."""

from pathlib import Path

import numpy as np

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.frame import Frame
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import LUMA, to_bytes, to_srgb
from roomlight.training.data.augment import auto_exposure
from roomlight.training.data.corpus import read_panorama

HFOV = 75.0
FPS = 30
ERRORS = "map RMSE", "irradiance, stops"
Rows = dict[str, list[Floats]]


def exposed(path: Path, height: int = 256) -> Floats:
    """The panorama as a camera would expose its band round the horizon."""
    radiance = read_panorama(path, height)
    return radiance * np.float32(auto_exposure(radiance[height // 3 : -height // 3] @ LUMA))


def film(truth: Floats, yaw: float, pitch: float, width: int = 192, timestamp: float | None = None) -> Frame:
    turn = sphere.rotation(yaw, pitch).astype(np.float32)
    rays = Lens.from_hfov(HFOV, 4 / 3).pixel_rays(width * 3 // 4, width) @ turn.T
    return Frame(to_bytes(panorama.look_up(truth, rays)), HFOV, pose=poses.transform(turn), timestamp=timestamp)


def errors(estimate: Floats, truth: Floats) -> Floats:
    """CleAR's RMSE of the sRGB map, and the mean |log2| error of RGB irradiance over 96 normals."""
    shown, wanted = (to_srgb(panorama.resize(np.minimum(each, 1), 64)) for each in (estimate, truth))
    stops = np.log2(panorama.irradiance(estimate) / panorama.irradiance(truth))
    return np.array([np.sqrt(np.square(shown - wanted).mean()), abs(stops).mean()])


def compare(rows: Rows) -> None:
    """Print each row's mean errors and their change from the first row's, ± a 95% interval over the rooms."""
    baseline = np.array(next(iter(rows.values())))
    print(f"  {'':38}" + "".join(f"{name:>26}" for name in ERRORS))
    for name, values in rows.items():
        mean, ratio = np.mean(values, 0), np.mean(values, 0) / baseline.mean(0)
        margin = 1.96 * np.std(values - ratio * baseline, 0) / baseline.mean(0) / max(len(values) - 1, 1) ** 0.5
        cells = (f"{a:12.4f} {b - 1:+6.1%} ±{c:5.1%}" for a, b, c in zip(mean, ratio, margin, strict=True))
        print(f"  {name:38}" + "".join(cells))


def by_room(rows: Rows, rooms: int) -> Rows:
    """Each room's mean, where all have as many values."""
    return {name: list(np.reshape(values, (rooms, -1, len(ERRORS))).mean(1)) for name, values in rows.items()}
