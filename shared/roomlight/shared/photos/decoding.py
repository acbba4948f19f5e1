"""Decoding photo files to small sRGB arrays."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from roomlight.shared.arrays import Bytes
from roomlight.shared.errors import InputError, TooLargeError
from roomlight.shared.photos import jpeg
from roomlight.shared.photos.metadata import Metadata

LONG_SIDE = 320  # A 512×256 panorama gains nothing from more.
MAX_PIXELS = 80_000_000
_FULL_FRAME_DIAGONAL = math.hypot(36, 24)
_USUAL_FOCAL_LENGTH = 26  # a phone's main camera, in 35 mm terms
_MILLIMETRES = {2: 25.4, 3: 10.0, 4: 1.0}  # in each FocalPlaneResolutionUnit


@dataclass(frozen=True)
class Photo:
    rgb: Bytes  # (h, w, 3) sRGB, at most the long side that was asked for
    size: tuple[int, int]  # width and height before shrinking
    metadata: Metadata


def hfov_of(size: tuple[int, int], focal_length: float | None = None) -> float:
    """The horizontal field of view at a 35 mm equivalent focal length; by default, a phone's main camera's."""
    focal = (focal_length or _USUAL_FOCAL_LENGTH) / _FULL_FRAME_DIAGONAL * math.hypot(*size)
    return math.degrees(2 * math.atan(size[0] / 2 / focal))


def shrink(image: Image.Image, long_side: int = LONG_SIDE) -> Image.Image:
    scale = long_side / max(image.size)
    if scale >= 1:
        return image
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return image.resize(size, Image.Resampling.BOX, reducing_gap=3)


@cache
def _formats() -> tuple[str, ...]:
    import pillow_heif

    pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return "JPEG", "PNG", "HEIF", "WEBP", "AVIF", "TIFF", "BMP", "GIF"


@contextmanager
def opened_image(data: bytes, *, decoding: bool = True) -> Iterator[Image.Image]:
    """An image of a bounded size. Damage that shows while it is open raises InputError."""
    try:
        with Image.open(BytesIO(data), formats=_formats()) as image:
            if image.width * image.height > MAX_PIXELS:
                raise TooLargeError(f"the image is {image.width}×{image.height}, more than {MAX_PIXELS:,} pixels")
            if decoding and image.format in ("JPEG", "MPO") and jpeg.has_too_many_scans(data):
                raise TooLargeError(f"the JPEG has more than {jpeg.MOST_SCANS} scans")
            yield image
    except InputError:
        raise
    except UnidentifiedImageError as error:
        cause = "is not an image, or its header is damaged" if data else "is empty"
        raise InputError(f"the file {cause}; send a JPEG, HEIC, PNG or WebP photo") from error
    except Image.DecompressionBombError as error:
        raise TooLargeError(f"the image has more than {MAX_PIXELS:,} pixels") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise InputError(f"the image is truncated or damaged ({str(error).strip()})") from error


def decode_photo(data: bytes, *, upright: bool = True, long_side: int = LONG_SIDE) -> Photo:
    """Decode a photo as a phone or an editor saved it. `upright` applies the EXIF rotation."""
    with opened_image(data) as image:
        return _decode(data, image, upright, long_side)


def _decode(data: bytes, image: Image.Image, upright: bool, long_side: int) -> Photo:
    width, height = image.size
    scale = long_side / max(width, height)
    image.draft(None, (math.ceil(width * scale), math.ceil(height * scale)))
    exif, profile = image.getexif(), image.info.get("icc_profile")
    focal_length = _focal_length(exif, max(width, height))
    large_jpeg = image.format in ("JPEG", "MPO") and 1 / min(width, height) <= scale <= 1 / 8
    if large_jpeg and (quick := jpeg.eighth(data, width, height)):
        quick.info, image = image.info, quick
    if upright:
        if exif.get(ExifTags.Base.Orientation) in (5, 6, 7, 8) and image.format != "TIFF":
            width, height = height, width
        ImageOps.exif_transpose(image, in_place=True)
    rgb = _to_srgb(shrink(_to_eight_bits(image), long_side), profile)
    return Photo(rgb, (width, height), Metadata(focal_length and hfov_of((width, height), focal_length)))


def _to_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip
        return Image.fromarray((np.asarray(image) / 257).round().clip(0, 255).astype(np.uint8))
    if image.mode == "F":
        raise InputError("the image holds floating-point values; send an 8-bit or 16-bit photo")
    if image.has_transparency_data or image.mode not in ("RGB", "L", "CMYK"):
        return image.convert("RGBA")
    return image


def _to_srgb(image: Image.Image, profile: bytes | None) -> Bytes:
    if image.mode == "RGBA":
        # Transparent pixels say nothing of the room, so they take the mean colour of the rest.
        colour, alpha = np.split(np.asarray(image, np.float32), [3], -1)
        mean = (colour * alpha).sum((0, 1)) / max(alpha.sum(), 1)
        image = Image.fromarray((mean + (colour - mean) * alpha / 255).round().astype(np.uint8))
    if profile:
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        mode = {"GRAY": "L", "CMYK": "CMYK"}.get(source.profile.xcolor_space.strip(), "RGB")
        if mode == image.mode:  # Editors leave the old profile in a file whose mode they changed.
            image = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB").apply(image)
    return np.asarray(image.convert("RGB"))


def _focal_length(exif: Image.Exif, long_side: int) -> float | None:
    """The 35 mm equivalent focal length, if EXIF gives a believable one."""
    tags, tag = exif.get_ifd(ExifTags.IFD.Exif), ExifTags.Base

    def number(key: int) -> float:
        try:
            return float(tags.get(key, 0))
        except (TypeError, ValueError):
            return 0.0

    length = number(tag.FocalLengthIn35mmFilm)
    if not length and number(tag.FocalPlaneXResolution) > 0:
        width, height = number(tag.ExifImageWidth) or long_side, number(tag.ExifImageHeight) or long_side * 2 / 3
        unit = _MILLIMETRES.get(tags.get(tag.FocalPlaneResolutionUnit, 2), 25.4)
        diagonal = math.hypot(width, height) / number(tag.FocalPlaneXResolution) * unit
        length = number(tag.FocalLength) * _FULL_FRAME_DIAGONAL / diagonal
    return length if 8 <= length <= 300 else None
