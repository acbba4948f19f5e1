"""Making images small."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from roomlight.shared.arrays import Floats

LONG_SIDE = 320  # A 512×256 panorama gains nothing from more.
_STRIP_PIXELS = 1_000_000

Box = tuple[int, int, int, int]  # left, top, right and bottom


def small_size(width: int, height: int, long_side: int = LONG_SIDE) -> tuple[int, int]:
    scale = min(1, long_side / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def shrink(image: Image.Image, long_side: int = LONG_SIDE) -> Image.Image:
    return image.resize(small_size(*image.size, long_side), Image.Resampling.BOX, reducing_gap=3)


def shrink_converted(
    image: Image.Image, convert: Callable[[Image.Image], Image.Image], box: Box, size: tuple[int, int]
) -> Image.Image:
    """Part of an image, converted to another mode a strip at a time, so that no second copy of it is ever held."""
    left, top, right, bottom = box
    factor = max(1, min((right - left) // size[0], (bottom - top) // size[1]) // 3)
    rows = factor * max(1, _STRIP_PIXELS // (factor * (right - left)))
    strips = [
        convert(image.crop((left, row, right, min(row + rows, bottom)))).reduce(factor)
        for row in range(top, bottom, rows)
    ]
    whole = Image.new(strips[0].mode, (strips[0].width, sum(strip.height for strip in strips)))
    for index, strip in enumerate(strips):
        whole.paste(strip, (0, index * rows // factor))
    return whole.resize(size, Image.Resampling.BOX, (0, 0, (right - left) / factor, (bottom - top) / factor))


def resize_floats(values: NDArray[Any], size: tuple[int, int], tables: Floats | None = None) -> Floats:
    """The means of (h, w, C) values over a grid of this size. With (C, N) tables, each value is first looked up."""
    height, width = values.shape[:2]
    rows, channels = max(1, _STRIP_PIXELS // width), []
    for index, channel in enumerate(np.moveaxis(values, -1, 0)):
        strips = (channel[row : row + rows] for row in range(0, height, rows))
        narrow = [_resized(strip if tables is None else tables[index][strip], size[0], len(strip)) for strip in strips]
        channels.append(_resized(np.vstack(narrow), *size))
    return np.stack(channels, -1)


def _resized(channel: NDArray[Any], width: int, height: int) -> Floats:
    return np.asarray(Image.fromarray(np.asarray(channel, np.float32)).resize((width, height), Image.Resampling.BOX))
