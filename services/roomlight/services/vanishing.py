"""Sharpening a guess at a photo's camera by its straight lines.

Most lines in a built place are upright, or level and at right angles, so they run to three vanishing points (Coughlan
and Yuille, 1999). Those fix pitch, roll and focal length far more finely than a network does, but only near a good
guess, and only where there are lines. So the guess is the prior of a fit by expectation-maximisation.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from roomlight.shared.arrays import Bytes, Floats

_SHORTEST = 9  # pixels
_END_ERROR = 0.35  # pixels, across a line at its ends
_BUILDING_ERROR = math.radians(0.7)  # how far a room's lines are from true
_SHARES = np.array([0.2, 0.3, 0.2])  # of lines, that run along x, y and z; the rest run anywhere
_DOUBT = (math.radians(4.5), math.radians(2.5), 0.17)  # of the guess: pitch, roll, and the log of the focal length
_COUNTS = 0.3  # how much a line counts, since one edge often gives several
_ROUNDS = 3
_STEP = 1e-4
_YAWS = np.radians(np.arange(0, 90, 2.0))


@dataclass(frozen=True)
class _Lines:
    """In pixels from the image's centre, with y up."""

    middles: Floats  # (2, N)
    directions: Floats  # (2, N), unit
    variances: Floats  # of their angles

    @classmethod
    def found_in(cls, image: Bytes) -> Self:
        grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
        found = cv2.createLineSegmentDetector(cv2.LSD_REFINE_NONE, 1.0).detect(grey)[0]
        ends = np.reshape([] if found is None else found, (-1, 2, 2)).astype(float)
        starts, stops = ((ends + 0.5 - np.divide(grey.shape[::-1], 2)) * [1, -1]).transpose(1, 2, 0)
        lengths = np.hypot(*(stops - starts))
        starts, stops, lengths = (each[..., lengths > _SHORTEST] for each in (starts, stops, lengths))
        return cls(
            (starts + stops) / 2, (stops - starts) / lengths, 2 * (_END_ERROR / lengths) ** 2 + _BUILDING_ERROR**2
        )

    def misses(self, cameras: Floats) -> Floats:
        """(K, 3, N): the sine by which each line misses each axis's vanishing point.

        A camera is its pitch, roll, log focal length and yaw.
        """
        (sp, sr, _, sy), (cp, cr, _, cy) = np.sin(cameras.T), np.cos(cameras.T)
        # The room's axes in the camera's: the rows of `sphere.rotation`.
        level = np.stack([cy, 0 * cy, sy], 1)
        up, back = np.stack([-sy * sp, cp, cy * sp], 1), np.stack([-sy * cp, -sp, cy * cp], 1)
        cr, sr, focal = cr[:, None], sr[:, None], np.exp(cameras[:, 2:3])
        x = (focal * (cr * level - sr * up))[..., None] + back[..., None] * self.middles[0]
        y = (focal * (sr * level + cr * up))[..., None] + back[..., None] * self.middles[1]
        along = self.directions[0] * x + self.directions[1] * y
        return np.sign(along) * (self.directions[0] * y - self.directions[1] * x) / (np.hypot(x, y) + 1e-9)


def _odds(misses: Floats, variances: Floats) -> Floats:
    """That each line runs along each axis, against running anywhere."""
    densities = np.exp(-0.5 * misses**2 / variances) / np.sqrt(2 * np.pi * variances)
    return _SHARES[:, None] * densities * np.pi / (1 - _SHARES.sum())


def refined(image: Bytes, guess: Sequence[float], unknown: Sequence[bool]) -> tuple[float, float, float]:
    """A small upright image's hfov, pitch and roll in degrees, from a guess at them. Only the unknown ones move."""
    lines, (hfov, pitch, roll), half = _Lines.found_in(image), np.radians(guess), image.shape[1] / 2
    prior = np.array([pitch, roll, math.log(half / math.tan(hfov / 2)), 0])
    doubt = np.append(np.where(np.roll(unknown, -1), _DOUBT, 1e-9), math.radians(4)) ** 2

    trials = prior + _YAWS[:, None] * [0, 0, 0, 1]
    likelihoods = np.log1p(_odds(lines.misses(trials), lines.variances + doubt[0] / 2 + 1e-4).sum(1)).sum(1)
    camera = prior = trials[likelihoods.argmax()]
    covariance = np.zeros((4, 4))
    for round_ in range(_ROUNDS):
        misses, *nudged = lines.misses(camera + _STEP * np.eye(5, 4, -1))
        slopes = (np.array(nudged) - misses).reshape(4, -1) / _STEP
        # While the camera is in doubt, so is each vanishing point, and lines may miss it by more.
        spread = (slopes * ((covariance + np.diag(doubt) * 0.3**round_) @ slopes)).sum(0).reshape(misses.shape)
        odds = _odds(misses, lines.variances + spread)
        weights = (_COUNTS * odds / (1 + odds.sum(0)) / (lines.variances + 0.2 * spread)).ravel()
        covariance = np.linalg.inv((slopes * weights) @ slopes.T + np.diag(1 / doubt))
        camera = camera - covariance @ (slopes @ (weights * misses.ravel()) + (camera - prior) / doubt)
    pitch, roll = np.degrees(camera[:2]).tolist()
    return math.degrees(2 * math.atan(half / math.exp(camera[2]))), pitch, roll
