"""CleAR's choice among candidates: by how well their five main colours match the seen pixels'."""

from itertools import permutations

import cv2
import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere

_COLOURS = 5
_SAMPLES = 2047  # K-means on every pixel is needlessly slow. An odd count falls on every column.
_MATCHINGS = np.array(list(permutations(range(_COLOURS))))


def palette(pixels: Floats) -> Floats:
    """The main colours of (N, 3) pixels, as unit vectors. With no pixels, they are grey."""
    if len(pixels):
        pixels = pixels[np.arange(_SAMPLES) * len(pixels) // _SAMPLES]
    sample = np.resize(pixels, (_SAMPLES, 3)).clip(1e-4, 1).astype(np.float32)
    cv2.setRNGSeed(0)
    stop = cv2.TERM_CRITERIA_EPS | cv2.TERM_CRITERIA_MAX_ITER, 10, 1e-3
    return sphere.unit(np.asarray(cv2.kmeans(sample, _COLOURS, None, stop, 1, cv2.KMEANS_PP_CENTERS)[2]))


def likeness(a: Floats, b: Floats) -> float:
    """The sum of two palettes' cosine similarities, with their colours paired as well as they can be."""
    return float((a @ b.T)[np.arange(_COLOURS), _MATCHINGS].sum(1).max())
