"""What a photo file says of the camera that took it."""

import math
import re
import struct
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from PIL import ExifTags, Image

Tags = Mapping[int, Any]
Tag = ExifTags.Base

_FULL_FRAME_DIAGONAL = math.hypot(36, 24)
_USUAL_FOCAL_LENGTH = 26  # a phone's main camera, in 35 mm terms
_MILLIMETRES = {2: 25.4, 3: 10.0, 4: 1.0}  # in each FocalPlaneResolutionUnit
_LARGE_SENSORS = (22, 24), (35.5, 37)  # millimetres across APS-C and full frame
_COMPACT_SENSORS = (4.4, 7.7), (17, 18.8)  # and across those that are 4:3
_GRAVITY = 8  # in Apple's maker note
_PHONE_ROLLS = {3: 90, 6: 0, 8: 180}  # by EXIF orientation: how far a phone is tipped when its photo is level


@dataclass(frozen=True)
class Metadata:
    """Angles are in degrees, and None where the file does not say. A frame's own fields come first."""

    hfov: float | None = None
    pitch: float | None = None
    roll: float | None = None
    flash: bool = False


def hfov_of(size: tuple[int, int], focal_length: float = _USUAL_FOCAL_LENGTH) -> float:
    """The horizontal field of view at a 35 mm equivalent focal length."""
    focal = focal_length / _FULL_FRAME_DIAGONAL * math.hypot(*size)
    return math.degrees(2 * math.atan(size[0] / 2 / focal))


def exif_tags(image: Image.Image) -> Tags:
    """Those of the image and of its exposure together; as many as can be read."""
    tags: dict[int, Any] = {}
    with suppress(Exception):  # Pillow's parser raises nearly every kind, and the pixels are still good.
        tags |= image.getexif()
        tags |= image.getexif().get_ifd(ExifTags.IFD.Exif)
    return tags


def xmp_numbers(xmp: bytes, name: str) -> list[float]:
    """The value of an XMP property, be it an attribute, an element or a sequence. Empty if there is none."""
    found = re.search(rb":%b(?:\s*=\s*[\"']([^\"']{0,40})|>(.{0,999}?)</\w+:%b>)" % ((name.encode(),) * 2), xmp, re.S)
    text = (found[1] or found[2] or b"") if found else b""
    return [float(number) for number in re.findall(rb"-?\d{0,9}\.?\d{1,20}(?:[eE]-\d+)?", text)]


def apple_fractions(tags: Tags, wanted: int) -> list[float]:
    """The signed fractions of a tag in an iPhone's maker note. Empty if there is none."""
    note = tags.get(Tag.MakerNote)
    if isinstance(note, bytes) and note.startswith(b"Apple iOS"):
        with suppress(struct.error, ZeroDivisionError):
            entries = note[16 : 16 + 12 * int.from_bytes(note[14:16])]
            for tag, kind, count, offset in struct.iter_unpack(">HHII", entries):
                if tag == wanted and kind == 10:
                    return [a / b for a, b in struct.iter_unpack(">ii", note[offset : offset + 8 * count])]
    return []


def read_metadata(tags: Tags, size: tuple[int, int], orientation: int) -> Metadata:
    """For a picture of this size, which this EXIF orientation stands upright."""
    focal_length = _focal_length(tags, size)
    hfov = hfov_of(size, focal_length) if focal_length >= 8 and hfov_of(size, focal_length) > 4 else None
    return Metadata(hfov, *_tilt(tags, orientation), flash=int(_number(tags, Tag.Flash)) % 2 == 1)


def _number(tags: Tags, tag: int) -> float:
    """Zero for a tag that is missing or senseless."""
    with suppress(TypeError, ValueError, ZeroDivisionError):
        if 0 < (number := float(tags.get(tag, 0))) < math.inf:
            return number
    return 0.0


def _focal_length(tags: Tags, size: tuple[int, int]) -> float:
    """In 35 mm terms, or zero if the tags cannot be trusted."""
    short, long = sorted((_number(tags, Tag.ExifImageWidth), _number(tags, Tag.ExifImageHeight)))
    shape = min(size) / max(size)
    if short and abs(short / long - shape) > 0.015:  # It was cropped after it was taken.
        return 0
    length = _number(tags, Tag.FocalLengthIn35mmFilm)
    if not length and (resolution := _number(tags, Tag.FocalPlaneXResolution)):
        # Saving a picture smaller changes its size and often not this resolution, which then implies a sensor that
        # nobody makes.
        unit = _MILLIMETRES.get(int(_number(tags, Tag.FocalPlaneResolutionUnit)), 25.4)
        sensor = (long or max(size)) / resolution * unit
        if any(low <= sensor <= high for low, high in (_COMPACT_SENSORS if shape > 0.7 else _LARGE_SENSORS)):
            length = _number(tags, Tag.FocalLength) * _FULL_FRAME_DIAGONAL / (sensor * math.hypot(1, shape))
    # iPhones count digital zoom in the focal length. So has any phone whose length is a main camera's times the zoom.
    zoom = max(1, _number(tags, Tag.DigitalZoomRatio))
    is_counted = tags.get(Tag.Make) == "Apple" or (length > 35 and 22 <= length / zoom <= 28)
    return length if is_counted else length * zoom


def _tilt(tags: Tags, orientation: int) -> tuple[float | None, float | None]:
    """Pitch and roll, from an iPhone's gravity: x is to the phone's right, y to its top, and z out of its screen."""
    gravity = apple_fractions(tags, _GRAVITY)
    if len(gravity) != 3 or not 0.8 < math.hypot(*gravity) < 1.2:  # The phone was being swung.
        return None, None
    x, y, z = gravity
    pitch, phone_roll = math.degrees(math.atan2(z, math.hypot(x, y))), math.degrees(math.atan2(x, -y))
    if "front" in str(tags.get(Tag.LensModel)):  # It looks the other way, and its photo may be mirrored.
        return -pitch, None
    # Editors turn the pixels and set the orientation to 1, so that one says nothing: take the nearest quarter turn.
    level = _PHONE_ROLLS.get(orientation, 90 * round(phone_roll / 90))
    return pitch, (phone_roll - level + 180) % 360 - 180
