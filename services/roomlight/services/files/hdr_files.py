"""Radiance .hdr and OpenEXR files, to and from linear RGB arrays."""

import re
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
import OpenEXR

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats
from roomlight.shared.errors import InputError, TooLargeError

_HEADER = re.compile(rb"#\?(?:[^\r\n]+\r?\n)+\r?\n([+-])Y +(\d+) +([+-])X +(\d+) *\r?\n")
_MOST_PIXELS = 16384 * 8192


def encode_hdr(radiance: Floats) -> bytes:
    # The writer truncates to 8 bits of the brightest channel; half a step turns that into rounding.
    radiance = np.asarray(radiance, np.float32)
    _, exponent = np.frexp(panorama.brightest(radiance))
    rounded = radiance + panorama.weighted(np.sign(radiance), np.ldexp(np.float32(1), exponent - 9))
    return cv2.imencode(".hdr", cv2.cvtColor(rounded.clip(min=0), cv2.COLOR_RGB2BGR))[1].tobytes()


def encode_exr(radiance: Floats) -> bytes:
    stream = BytesIO()
    header = {"compression": OpenEXR.ZIP_COMPRESSION, "type": OpenEXR.scanlineimage}
    OpenEXR.File(header, {"RGB": np.ascontiguousarray(radiance, np.float32)}).write(stream)
    return stream.getvalue()


def _decode_hdr(path: Path) -> Floats:
    """OpenCV takes only the plainest header, so it is given that one."""
    data = path.read_bytes()
    if not (header := _HEADER.match(data)) or b"FORMAT=32-bit_rle_xyze" in header[0]:
        raise InputError(f"{path} is not a Radiance picture in rows of RGB; save it again as .hdr or .exr")
    y, height, x, width = header.groups()
    if int(height) * int(width) > _MOST_PIXELS:
        raise TooLargeError(f"{path} has more than {_MOST_PIXELS:,} pixels")
    plain = b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %b +X %b\n%b" % (height, width, data[header.end() :])
    image = np.asarray(cv2.imdecode(np.frombuffer(plain, np.uint8), cv2.IMREAD_UNCHANGED))
    return np.asarray(cv2.cvtColor(image, cv2.COLOR_BGR2RGB), np.float32)[
        :: 1 if y == b"-" else -1, :: 1 if x == b"+" else -1
    ]


def read_radiance(path: Path) -> Floats:
    """Read an .exr or .hdr file. Negative and undefined values, which lossy files hold, become zero."""
    try:
        if path.suffix.lower() == ".exr":
            channels = OpenEXR.File(str(path), separate_channels=True).channels()
            image = np.dstack([channels[name].pixels for name in ("RGB" if "R" in channels else "YYY")])
        else:
            image = _decode_hdr(path)
    except InputError:
        raise
    except (RuntimeError, KeyError, ValueError, OSError, cv2.error) as error:
        raise InputError(f"{path} is not a whole RGB {path.suffix} image") from error
    return np.nan_to_num(np.ascontiguousarray(image, np.float32), posinf=float(np.finfo(np.float16).max)).clip(min=0)
