"""Opening an image file, within limits set by what decoding it costs."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from itertools import islice

from PIL import ExifTags, Image, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from roomlight.shared.errors import InputError, TooLargeError

MAX_PIXELS = 256_000_000  # which bounds the time; phones go up to 200 million
MAX_MEGABYTES = 640
MAX_SCANS = 100  # Encoders write about ten. Each costs a pass over every pixel, though it may be only a few bytes.

_FORMATS = "PNG", "HEIF", "WEBP", "AVIF", "TIFF", "BMP", "GIF"  # and JPEG
# Peak bytes for each pixel, where a decoder holds more than Pillow's own copy of it.
_BYTES_PER_PIXEL = {"WEBP": 12, "HEIF": 8, "AVIF": 9}
_SCAN_HEADER = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e][\x01-\x04]")
_END_OF_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_RAW_HEADER = re.compile(rb"II\*\0....CR|IIR[OS]|MMOR|IIU\0|FUJIFILMCCD-RAW|....ftypcrx ", re.DOTALL)


@cache
def _set_up_pillow() -> None:
    import pillow_heif

    pillow_heif.register_heif_opener()
    # Pillow's own limit is for the whole process, and would refuse a 200-megapixel JPEG that is cheap to decode small.
    Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS and max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)


@contextmanager
def opened_image(data: bytes) -> Iterator[Image.Image]:
    """An image whose header has been read. Damage that shows while it is open raises InputError."""
    _set_up_pillow()
    try:
        if _is_raw(data):
            raise InputError("raw files are not supported; send the camera's JPEG or HEIC, or export one")
        # Image.open would hide where some JPEGs' gain maps are.
        is_jpeg, stream = data.startswith(b"\xff\xd8\xff"), BytesIO(data)
        with JpegImageFile(stream) if is_jpeg else Image.open(stream, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise TooLargeError(f"the image is {image.width}×{image.height}, more than {MAX_PIXELS:,} pixels")
            yield image
    except InputError:
        raise
    except UnidentifiedImageError as error:
        cause = "is not an image, or its header is damaged" if data else "is empty"
        raise InputError(f"the file {cause}; send a JPEG, HEIC, PNG or WebP photo") from error
    except (Image.DecompressionBombError, MemoryError) as error:
        raise TooLargeError("the image has too many pixels to decode; send a smaller copy, or a JPEG") from error
    except Exception as error:  # Parsers raise nearly every kind.
        raise InputError(f"the image is truncated or damaged ({str(error).strip()})") from error


def file_pixels(data: bytes) -> int:
    """From the header alone."""
    with opened_image(data) as image:
        return image.width * image.height


def load(image: Image.Image, data: bytes, long_side: int) -> None:
    """Decode a newly opened image, at the smallest size that its format offers that is no less than `long_side`."""
    size, scale = image.size, long_side / max(image.size)
    coefficients = _prepare_jpeg(image, data) if isinstance(image, JpegImageFile) else 0
    image.draft(None, (math.ceil(size[0] * scale), math.ceil(size[1] * scale)))
    own = 1 if image.mode in ("1", "L", "P") else 2 if image.mode.startswith("I;16") else 4
    each = 2 * own if image.format == "TIFF" else _BYTES_PER_PIXEL.get(image.format or "", own)
    check_memory(size, coefficients + each * image.width * image.height)
    image.load()


def check_memory(size: tuple[int, int], needed: float) -> None:
    """Refuse an image that would take too many bytes."""
    if needed > MAX_MEGABYTES * 1e6:
        raise TooLargeError(
            f"the image is {size[0]}×{size[1]} pixels, and would take {needed / 1e6:,.0f} MB to decode; "
            f"the limit is {MAX_MEGABYTES} MB, so send a smaller copy, or a baseline JPEG"
        )


def _prepare_jpeg(image: JpegImageFile, data: bytes) -> float:
    """Bound a JPEG's scans. Gives the bytes of coefficients that libjpeg will hold, at any scale."""
    assert image.fp
    start = image.fp.tell()  # of the first scan's codes
    has_all_channels = _SCAN_HEADER.match(data, start - 8 - 2 * image.layers)
    if has_all_channels and not image.info.get("progressive"):
        # One scan holds everything. Some phones write no end marker after it, and with one libjpeg fills missing rows
        # with grey. So end it with just the bytes that libjpeg reads ahead: it is then whole only if every row is.
        end = _END_OF_SCAN.search(data, start)
        image.fp = BytesIO(data[: end.start() if end else None] + b"\xff\x00" * 8)
        return 0
    if any(islice(_SCAN_HEADER.finditer(data), MAX_SCANS, None)):
        raise TooLargeError(f"the JPEG has more than {MAX_SCANS} scans")
    samples = [across * down for _, across, down, _ in image.layer]
    return 2 * image.width * image.height * sum(samples) / max(samples)


def _is_raw(data: bytes) -> bool:
    """Most raw files are TIFFs, whose first image is a small preview that Pillow would open."""
    if _RAW_HEADER.match(data):
        return True
    tags, tag = Image.Exif(), ExifTags.Base
    if data.startswith((b"II*\0", b"MM\0*")):
        tags.load(data)
    return tag.DNGVersion in tags or (tag.SubIFDs in tags and tag.Make in tags)
