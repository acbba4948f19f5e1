"""The points that two pictures share, when both were taken from about one place."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens

_LONG_SIDE = 200  # pixels
_NOISE = 0.008  # in the log of a pixel's value
_MOST_FEATURES = 400
_TOLERANCE = np.radians(1.5)  # by which a matched point may miss
_SEEDS = 48  # the best matches, from which RANSAC takes its pairs


@dataclass(frozen=True, eq=False)
class Features:
    rays: Floats  # (n, 3) at depth one, in the camera's axes
    descriptors: Floats  # (n, 128), of length one

    def zoomed(self, zoom: float) -> Features:
        """Through a lens whose focal length is `zoom` times as long."""
        return replace(self, rays=self.rays / (zoom, zoom, 1))


@dataclass(frozen=True, eq=False)
class Overlap:
    """The same points in two pictures, as rays at depth one in each camera's axes."""

    first: Floats
    second: Floats

    def rotation(self) -> Floats:
        """From the second camera's axes to the first's."""
        return _rotation(sphere.unit(self.first), sphere.unit(self.second))


def features(image: Bytes, lens: Lens) -> Features:
    """RootSIFT of the image with its local contrast evened out, which finds points even on plain walls."""
    height, width = (max(8, round(side * _LONG_SIDE / max(image.shape[:2]))) for side in image.shape[:2])
    level = panorama.shrink(np.log(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY).astype(np.float32) + 16), width, height)
    edges = cv2.GaussianBlur(level, (0, 0), 1.25) - cv2.GaussianBlur(level, (0, 0), 5)
    even = 128 + 45 * edges / np.sqrt(cv2.GaussianBlur(edges**2, (0, 0), 8) + _NOISE**2)
    sift = cv2.SIFT.create(_MOST_FEATURES, nOctaveLayers=5, contrastThreshold=0.01, edgeThreshold=15, sigma=1.2)
    points, descriptors = sift.detectAndCompute(even.clip(0, 255).astype(np.uint8), None)
    u, v = ((np.reshape([point.pt for point in points], (-1, 2)) + 0.5) / (width, height)).T
    return Features(lens.rays(u, v), sphere.unit(np.sqrt(np.reshape(descriptors if points else [], (-1, 128)))))


def overlap(first: Features, second: Features, fewest: int) -> Overlap | None:
    """The most matches that one rotation explains, by RANSAC, unless those are fewer than `fewest`."""
    if min(len(first.rays), len(second.rays)) < fewest:
        return None
    likeness = first.descriptors @ second.descriptors.T
    nearest = likeness.argmax(1)
    (mutual,) = np.nonzero(likeness.argmax(0)[nearest] == np.arange(len(nearest)))
    # SIFT lists a point once for each of its orientations; it counts once.
    mutual = mutual[np.unique(first.rays[mutual, :2] @ [1, 1j], return_index=True)[1]]
    mutual = mutual[np.argsort(-likeness[mutual, nearest[mutual]])]
    a, b = first.rays[mutual], second.rays[nearest[mutual]]
    to, start = sphere.unit(a), sphere.unit(b)

    # Two points fix a rotation. It keeps the angle between them, which rules most pairs out.
    apart, other = (np.arccos((rays[:_SEEDS] @ rays[:_SEEDS].T).clip(-1, 1)) for rays in (to, start))
    pairs = np.argwhere(np.triu((abs(apart - other) < _TOLERANCE) & (apart > 3 * _TOLERANCE)))[:_SEEDS]
    if not len(pairs):
        return None
    fits = sphere.dot(start @ _rotation(to[pairs], start[pairs]).mT, to) > np.cos(_TOLERANCE)
    kept = fits[fits.sum(1).argmax()]
    return Overlap(a[kept], b[kept]) if kept.sum() >= fewest else None


def _rotation(to: Floats, start: Floats) -> Floats:
    """The rotation that best takes the (..., n, 3) rays `start` to `to` (Kabsch)."""
    u, _, vt = np.linalg.svd(to.mT @ start)
    u[..., 2] *= np.linalg.det(u @ vt)[..., None]
    return u @ vt
