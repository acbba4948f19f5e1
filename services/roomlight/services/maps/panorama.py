"""Resampling and filtering of (H, 2H, C) panoramas. Everything wraps at the left and right edges."""

import math
from functools import cache

import cv2
import numpy as np

from roomlight.shared.arrays import Bytes, Floats, Mask, frozen
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import BYTE_TO_LINEAR, LUMA

SHADING_HEIGHT = 16
NORMALS = frozen(sphere.fibonacci(96))


def resize(panorama: Floats, height: int) -> Floats:
    """Shrink by averaging, or enlarge by linear interpolation."""
    if height > len(panorama):
        return _enlarge(panorama, height, cv2.INTER_LINEAR)
    return panorama if height == len(panorama) else shrink(panorama, 2 * height, height)


def enlarge_smoothly(panorama: Floats, height: int) -> Floats:
    """Cubic interpolation, which can overshoot."""
    return _enlarge(panorama, height, cv2.INTER_CUBIC)


def _enlarge(panorama: Floats, height: int, interpolation: int) -> Floats:
    common = math.gcd(height, len(panorama))
    before, after = 2 * len(panorama) // common, 2 * height // common
    wrapped = cv2.copyMakeBorder(panorama, 0, 0, before, before, cv2.BORDER_WRAP)
    enlarged = cv2.resize(wrapped, (2 * (height + after), height), interpolation=interpolation)
    return np.asarray(enlarged[:, after:-after], np.float32)


def shrink(image: Floats, width: int, height: int) -> Floats:
    """Average any image down to a size."""
    return np.asarray(cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA), np.float32)


def look_up(panorama: Floats, vectors: Floats, *, nearest: bool = False) -> Floats:
    """The panorama's values in an (h, w, 3) grid of directions."""
    row, column = sphere.coordinates(vectors.astype(np.float32, copy=False), len(panorama))
    interpolation = cv2.INTER_NEAREST if nearest else cv2.INTER_LINEAR
    row = (row - 0.5).clip(0, len(panorama) - 1)
    return np.asarray(cv2.remap(panorama, column - 0.5, row, interpolation, borderMode=cv2.BORDER_WRAP))


def mean(panorama: Floats, weights: Floats | None = None) -> Floats:
    """The mean colour by solid angle, optionally weighted by an (H, 2H) map."""
    area = sphere.solid_angles(len(panorama)) * (1 if weights is None else weights)
    return area.ravel() @ panorama.reshape(area.size, -1) / max(float(area.sum()), 1e-12)


def extend(panorama: Floats, known: Floats | Mask, size: int) -> tuple[Floats, Floats]:
    """The mean of the known pixels in a box round each pixel, and their share of that box. The rest must be zero."""
    both = cv2.copyMakeBorder(cv2.merge([panorama, known.astype(np.float32)]), 0, 0, size, size, cv2.BORDER_WRAP)
    box = np.asarray(cv2.blur(both, (size, size)), np.float32)[:, size:-size].clip(min=0)
    return box[..., :3] / box[..., 3:].clip(min=1e-4), box[..., 3]


@cache
def _blur_matrix(sharpness: float) -> Floats:
    rays = sphere.directions(SHADING_HEIGHT).reshape(-1, 3)
    kernel = np.exp(np.maximum(sharpness * (rays @ rays.T - 1), -30)) * sphere.solid_angles(SHADING_HEIGHT).ravel()
    return frozen(kernel / kernel.sum(1, keepdims=True))


def blur(panorama: Floats, sharpness: float) -> Floats:
    """Convolve with the spherical kernel exp(sharpness * (cos angle - 1)). The result is SHADING_HEIGHT high."""
    small = resize(panorama, SHADING_HEIGHT)
    return (_blur_matrix(sharpness) @ small.reshape(2 * SHADING_HEIGHT**2, -1)).reshape(small.shape)


@cache
def cosine_matrix(height: int) -> Floats:
    """Irradiance at NORMALS per unit radiance of each pixel, (len(NORMALS), 2H²)."""
    cosines = (NORMALS @ sphere.directions(height).reshape(-1, 3).T).clip(min=0)
    return frozen(cosines * sphere.solid_angles(height).ravel())


def irradiance(panorama: Floats) -> Floats:
    """RGB irradiance at NORMALS."""
    return cosine_matrix(SHADING_HEIGHT) @ resize(panorama, SHADING_HEIGHT).reshape(-1, 3)


def linear(image: Bytes) -> Floats:
    """An sRGB image's linear colours."""
    return np.asarray(cv2.LUT(image, BYTE_TO_LINEAR), np.float32)


def pixel_mean(image: Floats) -> Floats:
    """The mean colour of any image."""
    return np.array(cv2.mean(image)[:3], np.float32)


def weighted(image: Floats, weights: Floats) -> Floats:
    """RGB times one weight for each pixel; several times quicker than broadcasting."""
    return image * cv2.merge([weights] * 3)


def where(mask: Mask, image: Floats, otherwise: Floats) -> Floats:
    """As numpy's, with one choice for each RGB pixel, and quicker."""
    return np.asarray(cv2.copyTo(image.astype(otherwise.dtype, copy=False), mask.view(np.uint8), otherwise.copy()))


def saturated(image: Floats, saturation: float) -> Floats:
    """Grey at 0, and unchanged at 1."""
    matrix = saturation * (np.eye(3) - LUMA) + LUMA
    return image if saturation == 1 else np.asarray(cv2.transform(image, matrix), np.float32)


def brightest(image: Floats) -> Floats:
    """The largest of each pixel's three channels."""
    return np.maximum(np.maximum(image[..., 0], image[..., 1]), image[..., 2])


def clipping(ldr: Floats) -> Floats:
    """How surely each linear LDR pixel hit the sensor's ceiling: 0 up to 247/255 in sRGB, 1 from 254/255."""
    return ((brightest(ldr) - 0.93) / 0.06).clip(0, 1)
