"""Files of the synthetic rooms, with as much fine detail as a phone's, and so as large and as slow to decode."""

from functools import cache
from io import BytesIO

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image

from roomlight.bench.scene import HEADINGS, HFOV, Camera, cast_rays
from roomlight.shared.arrays import Bytes
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens

_TILE = 1000
_GRAIN = 32  # its mean level
_VIDEO_FRAMES = 180
_X265 = {"enc_params": {"preset": "ultrafast"}}


@cache
def _grain() -> Bytes:
    """Texture at several scales, down to sensor noise."""
    rng, total = np.random.default_rng(0), np.zeros((_TILE, _TILE, 3))
    for step, channels, strength in (1, 1, 3.7), (2, 1, 3.8), (4, 3, 1.5), (10, 1, 4.0):
        layer = rng.normal(0, strength, (_TILE // step, _TILE // step, channels))
        total += np.atleast_3d(cv2.resize(layer, (_TILE, _TILE), interpolation=cv2.INTER_CUBIC))
    return (total + _GRAIN).clip(0, 255).astype(np.uint8)


def _grainy(rgb: Bytes, width: int, height: int) -> Bytes:
    grain = np.tile(_grain(), (-(-height // _TILE), -(-width // _TILE), 1))[:height, :width]
    return np.asarray(cv2.addWeighted(cv2.resize(rgb, (width, height)), 1, grain, 1, -_GRAIN))


def _picture(camera: Camera, width: int) -> Image.Image:
    return Image.fromarray(_grainy(camera.image(int(camera.rng.integers(HEADINGS)), 640), width, width * 3 // 4))


def photo(camera: Camera, width: int, kind: str = "JPEG") -> bytes:
    """A new 4:3 JPEG or HEIC."""
    image, stream = _picture(camera, width), BytesIO()
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.FocalLengthIn35mmFilm] = 26
    if kind == "HEIC":  # in tiles, as an iPhone's is
        options = {"quality": 48, "tile_size": 512, **_X265}
        pillow_heif.from_pillow(image).save(stream, exif=exif.tobytes(), **options)
    else:
        image.save(stream, "JPEG", quality=90, exif=exif)
    return stream.getvalue()


def _surroundings(camera: Camera, width: int) -> Bytes:
    """A panorama, turned at random."""
    rays = sphere.directions(512) @ sphere.rotation(camera.rng.uniform(0, 360)).astype(np.float32)
    return _grainy(cast_rays(camera.room, np.zeros(3), rays)[0], width, width // 2)


def photo_sphere(camera: Camera, width: int) -> bytes:
    """A new 2:1 JPEG."""
    Image.fromarray(_surroundings(camera, width)).save(stream := BytesIO(), "JPEG", quality=90)
    return stream.getvalue()


def video(camera: Camera, width: int) -> bytes:
    """A new 4:3 MP4 of a full turn in six seconds."""
    import av

    room, height = _surroundings(camera, 2048), width * 3 // 4
    rays = Lens.from_hfov(HFOV, 4 / 3).pixel_rays(height, width)
    with av.open(file := BytesIO(), "w", "mp4") as container:
        stream = container.add_stream("libx264", 30, {"preset": "ultrafast"})
        stream.width, stream.height = width, height
        row, column = sphere.coordinates(rays, len(room))
        for turned in np.linspace(0, room.shape[1], _VIDEO_FRAMES, dtype=np.float32):
            rgb = cv2.remap(room, column + turned, row, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(np.asarray(rgb, np.uint8), "rgb24")))
        container.mux(stream.encode())
    return file.getvalue()
