"""HDR maps at a size that suits a phone: a JPEG of log radiance, with the brightest pixels kept exactly.

Byte b of the JPEG stands for 2 ** (low + b / 255 * (high - low)). Most of a room's light can be in a few pixels, where
JPEG's error would show in the shading, so those travel beside it as half floats.
"""

import zlib
from io import BytesIO
from typing import Any

import numpy as np
from PIL import Image

from roomlight.shared.arrays import Floats, Mask

_EXACT_PIXELS = 768
_QUALITY = 96
_STOPS_BELOW_MEDIAN = 7


def encode_map(radiance: Floats) -> dict[str, Any]:
    flat = radiance.reshape(-1, 3)
    peak = np.maximum(np.maximum(flat[:, 0], flat[:, 1]), flat[:, 2])
    ceiling = max(float(np.partition(peak, -_EXACT_PIXELS)[-_EXACT_PIXELS]), 1e-9)
    floor = max(float(flat.min()), float(np.median(peak[::37])) / 2**_STOPS_BELOW_MEDIAN, ceiling / 2**20)
    low, high = float(np.log2(floor)), float(np.log2(ceiling)) + 1e-3
    codes = (np.log2(radiance.clip(floor, ceiling)) - low) * (255 / (high - low)) + 0.5
    jpeg = BytesIO()
    Image.fromarray(codes.astype(np.uint8)).save(jpeg, "JPEG", quality=_QUALITY, subsampling=0, optimize=True)
    exact = np.flatnonzero(peak > ceiling)
    scale = max(float(peak.max()), ceiling) / 2**15
    return {
        "jpeg": jpeg.getvalue(),
        "low": low,
        "high": high,
        "peak_indices": exact.astype("<u4").tobytes(),
        "peak_values": (flat[exact] / scale).astype("<f2").tobytes(),
        "peak_scale": scale,
    }


def decode_map(message: dict[str, Any]) -> Floats:
    codes = np.asarray(Image.open(BytesIO(message["jpeg"]), formats=["JPEG"]))
    radiance = np.exp2(np.linspace(message["low"], message["high"], 256, dtype=np.float32)).take(codes)
    peaks = np.frombuffer(message["peak_values"], "<f2").astype(np.float32) * message["peak_scale"]
    radiance.reshape(-1, 3)[np.frombuffer(message["peak_indices"], "<u4")] = peaks.reshape(-1, 3)
    return radiance


def encode_mask(mask: Mask) -> bytes:
    """One bit a pixel, most significant first, deflated."""
    return zlib.compress(np.packbits(mask).tobytes())


def decode_mask(data: bytes) -> Mask:
    bits = np.unpackbits(np.frombuffer(zlib.decompress(data), np.uint8))
    return bits.reshape(round((bits.size / 2) ** 0.5), -1).astype(bool)
