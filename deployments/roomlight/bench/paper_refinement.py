"""CleAR's refinement, written straight from the paper, as a baseline. It works on whole 512×256 maps."""

import cv2
import numpy as np

from roomlight.services.controlnet.selection import likeness, palette
from roomlight.services.maps import panorama
from roomlight.services.scene.layer import bilinear
from roomlight.shared.arrays import Floats, Mask
from roomlight.shared.capture.frame import Frame
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import margin
from roomlight.shared.maths.colour import BYTE_TO_LINEAR
from roomlight.shared.results.lighting import Estimate


def observe(frame: Frame) -> tuple[Floats, Mask]:
    """The frame as a partial panorama."""
    rays = sphere.directions(sphere.MAP_HEIGHT).reshape(-1, 3) @ frame.camera_to_room[:3, :3].astype(np.float32)
    u, v = frame.lens.project(rays)
    seen, observed = margin(u, v) > 0, np.zeros_like(rays)
    observed[seen] = bilinear(np.asarray(cv2.LUT(np.asarray(frame.rgb), BYTE_TO_LINEAR), np.float32), u[seen], v[seen])
    return observed.reshape(sphere.MAP_HEIGHT, -1, 3), seen.reshape(sphere.MAP_HEIGHT, -1)


def adapt(environment: Floats, observed: Floats, seen: Mask) -> Floats:
    """Global, then local, colour adaptation."""
    wanted, own = (panorama.shrink(each, 8, 8) for each in (observed, np.minimum(environment, 1) * seen[..., None]))
    overall = wanted.sum((0, 1)) / own.sum((0, 1))
    local = cv2.medianBlur(np.where(own > 0, wanted / (own * overall + 1e-12), 1).astype(np.float32), 3)
    return environment * cv2.resize(local * overall, environment.shape[1::-1])


def select(maps: list[Floats], observed: Floats, seen: Mask) -> int:
    """The map whose five-colour palette best matches the observation's."""
    wanted = palette(observed[seen])
    return int(np.argmax([likeness(wanted, palette(each.reshape(-1, 3))) for each in maps]))


def refine(estimate: Estimate, frame: Frame) -> Floats:
    """The chosen candidate's map, adapted."""
    observed, seen = observe(frame)
    maps = [adapt(each.environment, observed, seen) for each in estimate.candidates]
    return maps[select(maps, observed, seen)]
