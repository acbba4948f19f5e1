"""An edge-aware filter that makes a few paths a pixel look like many."""

import cv2
import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.maths.sphere import unit

ALBEDO_FLOOR = 0.02
FIREFLY_RATIO = 4.0
FIREFLY_WINDOW, REFUND_WINDOW = (7, 7), (61, 61)
PLANE_TOLERANCE = 0.012  # distance from a neighbour's plane, as a share of the range
NORMAL_TOLERANCE = 0.2  # squared difference of unit normals
# Each pass's stride in pixels, and the relative contrast in lighting that it takes for an edge.
PASSES = ((1, np.inf), (2, np.inf), (1, np.inf), (3, 0.6), (5, 0.3), (2, 0.4), (8, 0.15), (13, 0.07))


def _normals(points: Floats) -> Floats:
    """Normals from each pixel's nearer neighbours, which are the likelier to share its surface."""
    tangents = []
    for axis in (0, 1):
        ahead = np.roll(points, -1, axis) - points
        behind = np.roll(ahead, 1, axis)
        tangents.append(np.where(((ahead**2).sum(-1) < (behind**2).sum(-1))[..., None], ahead, behind))
    return unit(np.cross(tangents[0], tangents[1]))


def _spread_fireflies(light: Floats) -> Floats:
    """Cap lone bright pixels, and share their excess among a wide neighbourhood."""
    capped = light
    for _ in range(3):
        nearby = np.asarray(cv2.blur(capped, FIREFLY_WINDOW), capped.dtype)
        capped = np.minimum(capped, FIREFLY_RATIO * nearby.clip(min=0))
    return capped * (1 + cv2.blur((light - capped) / (cv2.blur(capped, REFUND_WINDOW) + 1e-9), REFUND_WINDOW))


def denoise(reflected: Floats, albedo: Floats, points: Floats, passes: int = len(PASSES)) -> Floats:
    """Smooth the lighting of (H, W, 3) reflected radiance, keeping its texture. `points` are relative to the eye.

    Pairs of pixels on the same surface trade lighting, so its total is conserved.
    """
    albedo = albedo + ALBEDO_FLOOR
    layers = (_spread_fireflies(reflected / albedo), _normals(points), points)
    light, normals, points = (np.ascontiguousarray(layer.transpose(2, 0, 1)) for layer in layers)
    slack = PLANE_TOLERANCE * np.linalg.norm(points, axis=0) + 1e-6
    for stride, contrast in PASSES[:passes]:
        for a, b in (
            (np.s_[..., :-stride], np.s_[..., stride:]),
            (np.s_[..., :-stride, :], np.s_[..., stride:, :]),
        ):
            off_plane = ((points[b] - points[a]) * (normals[a] + normals[b])).sum(0) / (2 * slack[a])
            bend = ((normals[b] - normals[a]) ** 2).sum(0) / (NORMAL_TOLERANCE * (3 if stride == 1 else 1))
            difference = light[b] - light[a]
            step = difference.sum(0) / ((light[a] + light[b]).sum(0) + 1e-9) / contrast
            flow = difference * np.exp(-np.minimum(off_plane**2 + bend + step**2, 30)) / 3
            light[a] += flow
            light[b] -= flow
    return light.transpose(1, 2, 0) * albedo
