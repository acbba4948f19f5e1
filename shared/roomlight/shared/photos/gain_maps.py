"""The gain maps of HDR photos: Ultra HDR, ISO 21496-1 in a JPEG, and Apple's JPEG and HEIC.

A map is a second image. Its code g, from 0 to 1, gives a number of stops, and
HDR = (SDR + sdr_offset) · 2^stops - hdr_offset.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from PIL import Image

from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.errors import InputError
from roomlight.shared.maths.colour import BYTE_TO_LINEAR, MOST_STOPS
from roomlight.shared.photos import files
from roomlight.shared.photos.metadata import Tags, apple_fractions, exif_tags, xmp_numbers
from roomlight.shared.photos.resizing import resize_floats

_APPLE = "urn:com:apple:photo:2020:aux:hdrgainmap"
_ISO = b"urn:iso:std:iso:ts:21496:-1\0"
_MP_ENTRIES = 0xB002
_XMP_DEFAULTS = {"GainMapMin": 0, "GainMapMax": 0, "Gamma": 1, "OffsetSDR": 1 / 64, "OffsetHDR": 1 / 64}


@dataclass(frozen=True)
class GainMap:
    codes: Bytes  # (h, w, 1 or 3), over the whole image
    stops: Floats  # (1 or 3, 256), for each code
    sdr_offset: Floats | float = 0.0
    hdr_offset: Floats | float = 0.0

    @property
    def top(self) -> float:
        return float(self.stops.max())

    def over(self, base: Bytes, box: Floats) -> Floats:
        """Log2 factors, (h, w, 1 or 3), for the part of the photo whose edges are at these shares of its size."""
        left, top, right, bottom = box * np.tile(self.codes.shape[1::-1], 2)
        codes = self.codes[int(top) : int(np.ceil(bottom)), int(left) : int(np.ceil(right))]
        channels = max(codes.shape[2], len(self.stops))
        codes, tables = np.broadcast_to(codes, (*codes.shape[:2], channels)), np.resize(self.stops, (channels, 256))
        factors = resize_floats(codes, (base.shape[1], base.shape[0]), np.exp2(tables))
        sdr = BYTE_TO_LINEAR[base if channels == 3 else base.max(-1, keepdims=True)].clip(min=BYTE_TO_LINEAR[1])
        hdr = (sdr + self.sdr_offset) * factors - self.hdr_offset
        return np.log2((hdr / sdr).clip(2.0**-MOST_STOPS, 2.0**MOST_STOPS)).astype(np.float16)


def read_gain_map(image: Image.Image, data: bytes, long_side: int) -> GainMap | None:
    """None if the photo has no map, or a damaged one: its base image is a whole photo all the same."""
    found = None
    with suppress(InputError, ValueError, SyntaxError, RuntimeError, EOFError, KeyError, TypeError, struct.error):
        if ids := image.info.get("aux", {}).get(_APPLE):
            import pillow_heif

            auxiliary = pillow_heif.open_heif(data).get_aux_image(ids[0])
            files.check_memory(auxiliary.size, 12 * auxiliary.size[0] * auxiliary.size[1])
            found = _apple(_codes(auxiliary.to_pillow()), data, exif_tags(image))
        for picture in _later_pictures(image, data):
            found = found or _from_jpeg(picture, exif_tags(image), long_side)
    return found if found and abs(found.stops).max() <= MOST_STOPS and found.top > 0 else None


def _later_pictures(image: Image.Image, data: bytes) -> Iterator[bytes]:
    """The next few images of a JPEG's multi-picture index."""
    if "mp" in image.info:
        index = Image.Exif()
        index.load(image.info["mp"])
        for _, length, offset, _ in list(struct.iter_unpack(f"{index.endian}4I", index[_MP_ENTRIES]))[1:4]:
            yield data[image.info["mpoffset"] + offset :][:length]


def _codes(image: Image.Image) -> Bytes:
    codes = np.atleast_3d(np.asarray(image if image.mode == "L" else image.convert("RGB")))
    return codes[..., :1] if (codes == codes[..., :1]).all() else codes


def _from_jpeg(data: bytes, tags: Tags, long_side: int) -> GainMap | None:
    with files.opened_image(data) as image, np.errstate(all="ignore"):
        xmp = image.info.get("xmp", b"")
        iso = [body[len(_ISO) :] for _, body in getattr(image, "applist", ()) if body.startswith(_ISO)]
        if not (iso or b":GainMapMax" in xmp or _APPLE.encode() in xmp):
            return None
        files.load(image, data, long_side)
        if not (iso or b":GainMapMax" in xmp):
            return _apple(_codes(image), xmp, tags)
        if (fields := _iso_fields(iso[0]) if iso else _xmp_fields(xmp)) is None:
            return None
        fields = fields[:, :1] if (fields == fields[:, :1]).all() else fields
        low, high, gamma, sdr_offset, hdr_offset = fields
        weight = np.linspace(0, 1, 256) ** (1 / gamma[:, None])
        stops = low[:, None] * (1 - weight) + high[:, None] * weight
        return GainMap(_codes(image), stops, sdr_offset, hdr_offset) if np.isfinite(fields).all() else None


def _xmp_fields(xmp: bytes) -> Floats | None:
    """The values of _XMP_DEFAULTS' fields, (5, 3). None if the map leads down from an HDR base."""
    if b'BaseRenditionIsHDR="True"' in xmp:
        return None
    return np.array([np.resize(xmp_numbers(xmp, name) or [default], 3) for name, default in _XMP_DEFAULTS.items()])


def _iso_fields(body: bytes) -> Floats | None:
    """The same, from two versions, a byte of flags, and fractions: two headrooms, then five for each channel."""
    version, _, flags = struct.unpack_from(">HHB", body)
    count = 2 + (15 if flags & 0x80 else 5)
    if flags & 0x08:  # One denominator comes first, as in the standard's drafts.
        numbers = np.frombuffer(body, ">i4", 1 + count, 5)
        values = numbers[1:] / numbers[:1].view(">u4")
    else:
        numbers = np.frombuffer(body, ">i4", 2 * count, 5)
        values = numbers[::2] / numbers.view(">u4")[1::2]
    fields = values[2:].reshape(-1, 5).T
    return None if version or flags & 0x04 or values[0] > values[1] else fields


def _apple(codes: Bytes, xmp: bytes, tags: Tags) -> GainMap | None:
    """HDR = SDR · (1 + (headroom - 1) · linear(g)). Older phones give the headroom only by two maker-note tags."""
    if stated := xmp_numbers(xmp, "HDRGainMapHeadroom"):
        headroom = max(stated[0], 1)
    elif a := apple_fractions(tags, 33):
        b = max([0, *apple_fractions(tags, 48)])
        if a[0] < 1:
            stops = 1.8 - 20 * b if b <= 0.01 else 1.601 - 0.101 * b
        else:
            stops = 3 - 70 * b if b <= 0.01 else 2.303 - 0.303 * b
        headroom = 2 ** max(stops, 0)
    else:
        return None
    return GainMap(codes, np.log2(1 + (headroom - 1) * BYTE_TO_LINEAR[None]))
