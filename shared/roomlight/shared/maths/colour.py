"""Colour. Radiance is linear Rec.709, and 1.0 is the reference frame's white."""

from collections.abc import Sequence

import numpy as np

from roomlight.shared.arrays import Bytes, Floats, frozen

LUMA = frozen(np.array([0.212671, 0.71516, 0.072169], np.float32))
RGB_TO_XYZ = frozen(np.array([[0.412453, 0.35758, 0.180423], LUMA, [0.019334, 0.119193, 0.950227]]))
KELVIN_RANGE = (1000.0, 15000.0)
MOST_STOPS = 24  # that a pixel may be above white

# Chromaticities: the CIE x and y of red, green, blue and white.
REC709 = (0.64, 0.33, 0.3, 0.6, 0.15, 0.06, 0.3127, 0.329)
DISPLAY_P3 = (0.68, 0.32, 0.265, 0.69, 0.15, 0.06, *REC709[6:])
REC2020 = (0.708, 0.292, 0.17, 0.797, 0.131, 0.046, *REC709[6:])
_BRADFORD = np.array([[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]])


def to_linear(srgb: Floats) -> Floats:
    """Decode the sRGB curve."""
    return np.where(srgb <= 0.04045, srgb / 12.92, ((np.maximum(srgb, 0) + 0.055) / 1.055) ** 2.4)


def to_srgb(linear: Floats) -> Floats:
    """Clip to [0, 1] and encode with the sRGB curve."""
    linear = linear.clip(0, 1)
    return np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)


BYTE_TO_LINEAR = frozen(to_linear(np.arange(256, dtype=np.float32) / 255))
# How surely a pixel with this largest byte hit the sensor's ceiling: 0 up to 247, and 1 from 254.
BYTE_TO_CLIPPING = frozen(((BYTE_TO_LINEAR - 0.93) / 0.06).clip(0, 1))


def to_bytes(linear: Floats) -> Bytes:
    """What an 8-bit sRGB camera would record."""
    return (to_srgb(linear) * 255 + 0.5).astype(np.uint8)


def split_highlights(radiance: Floats) -> tuple[Bytes, Floats]:
    """(h, w, 3) radiance as an sRGB image, and the (h, w, 1) float16 stops by which each pixel is brighter than it."""
    radiance = radiance.clip(0, 2.0**MOST_STOPS)
    factor = radiance.max(-1, keepdims=True).clip(min=1)
    return to_bytes(radiance / factor), np.log2(factor).astype(np.float16)


def pq_to_linear(codes: Floats) -> Floats:
    """Decode BT.2100's perceptual quantiser. White is 203 of its 10,000 cd/m², by BT.2408."""
    m1, m2, c1, c2, c3 = 2610 / 16384, 2523 / 32, 107 / 128, 2413 / 128, 2392 / 128
    root = codes ** (1 / m2)
    return ((root - c1).clip(min=0) / (c2 - c3 * root)) ** (1 / m1) * (10_000 / 203)


def hlg_to_linear(codes: Floats) -> Floats:
    """Decode BT.2100's hybrid log-gamma to the scene's light. White is at code 0.75, by BT.2408."""
    a, b, c, white = 0.17883277, 0.28466892, 0.55991073, 0.26496256
    return np.where(codes <= 0.5, codes**2 / 3, (np.exp((codes - c) / a) + b) / 12) / white


def to_xyz(chromaticities: Sequence[float]) -> Floats:
    """The matrix from RGB to XYZ, which takes (1, 1, 1) to the white point at luminance one."""
    x, y = np.reshape(chromaticities, (4, 2)).T
    xyz = np.array([x, y, 1 - x - y])
    return xyz[:, :3] * np.linalg.solve(xyz[:, :3], xyz[:, 3] / y[3])


def to_rec709(chromaticities: Sequence[float]) -> Floats:
    """The matrix to our RGB. White stays white, by Bradford's adaptation."""
    theirs, ours = _BRADFORD @ to_xyz(chromaticities), _BRADFORD @ to_xyz(REC709)
    return np.linalg.solve(ours, (ours.sum(1) / theirs.sum(1))[:, None] * theirs)


def _planckian_uv(kelvin: Floats) -> Floats:
    """CIE 1960 (u, v) of a black body, by Krystek's 1985 rational fit, valid over KELVIN_RANGE."""
    t = kelvin
    u = (0.860117757 + 1.54118254e-4 * t + 1.28641212e-7 * t**2) / (1 + 8.42420235e-4 * t + 7.08145163e-7 * t**2)
    v = (0.317398726 + 4.22806245e-5 * t + 4.20481691e-8 * t**2) / (1 - 2.89741816e-5 * t + 1.61456053e-7 * t**2)
    return np.stack([u, v], -1)


_KELVINS = np.geomspace(*KELVIN_RANGE, 2048)
_LOCUS = _planckian_uv(_KELVINS)


def temperature(rgb: Floats) -> float:
    """Correlated colour temperature in kelvin: the nearest black body in CIE 1960 uv. Black counts as white."""
    x, y, z = RGB_TO_XYZ @ (np.maximum(rgb, 0) + 1e-12)
    uv = np.array([4 * x, 6 * y]) / (x + 15 * y + 3 * z)
    return float(_KELVINS[((_LOCUS - uv) ** 2).sum(-1).argmin()])


def black_body(kelvin: float) -> Floats:
    """The colour of a black body, at luminance one."""
    u, v = _planckian_uv(np.asarray(np.clip(kelvin, *KELVIN_RANGE)))
    rgb = np.maximum(np.linalg.solve(RGB_TO_XYZ, [1.5 * u / v, 1, (4 - u - 10 * v) / (2 * v)]), 1e-3)
    return (rgb / (rgb @ LUMA)).astype(np.float32)
