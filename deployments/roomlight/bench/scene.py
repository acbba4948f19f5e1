"""Synthetic rooms, and a camera whose frames are cheap and never repeat.

Each view is ray-cast once. A frame is that view in the camera's own white balance, with fresh noise in its pixels, its
depth and its pose, so that no cache of any of them can answer for it.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.frame import Frame
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import to_bytes

HFOV = 75.0
ROOMS = 3
HEADINGS = 11  # round a circle, each showing the 45% of new view at which a client sends a frame
STANDS = ((0.0, 0.0, 0.0), (0.9, 0.0, -0.6), (-0.6, 0.0, 0.8))  # over a metre apart
VIEWS = HEADINGS * len(STANDS)
SENT_WIDTH = 320  # what the clients shrink a frame to
_DEPTH_WIDTH = 256  # ARKit's
_NOISE = np.random.default_rng(0).integers(0, 6, 2**21, np.uint8)


@dataclass(frozen=True)
class Shot:
    rgb: Bytes
    depth: NDArray[np.float16]
    pose: Floats


def cast_rays(room: int, origin: Floats, rays: Floats) -> tuple[Bytes, Floats]:
    """The image and depth along (h, w, 3) rays, in a box with panelled walls, a window in each, and a ceiling lamp."""
    rng = np.random.default_rng(room)
    high = np.array([rng.uniform(2.2, 3.5), 1.2, rng.uniform(2.2, 3.5)], np.float32)
    origin, rays, low = origin.astype(np.float32), np.moveaxis(rays, -1, 0), -high * np.array([1, 1.2, 1], np.float32)
    with np.errstate(divide="ignore"):
        steps = np.maximum((low - origin)[:, None, None] / rays, (high - origin)[:, None, None] / rays)
    depth = steps.min(0)
    x, y, z = points = origin[:, None, None] + 0.999 * rays * depth
    panels = to_bytes(rng.uniform(0.04, 0.4, (61, 1)) * rng.uniform(0.7, 1.1, (61, 3)))
    i, j, k = np.floor(1.3 * points).astype(np.int16)
    texture = 1 + 0.06 * np.sin(17 * x + 23 * y) * np.sin(13 * z)
    rgb, level = (panels.take((i + 7 * j + 19 * k) % 61, 0) * texture[..., None]).astype(np.uint8), steps[1] == depth
    rgb[~level & (abs(np.where(steps[0] == depth, z, x) - 0.8) < 0.45) & (abs(y - 0.2) < 0.5)] = 255
    rgb[level & (y > 0) & (x**2 + (z + 1.5) ** 2 < 0.1)] = 255
    return rgb, depth


@cache
def shot(room: int, view: int, width: int) -> Shot:
    stand, heading = divmod(view, HEADINGS)
    pose = poses.transform(sphere.rotation(360 * heading / HEADINGS, 8 * np.sin(2 * view) - 8), STANDS[stand])
    rays = Lens.from_hfov(HFOV, 4 / 3).pixel_rays(width * 3 // 4, width) @ pose[:3, :3].T.astype(np.float32)
    rgb, depth = cast_rays(room, pose[:3, 3], rays)
    rows, columns = (((np.arange(n) + 0.5) * width / _DEPTH_WIDTH).astype(int) for n in (192, _DEPTH_WIDTH))
    return Shot(rgb, depth[rows][:, columns].astype(np.float16), pose)


class Camera:
    """One device in one room. Without a seed, no two are alike."""

    def __init__(self, seed: int | None = None, room: int | None = None) -> None:
        self.rng = np.random.default_rng(seed)
        self.room = int(self.rng.integers(ROOMS)) if room is None else room
        self._response = (np.arange(256) * self.rng.uniform(0.92, 1.06, (3, 1))).clip(0, 249).astype(np.uint8)

    def image(self, view: int, width: int = SENT_WIDTH) -> Bytes:
        clean = shot(self.room, view % VIEWS, width).rgb
        tinted = np.dstack([table.take(clean[..., c]) for c, table in enumerate(self._response)])
        return np.where(clean == 255, clean, tinted + self._noise(clean))

    def frame(self, view: int, width: int = SENT_WIDTH, *, depth: bool = True) -> Frame:
        """Consecutive views are a pan; after each full circle the camera walks to another stand."""
        taken = shot(self.room, view % VIEWS, width)
        drift = poses.transform(sphere.rotation(*self.rng.normal(0, 0.3, 3)), self.rng.normal(0, 0.005, 3))
        # Noise in a half float's last bits is a few millimetres.
        metres = (taken.depth.view(np.uint16) + self._noise(taken.depth)).view(np.float16) if depth else None
        return Frame(self.image(view, width), HFOV, pose=taken.pose @ drift, depth=metres)

    def probe(self) -> tuple[float, float, float]:
        """A new position at the height of a table, clear of the walls."""
        x, y, z = self.rng.uniform((-1.4, -0.8, -1.4), (1.4, -0.5, 1.4)).tolist()
        return x, y, z

    def _noise(self, like: NDArray[np.generic]) -> Bytes:
        start = self.rng.integers(len(_NOISE) - like.size)
        return _NOISE[start : start + like.size].reshape(like.shape)
