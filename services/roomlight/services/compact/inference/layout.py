"""The columns and channels of the networks' inputs, which inference and training both fill."""

import numpy as np

from roomlight.shared.arrays import Ints

WIDTH = 384  # of the encoder's features
PATCH = 14  # pixels across a patch
IMAGENET = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)  # the mean and deviation of sRGB that it expects
PATCHES = 70  # to a view: 10×7 at 4:3
HYPOTHESES = 8  # the expected light, then seven guesses at where the light really is
MOST_TOKENS = 640  # of a session; beyond that, every view gives a share of its own

# A view has a token for the whole image, then one for each patch. The encoder gives these columns:
FEATURES = slice(0, WIDTH)
COLOUR = slice(WIDTH, WIDTH + 3)  # the mean, linear
WHITEST = slice(WIDTH + 3, WIDTH + 6)  # the colour of its whitest unclipped part
CLIPPED_SHARE = slice(WIDTH + 6, WIDTH + 7)
POSITION = slice(WIDTH + 7, WIDTH + 9)  # across and down the image, from -1 to 1
IS_WHOLE = slice(WIDTH + 9, WIDTH + 10)
ENCODED_COLUMNS = WIDTH + 10
# A session adds these. Padding is zero in all of them.
DIRECTION = slice(WIDTH + 10, WIDTH + 13)
GAIN = slice(WIDTH + 13, WIDTH + 16)  # from the view's exposure to the newest's
IS_NEWEST = slice(WIDTH + 16, WIDTH + 17)
IS_PRESENT = slice(WIDTH + 17, WIDTH + 18)
TOKEN_COLUMNS = WIDTH + 18

# The channels of a stitched panorama: the fields of `Partial`.
LDR, COVERAGE, CLIPPED, RADIANCE, BOUND, SEMANTICS = (
    slice(*ends) for ends in ((0, 3), (3, 4), (4, 5), (5, 8), (8, 11), (11, 17))
)
CHANNELS = 17

# The context of an estimate.
FOCAL_LENGTHS = slice(0, 2)  # the newest view's fx and fy
TILT = slice(2, 4)  # how far up its backward and rightward axes point
OFFSET = slice(4, 7)  # metres from its camera to the probe
SETTING = slice(7, 8)  # -1 if the caller says indoors, 1 if outdoors, and else 0
CONTEXT_COLUMNS = 8


def kept_tokens(count: int, newest: int) -> Ints:
    """Which of a session's tokens to use: the newest view's, which are last, and an even share of the rest."""
    older = np.linspace(0, count - newest, min(count, MOST_TOKENS) - newest, endpoint=False).astype(np.intp)
    return np.append(older, np.arange(count - newest, count))
