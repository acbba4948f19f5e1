"""Photo files of the synthetic rooms, with as much fine detail as a phone's, and so as large and as slow to decode."""

from functools import cache
from io import BytesIO

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image

from roomlight.bench.scene import HEADINGS, Camera
from roomlight.shared.arrays import Bytes

_TILE = 1000
_GRAIN = 32  # its mean level


@cache
def _grain() -> Bytes:
    """Texture at several scales, down to sensor noise."""
    rng, total = np.random.default_rng(0), np.zeros((_TILE, _TILE, 3))
    for step, channels, strength in (1, 1, 3.7), (2, 1, 3.8), (4, 3, 1.5), (10, 1, 4.0):
        layer = rng.normal(0, strength, (_TILE // step, _TILE // step, channels))
        total += np.atleast_3d(cv2.resize(layer, (_TILE, _TILE), interpolation=cv2.INTER_CUBIC))
    return (total + _GRAIN).clip(0, 255).astype(np.uint8)


def photo(camera: Camera, width: int, kind: str = "JPEG") -> bytes:
    """A new 4:3 JPEG or HEIC."""
    height, view = width * 3 // 4, int(camera.rng.integers(HEADINGS))
    rgb = cv2.resize(camera.image(view, 640), (width, height))
    grain = np.tile(_grain(), (-(-height // _TILE), -(-width // _TILE), 1))[:height, :width]
    image, stream = Image.fromarray(cv2.addWeighted(rgb, 1, grain, 1, -_GRAIN)), BytesIO()
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.FocalLengthIn35mmFilm] = 26
    if kind == "HEIC":  # in tiles, as an iPhone's is
        options = {"quality": 48, "tile_size": 512, "enc_params": {"preset": "ultrafast"}}
        pillow_heif.from_pillow(image).save(stream, exif=exif.tobytes(), **options)
    else:
        image.save(stream, "JPEG", quality=90, exif=exif)
    return stream.getvalue()
