"""Finding the picture inside the bars of a letterbox, a padded post or a screenshot.

Bars are on two opposite sides, or all four. They are of one flat colour, and end in a sharp, straight edge. A dark
room or a plain wall has noise or shading, and no such edge right across it on both sides.
"""

import math

import numpy as np
from PIL import Image

from roomlight.shared.arrays import Floats, Ints
from roomlight.shared.photos.colours import to_eight_bits
from roomlight.shared.photos.resizing import Box

_SAMPLES = 512  # along each side
_LONGEST = 2.5  # times a picture's short side
_FLAT, _UNLIKE = 2, 6  # differences from the bars' colour, in codes


def picture_box(image: Image.Image) -> Box:
    """The picture's place in the image. With no bars, all of it."""
    width, height = image.size
    samples = to_eight_bits(image.resize((min(width, _SAMPLES), min(height, _SAMPLES)), Image.Resampling.NEAREST))
    whole, pixels = (0, 0, width, height), np.asarray(samples.convert("RGB"))
    if samples.mode == "RGBA" and np.asarray(samples)[..., 3].min() < 255:  # A cut-out hides colours that are no bars.
        return whole
    corners = pixels[[0, 0, -1, -1], [0, -1, 0, -1]]
    if np.ptp(corners, axis=0).max() > _UNLIKE:
        return whole
    unlike = abs(pixels - np.median(corners, 0).astype(np.int16)).max(-1)
    (top, bottom), (left, right) = _between_bars(unlike), _between_bars(unlike.T)
    inside = np.zeros(unlike.shape, bool)
    inside[top:bottom, left:right] = True
    # Most of a bar is exactly one colour. The rest may be a clock, or a JPEG's ringing.
    if inside.all() or (unlike[~inside] == 0).mean() < 0.55 or np.median(unlike[inside]) <= 2 * _UNLIKE:
        return whole
    # An object on a plain wall has no bars round it: a picture reaches the sides that have none, or fills its border.
    if top and left:
        is_picture = inside.mean() >= 0.5
    else:
        sides = unlike[top:bottom, [0, -1]] if top else unlike[[0, -1], left:right]
        is_picture = (sides > _FLAT).mean() > 0.2
    across, down = width / samples.width, height / samples.height
    box = math.ceil(left * across), math.ceil(top * down), int(right * across), int(bottom * down)  # rounded inwards
    short, long = sorted((box[2] - box[0], box[3] - box[1]))
    return box if is_picture and long <= _LONGEST * short and pixels[inside].std(0).max() >= _FLAT else whole


def _between_bars(unlike: Ints) -> tuple[int, int]:
    """The first row of the picture and the one after its last, given how unlike the bars each pixel is."""
    rows = np.median(unlike, 1)
    before, after = _bar(rows), _bar(rows[::-1])
    # One edge of a picture may be as dark as its bar. It is then opposite the other, if the bar ends there.
    if bool(before) != bool(after):
        either, from_faint = before or after, unlike[::-1] if before else unlike
        outside, inside = ((from_faint[row] > _FLAT).mean() for row in (either - 2, min(either + 1, len(rows) - 1)))
        before = after = either if inside > 0.5 > 2 * outside else 0
    is_pair = 3 * min(before, after) >= max(before, after) and before + after < len(rows) - 8
    return (before, len(rows) - after) if is_pair else (0, len(rows))


def _bar(rows: Floats) -> int:
    """How many rows come before a sharp edge. Zero if the first that is unlike a bar is not at one."""
    first = int((rows > _UNLIKE).argmax())
    if not 3 <= first < len(rows) - 2 or rows[first + 1] - rows[first - 2] <= _UNLIKE:
        return 0
    return first + int((rows[first : first + 2] < rows[first + 2] / 2).sum())  # A JPEG's colour bleeds into its bars.
