"""Radiance .hdr and OpenEXR files, to and from linear RGB arrays."""

from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
import OpenEXR

from roomlight.services import panorama
from roomlight.shared.arrays import Floats
from roomlight.shared.errors import InputError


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


def read_radiance(path: Path) -> Floats:
    """Read an .exr or .hdr file. Negative and undefined values, which lossy files hold, become zero."""
    try:
        if path.suffix.lower() == ".exr":
            channels = OpenEXR.File(str(path), separate_channels=True).channels()
            image = np.dstack([channels[name].pixels for name in ("RGB" if "R" in channels else "YYY")])
        else:
            flags = cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR
            image = cv2.cvtColor(np.asarray(cv2.imdecode(np.fromfile(path, np.uint8), flags)), cv2.COLOR_BGR2RGB)
    except (RuntimeError, KeyError, ValueError, OSError, cv2.error) as error:
        raise InputError(f"{path} is not a whole RGB {path.suffix} image") from error
    return np.nan_to_num(image.astype(np.float32), posinf=float(np.finfo(np.float16).max)).clip(min=0)
