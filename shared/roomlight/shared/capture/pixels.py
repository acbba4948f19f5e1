"""Camera pixels in the layouts that devices give, and their reduction to a small sRGB image."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from roomlight.shared.arrays import Bytes, Floats, Ints
from roomlight.shared.errors import InputError
from roomlight.shared.maths.colour import MOST_STOPS, split_highlights, to_bytes
from roomlight.shared.photos.resizing import resize_floats, shrink, small_size

Buffer = bytes | bytearray | memoryview | NDArray[np.uint8]

_YUV_ZERO = np.array([0, 128, 128], np.float32)
_VIDEO_BLACK, _VIDEO_STRETCH = np.array([[16, 0, 0], [255 / 219, 255 / 224, 255 / 224]], np.float32)
_YUV_TO_RGB = np.array([[1, 1, 1], [0, -0.344136, 1.772], [1.402, -0.714136, 0]], np.float32)


def plane(name: str, data: Buffer, shape: tuple[int, ...], strides: tuple[int, ...], offset: int = 0) -> Bytes:
    """A strided view of a buffer, without a copy."""
    flat = np.frombuffer(data, np.uint8)
    if min(shape) < 1 or min(strides) < 1 or strides[0] < (shape[1] - 1) * strides[1] + 1:
        raise InputError(f"the {name} plane's size {shape[1]}×{shape[0]} and strides {strides[:2]} are impossible")
    needed = offset + sum((count - 1) * stride for count, stride in zip(shape, strides, strict=True)) + 1
    if flat.size < needed:
        raise InputError(f"the {name} plane needs {needed} bytes, but there are {flat.size}")
    return np.ndarray(shape, np.uint8, flat, offset, strides)


def _halved(width: int, height: int) -> tuple[int, int]:
    return (height + 1) // 2, (width + 1) // 2


@dataclass(frozen=True)
class Yuv:
    """A BT.601 image with half-size chroma planes. `full_range` is false for video range (16-235)."""

    y: Bytes
    u: Bytes
    v: Bytes
    full_range: bool = True

    @classmethod
    def nv12(cls, data: Buffer, width: int, height: int, *, row_stride: int = 0, full_range: bool = True) -> Self:
        """ARKit's layout: the Y plane, then interleaved U and V."""
        stride = row_stride or width
        y = plane("Y", data, (height, width), (stride, 1))
        chroma = plane("UV", data, (*_halved(width, height), 2), (stride + stride % 2, 2, 1), stride * height)
        return cls(y, chroma[..., 0], chroma[..., 1], full_range)

    @classmethod
    def nv21(cls, data: Buffer, width: int, height: int, *, row_stride: int = 0, full_range: bool = True) -> Self:
        """The Y plane, then interleaved V and U."""
        swapped = cls.nv12(data, width, height, row_stride=row_stride)
        return cls(swapped.y, swapped.v, swapped.u, full_range)

    @classmethod
    def planes(
        cls,
        y: Buffer,
        u: Buffer,
        v: Buffer,
        width: int,
        height: int,
        *,
        row_stride: int = 0,
        uv_row_stride: int = 0,
        uv_pixel_stride: int = 1,
        full_range: bool = True,
    ) -> Self:
        """Android's YUV_420_888: three buffers, with row and pixel strides."""
        size = _halved(width, height)
        strides = uv_row_stride or size[1] * uv_pixel_stride, uv_pixel_stride
        luma = plane("Y", y, (height, width), (row_stride or width, 1))
        return cls(luma, plane("U", u, size, strides), plane("V", v, size, strides), full_range)


Pixels = NDArray[Any] | Yuv


def size_of(pixels: Pixels) -> tuple[int, int]:
    """Width and height, after checking that the pixels are an image."""
    array = pixels.y if isinstance(pixels, Yuv) else pixels
    if not isinstance(array, np.ndarray):
        raise InputError(f"rgb must be a numpy array or Yuv, not {type(array).__name__}; Frame.open reads files")
    if array.ndim < 2 or array.shape[2:] not in ((), (1,), (3,), (4,)) or not array.size:
        raise InputError(f"rgb must be height × width, with 1, 3 or 4 channels, but its shape is {array.shape}")
    if array.dtype not in (np.uint8, np.uint16) and array.dtype.kind != "f":
        raise InputError(f"rgb must be uint8, uint16, or floats from 0 to 1, not {array.dtype}")
    return array.shape[1], array.shape[0]


