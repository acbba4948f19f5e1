"""HDR maps at a size that suits a phone: a JPEG of log radiance, with the brightest pixels kept exactly.

Byte b of the JPEG stands for 2 ** (low + b / 255 * (high - low)). JPEG's errors average out in the log, but not in the
light, so a grid of gains gives each part of the map its true energy back. Most of a room's light can be in a few
pixels, and those travel beside it as half floats.
"""

import math
import zlib
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Any

import numpy as np
from PIL import Image

from roomlight.shared.arrays import Floats, Ints, Mask
from roomlight.shared.maths.sphere import solid_angles

_EXACT_PIXELS = 512
_QUALITIES = (96, 93, 88, 80, 65, 45, 25)
_WIDE = 16  # stops; only in a wider range does a code stand for so much that the best quality is worth a try
_MOST_JPEG_BYTES = 40_000  # With the rest, five maps are then under 250 KB.
_STOPS_BELOW_MEDIAN = 7
_MOST_STOPS = 26  # of the JPEG: from a dim wall to a wide lamp that was measured
_GRID = 8, 16
_STOP = math.log(2)  # NumPy vectorises natural logarithms on more processors than it does those to base two.


def _ceiling(peaks: Floats) -> float:
    return float(np.partition(peaks, -_EXACT_PIXELS)[-_EXACT_PIXELS])


def encode_map(radiance: Floats) -> dict[str, Any]:
    flat = radiance.reshape(-1, 3)
    peak = np.maximum(np.maximum(flat[:, 0], flat[:, 1]), flat[:, 2])
    sparse = peak[:: max(1, len(peak) // (16 * _EXACT_PIXELS))]  # Its ceiling is no higher, and far quicker to find.
    ceiling = max(_ceiling(peak[peak >= _ceiling(sparse)]), 1e-9)
    floor = max(float(flat.min()), float(np.median(peak[::37])) / 2**_STOPS_BELOW_MEDIAN, ceiling / 2**_MOST_STOPS)
    low, high = float(np.log2(floor)), float(np.log2(ceiling)) + 1e-3
    jpeg = _compressed(radiance.clip(floor, ceiling), low, high)
    exact, scale = np.flatnonzero(peak > ceiling), max(float(peak.max()), ceiling) / 2**15
    wanted = _energies(radiance.copy(), without=exact)
    decoded = _energies(_decompressed(jpeg, low, high), without=exact)
    return {
        "jpeg": jpeg,
        "low": low,
        "high": high,
        "gains": (wanted / (decoded + 1e-30)).clip(0, 16).astype("<f2").tobytes(),
        "peak_indices": exact.astype("<u4").tobytes(),
        "peak_values": (flat[exact] / scale).astype("<f2").tobytes(),
        "peak_scale": scale,
    }


def decode_map(message: dict[str, Any]) -> Floats:
    radiance = _decompressed(message["jpeg"], message["low"], message["high"])
    gains = np.frombuffer(message["gains"], "<f2").astype(np.float32).reshape(_GRID[0], 1, _GRID[1], 3)
    bands = radiance.reshape(_GRID[0], -1, *radiance.shape[1:])
    bands *= gains.repeat(radiance.shape[1] // _GRID[1], 2)
    peaks = np.frombuffer(message["peak_values"], "<f2").astype(np.float32) * message["peak_scale"]
    radiance.reshape(-1, 3)[np.frombuffer(message["peak_indices"], "<u4")] = peaks.reshape(-1, 3)
    return radiance


@dataclass(frozen=True)
class PackedMap:
    """A map as it travels."""

    message: dict[str, Any]

    @cached_property
    def radiance(self) -> Floats:
        return decode_map(self.message)


def _compressed(values: Floats, low: float, high: float) -> bytes:
    """This overwrites the radiance that it is given: fresh memory costs more than the arithmetic."""
    np.log(values, out=values)
    values -= low * _STOP
    values *= 255 / ((high - low) * _STOP)
    image = Image.fromarray(np.rint(values, out=values).astype(np.uint8))
    for quality in _QUALITIES if high - low > _WIDE else _QUALITIES[1:]:
        # With `optimize`, a map full of noise would overflow the buffer that Pillow sets aside.
        image.save(jpeg := BytesIO(), "JPEG", quality=quality, subsampling=0)
        if jpeg.tell() <= _MOST_JPEG_BYTES:
            break
    return jpeg.getvalue()


def _decompressed(jpeg: bytes, low: float, high: float) -> Floats:
    values = np.asarray(Image.open(BytesIO(jpeg), formats=["JPEG"])).astype(np.float32)
    values *= (high - low) * _STOP / 255
    values += low * _STOP
    return np.exp(values, out=values)


def _energies(radiance: Floats, without: Ints) -> Floats:
    """The light in each cell of the grid, once some pixels have been blacked out in place."""
    radiance.reshape(-1, 3)[without] = 0
    areas = solid_angles(len(radiance))[:, 0].reshape(_GRID[0], 1, -1)
    return (areas @ radiance.reshape(_GRID[0], areas.shape[2], -1)).reshape(*_GRID, -1, 3).sum(2)


def encode_mask(mask: Mask) -> bytes:
    """One bit a pixel, most significant first, deflated."""
    return zlib.compress(np.packbits(mask).tobytes())


def decode_mask(data: bytes) -> Mask:
    bits = np.unpackbits(np.frombuffer(zlib.decompress(data), np.uint8))
    return bits.reshape(round((bits.size / 2) ** 0.5), -1).astype(bool)
