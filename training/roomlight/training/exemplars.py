"""Building the exemplars, from any panoramas and from the best furnished of some rendered rooms."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from roomlight.services.backends import Network
from roomlight.services.compact import catalogue
from roomlight.services.compact.inference.encoder import encoded
from roomlight.services.compact.inference.layout import FEATURES, PATCHES
from roomlight.services.compact.synthesis.exemplars import stored
from roomlight.services.compact.weight_files import Weights, write_tensors
from roomlight.services.lighting.expected import GAMMA
from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.ade20k import Label
from roomlight.shared.errors import InputError
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import LUMA, to_bytes
from roomlight.training.data.capture import auto_exposure
from roomlight.training.data.corpus import Panorama, find_panoramas, load_panorama
from roomlight.training.rooms.store import load_room, room_paths

MOST_ROOMS = 72


def _merit(path: Path) -> float:
    """High for a room with much to see, plain walls, ordinary colours, and nothing right beside the camera."""
    room = load_room(path)
    radiance, horizon = room.panorama.astype(np.float32), np.s_[32:96]
    shade = np.minimum(radiance @ LUMA, 1) ** (1 / GAMMA)
    edges = np.hypot(cv2.Sobel(shade, -1, 1, 0), cv2.Sobel(shade, -1, 0, 1))
    walls = cv2.erode((room.panorama_labels == Label.WALL).astype(np.uint8), np.ones((3, 3), np.uint8)) > 0
    pattern = np.median((edges / (shade + 0.01))[walls]) if walls.any() else 1
    tint = np.log((radiance + 0.01) / np.median(radiance + 0.01, (0, 1))).std(-1).mean()
    nearest = np.percentile(room.panorama_distances[horizon], 10)
    return float(np.log(edges[horizon].mean()) - 4 * pattern - 2 * tint + 0.5 * np.log(np.clip(nearest, 0.1, 1.5)))


def _full_size(path: Path) -> Panorama:
    if path.suffix != ".npz":
        return load_panorama(path, sphere.MAP_HEIGHT)
    from roomlight.training.rooms.render import render_full_panorama

    radiance, labels = render_full_panorama(path)
    return Panorama(path, radiance, True, labels)


def _summary(encoder: Network, radiance: Floats) -> Floats:
    rays = Lens.from_hfov(75, 4 / 3).pixel_rays(105, 140)
    views = (panorama.look_up(radiance, rays @ sphere.rotation(yaw, -10).T) for yaw in range(0, 360, 90))
    return encoded(encoder, [to_bytes(view * auto_exposure(view @ LUMA)) for view in views], PATCHES)[
        :, 0, FEATURES
    ].mean(0)


def write_exemplars(
    folders: Sequence[Path], out: Path, progress: Callable[[Sequence[Any], str], Iterable[Any]]
) -> None:
    rooms = sorted((path for folder in folders for path in room_paths(folder, "train")), key=_merit, reverse=True)
    paths = rooms[:MOST_ROOMS] + [path for folder in folders for path in find_panoramas(folder)]
    if not paths:
        raise InputError(f"no panoramas or rendered rooms in {', '.join(map(str, folders))}")
    encoder = catalogue.network(Weights(), "encoder")
    tensors: dict[str, torch.Tensor] = {}
    for number, each in enumerate(map(_full_size, progress(paths, "Making exemplars"))):
        arrays = stored(each.radiance, _summary(encoder, each.radiance), each.is_outdoors)
        tensors |= {f"{number}/{name}": torch.tensor(array) for name, array in arrays.items()}
    out.parent.mkdir(parents=True, exist_ok=True)
    write_tensors(out, tensors, {})