def small_srgb(pixels: Pixels) -> Bytes:
    """(h, w, 3) bytes, no larger than LONG_SIDE. A camera's alpha channel is padding, and is dropped."""
    if isinstance(pixels, Yuv):
        luma = shrink(Image.fromarray(pixels.y))
        bands = [luma, *(Image.fromarray(c).resize(luma.size, Image.Resampling.BOX) for c in (pixels.u, pixels.v))]
        if not pixels.full_range:
            bands[0] = luma.point(lambda y: (y - 16) * 255 / 219)
            bands[1:] = (band.point(lambda c: (c - 128) * 255 / 224 + 128) for band in bands[1:])
        return np.asarray(Image.merge("YCbCr", bands).convert("RGB"))
    colour = _eight_bits(np.atleast_3d(pixels)[..., :3])
    return np.asarray(shrink(Image.fromarray(colour[..., 0] if colour.shape[2] == 1 else colour)).convert("RGB"))


def small_linear(pixels: NDArray[Any]) -> tuple[Bytes, Floats]:
    """Linear floats as a small sRGB image and its gain."""
    colour = np.atleast_3d(pixels)[..., :3]
    if not np.isfinite(colour).all():
        raise InputError("rgb holds NaN or infinity")
    bounded = colour if colour.dtype == np.float16 else colour.clip(0, 2.0**MOST_STOPS)
    small = resize_floats(bounded, small_size(*size_of(pixels)))
    return split_highlights(np.broadcast_to(small, (*small.shape[:2], 3)))


def small_gain(gain: NDArray[Any], size: tuple[int, int]) -> Floats:
    """Stops over an image, at any size, as (h, w, 1 or 3) float16 of this width and height."""
    stops = np.atleast_3d(gain)
    if np.ndim(gain) < 2 or stops.shape[2:] not in ((1,), (3,)) or not stops.size or stops.dtype.kind != "f":
        raise InputError("gain must be height × width floats, with 1 or 3 channels")
    if not abs(stops).max() <= MOST_STOPS:
        raise InputError(f"gain must hold stops from -{MOST_STOPS} to {MOST_STOPS}")
    if stops.shape[1::-1] != size:
        stops = np.log2(resize_floats(np.exp2(stops, dtype=np.float32), size))
    return stops.astype(np.float16)


def srgb_at(pixels: Pixels, rows: Ints, columns: Ints, *, linear: bool = False) -> Bytes:
    """(N, 3) bytes from N pixels, without reading the rest."""
    if isinstance(pixels, Yuv):
        chroma = rows >> 1, columns >> 1
        yuv = np.stack([pixels.y[rows, columns], pixels.u[chroma], pixels.v[chroma]], -1) - _YUV_ZERO
        if not pixels.full_range:
            yuv = (yuv - _VIDEO_BLACK) * _VIDEO_STRETCH
        return (yuv @ _YUV_TO_RGB + 0.5).clip(0, 255).astype(np.uint8)
    if pixels.flags.c_contiguous:
        colour = pixels.reshape(pixels.shape[0] * pixels.shape[1], -1).take(rows * pixels.shape[1] + columns, 0)
    else:
        colour = np.atleast_3d(pixels)[rows, columns]
    colour = colour.repeat(3, 1) if colour.shape[1] == 1 else colour[:, :3]
    return to_bytes(np.nan_to_num(colour.astype(np.float32))) if linear else _eight_bits(colour)


def _eight_bits(colour: NDArray[Any]) -> Bytes:
    if colour.dtype == np.uint8:
        return colour
    if colour.dtype == np.uint16:
        return (colour >> 8).astype(np.uint8)
    if not (colour.min(initial=0) > -0.5 and colour.max(initial=0) < 1.5):
        raise InputError("rgb holds NaN or floats outside 0 to 1; send sRGB as uint8, or say that it is linear")
    return (colour.clip(0, 1) * 255 + 0.5).astype(np.uint8)
