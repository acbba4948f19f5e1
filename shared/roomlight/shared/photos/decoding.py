"""Decoding a photo file to a small sRGB image, with its highlights and what it says of its camera."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.errors import InputError
from roomlight.shared.photos import bars, colours, files, panoramas
from roomlight.shared.photos.gain_maps import read_gain_map
from roomlight.shared.photos.metadata import Metadata, Tag, exif_tags, read_metadata
from roomlight.shared.photos.resizing import LONG_SIDE, shrink_converted, small_size

# By EXIF orientation: the anticlockwise quarter turns that stand an image upright, and whether it is then mirrored.
_TURNS = {1: (0, 0), 2: (0, 1), 3: (2, 0), 4: (2, 1), 5: (3, 1), 6: (3, 0), 7: (1, 1), 8: (1, 0)}
_UNDOING = {6: 8, 8: 6}  # The others undo themselves.
_HDR_BYTES_PER_PIXEL = 12  # to decode all the bits of PQ or HLG


@dataclass(frozen=True)
class Photo:
    rgb: Bytes  # (h, w, 3) sRGB
    size: tuple[int, int]  # width and height before shrinking
    metadata: Metadata
    gain: Floats | None = None  # as in a View
    gain_top: float | None = None
    stated_extent: panoramas.Extent | None = None
    may_be_sphere: bool = False

    def extent(self, hfov: float | None) -> panoramas.Extent | None:
        """What a panorama covers; None for any other photo. Without XMP, a stated hfov settles which this is."""
        if self.stated_extent or not self.may_be_sphere:
            return self.stated_extent
        is_sphere = panoramas.looks_like_sphere(self.rgb) if hfov is None else hfov == 360
        return panoramas.Extent() if is_sphere else None


def decode_photo(data: bytes, *, upright: bool = True, standalone: bool = False, long_side: int = LONG_SIDE) -> Photo:
    """Decode a photo as a phone or an editor saved it, to at most `long_side`.

    `upright` applies its orientation. `standalone` says that no lens, pose or depth refers to its pixels: then bars
    are cut off, and a panorama is recognised, and kept larger.
    """
    with files.opened_image(data) as image:
        if image.mode == "F":
            raise InputError("the image holds floating-point values; send an 8-bit or 16-bit photo")
        whole_size = image.size
        extent = panoramas.stated_extent(image.info.get("xmp") or b"", whole_size) if standalone else None
        may_be_sphere = standalone and panoramas.has_sphere_shape(whole_size)
        if extent or may_be_sphere:
            long_side = max(long_side, panoramas.WIDTH)
        # libheif and Pillow's TIFF reader turn an image as they decode it. The others leave that to us.
        tags = exif_tags(image) if image.format == "TIFF" else {}
        applied = tags.get(Tag.Orientation) or image.info.get("original_orientation")
        encoding, cut_bars = colours.stated_encoding(image, data), standalone and not extent
        if encoding and encoding.headroom > 0.1:
            picture = _from_pq_or_hlg(image, data, encoding, long_side, cut_bars)
        else:
            picture = _from_base_and_gain_map(image, data, encoding, long_side, cut_bars)
        tags = tags or exif_tags(image)

    rgb, gain = picture.rgb, picture.gain
    width, height = ((picture.box[2:] - picture.box[:2]) * whole_size).round().astype(int).tolist()
    orientation = _known(applied or tags.get(Tag.Orientation))
    if upright != bool(applied):
        turn = orientation if upright else _UNDOING.get(orientation, orientation)
        rgb, gain = _turned(rgb, turn), None if gain is None else _turned(gain, turn)
        width, height = (height, width) if turn > 4 else (width, height)
    metadata = read_metadata(tags, (width, height), orientation)
    may_be_sphere &= (width, height) == whole_size
    return Photo(rgb, (width, height), metadata, gain, picture.gain_top, extent, may_be_sphere)


class _Picture(NamedTuple):
    box: Floats  # its left, top, right and bottom, as shares of the whole image
    rgb: Bytes
    gain: Floats | None = None
    gain_top: float | None = None


def _from_base_and_gain_map(
    image: Image.Image, data: bytes, encoding: colours.Encoding | None, long_side: int, cut_bars: bool
) -> _Picture:
    files.load(image, data, long_side)
    left, top, right, bottom = box = bars.picture_box(image) if cut_bars else (0, 0, *image.size)
    small = shrink_converted(image, colours.to_eight_bits, box, small_size(right - left, bottom - top, long_side))
    rgb, shares = colours.to_srgb(small, image.info.get("icc_profile"), encoding), np.divide(box, image.size * 2)
    gain_map = read_gain_map(image, data, long_side)
    return _Picture(shares, rgb, gain_map.over(rgb, shares), gain_map.top) if gain_map else _Picture(shares, rgb)


def _from_pq_or_hlg(
    image: Image.Image, data: bytes, encoding: colours.Encoding, long_side: int, cut_bars: bool
) -> _Picture:
    files.check_memory(image.size, _HDR_BYTES_PER_PIXEL * image.width * image.height)
    if image.format == "HEIF":  # Pillow would keep only eight of its bits.
        import pillow_heif

        codes = np.atleast_3d(np.asarray(pillow_heif.open_heif(data, convert_hdr_to_8bit=False)))
    else:
        files.load(image, data, long_side)
        codes = np.atleast_3d(np.asarray(colours.to_eight_bits(image)))
    height, width = codes.shape[:2]
    box = 0, 0, width, height
    if cut_bars:  # One channel's high bytes are enough to show them.
        box = bars.picture_box(Image.fromarray((codes[..., 0] >> 8 * (codes.itemsize - 1)).astype(np.uint8)))
    left, top, right, bottom = box
    rgb, gain = encoding.shrunk(codes[top:bottom, left:right], small_size(right - left, bottom - top, long_side))
    return _Picture(np.divide(box, (width, height) * 2), rgb, gain, encoding.headroom)


def _known(orientation: Any) -> int:
    return orientation if isinstance(orientation, int) and orientation in _TURNS else 1


def _turned(pixels: NDArray[Any], orientation: int) -> NDArray[Any]:
    turns, is_mirrored = _TURNS[orientation]
    return np.ascontiguousarray(np.rot90(pixels, turns)[:, :: -1 if is_mirrored else 1])
