"""Colour. Radiance is linear Rec.709, and 1.0 is the reference frame's white."""

import numpy as np

from roomlight.shared.arrays import Bytes, Floats, frozen

LUMA = frozen(np.array([0.212671, 0.71516, 0.072169], np.float32))
RGB_TO_XYZ = frozen(np.array([[0.412453, 0.35758, 0.180423], LUMA, [0.019334, 0.119193, 0.950227]]))
KELVIN_RANGE = (1000.0, 15000.0)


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
