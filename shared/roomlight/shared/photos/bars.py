"""Finding the picture inside the bars of a letterbox, a padded post or a screenshot.

Bars are on two opposite sides, or all four. They are of one flat colour, and end in a sharp, straight edge. A dark
room or a plain wall has noise or shading, and no such edge right across it on both sides.
"""

import numpy as np
from PIL import Image

from roomlight.shared.arrays import Floats, Ints
from roomlight.shared.photos.resizing import Box

SAMPLES = 512  # along each side
_FLAT, _UNLIKE = 2, 6  # differences from the bars' colour, in codes


def picture_box(samples: Image.Image, size: tuple[int, int]) -> Box:
    """The picture's place in an image of this size, from RGB point samples of it. With no bars, all of it."""
    width, height = size
    whole, pixels = (0, 0, width, height), np.asarray(samples)
    corners = pixels[[0, 0, -1, -1], [0, -1, 0, -1]]
    if np.ptp(corners, axis=0).max() > _UNLIKE:
        return whole
    unlike = abs(pixels - np.median(corners, 0).astype(np.int16)).max(-1)
    (top, bottom), (left, right) = _between_bars(unlike), _between_bars(unlike.T)
    inside = np.zeros(unlike.shape, bool)
    inside[top:bottom, left:right] = True
    if inside.all() or (unlike[~inside] <= _FLAT).mean() < 0.7:  # The rest may be a clock, or a JPEG's ringing.
        return whole
    # Round inwards, so that no bar is left.
    across, down = width / samples.width, height / samples.height
    box = (*np.ceil([left * across, top * down]), *np.floor([right * across, bottom * down]))
    x0, y0, x1, y1 = map(int, box)
    is_mere_object = (top and left and inside.mean() < 0.5) or pixels[inside].std(0).max() < _FLAT
    return whole if is_mere_object or max(x1 - x0, y1 - y0) > 2.5 * min(x1 - x0, y1 - y0) else (x0, y0, x1, y1)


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
