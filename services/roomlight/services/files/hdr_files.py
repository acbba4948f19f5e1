"""Radiance .hdr and OpenEXR files, to and from linear Rec.709 arrays.

FFmpeg codes the .hdr pixels: OpenCV passes them through a temporary file, and a map must not reach the disk.
"""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from io import BytesIO
from pathlib import Path
from typing import Any

import av
import numpy as np
import OpenEXR

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats
from roomlight.shared.errors import InputError, TooLargeError
from roomlight.shared.maths.colour import DISPLAY_P3, REC709, REC2020, to_rec709, to_xyz

_MOST_PIXELS = 16384 * 8192
_HEADER = re.compile(rb"#\?(?:[^\r\n]+\r?\n)+\r?\n([+-])Y +(\d+) +([+-])X +(\d+) *\r?\n")
_PLAIN_HEADER = b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %d +X %d\n"
_MAIN_LAYERS = ("combined", "rgba", "beauty")  # what renderers call the picture itself, beside their other passes
_COLOUR_CHANNELS = (("r", "g", "b"), ("red", "green", "blue"), ("y", "ry", "by"))

_ACES_WHITE = 0.32168, 0.33767
_CHROMATICITIES = {  # by OpenEXR's colorInteropID
    "lin_p3d65_scene": DISPLAY_P3,
    "lin_rec2020_scene": REC2020,
    "lin_ap1_scene": (0.713, 0.293, 0.165, 0.83, 0.128, 0.044, *_ACES_WHITE),
    "lin_ap0_scene": (0.7347, 0.2653, 0, 1, 0.0001, -0.077, *_ACES_WHITE),
}


def encode_hdr(radiance: Floats) -> bytes:
    # The writer truncates to 8 bits of the brightest channel; half a step turns that into rounding.
    radiance = np.asarray(radiance, np.float32)
    _, exponent = np.frexp(panorama.brightest(radiance))
    rounded = radiance + panorama.weighted(np.sign(radiance), np.ldexp(np.float32(1), exponent - 9))
    frame = av.VideoFrame.from_ndarray(rounded.clip(min=0), "gbrpf32le")
    coder = av.VideoCodecContext.create("hdr", "w")
    coder.width, coder.height, coder.pix_fmt, coder.time_base = frame.width, frame.height, "gbrpf32le", Fraction(1)
    coder.thread_count = 1
    rows = bytes(coder.encode(frame)[0]).partition(b"+X %d\n" % frame.width)[2]
    return _PLAIN_HEADER % (frame.height, frame.width) + rows


def encode_exr(radiance: Floats) -> bytes:
    stream = BytesIO()
    header = {"compression": OpenEXR.ZIP_COMPRESSION, "type": OpenEXR.scanlineimage}
    OpenEXR.File(header, {"RGB": np.ascontiguousarray(radiance, np.float32)}).write(stream)
    return stream.getvalue()


def read_radiance(path: Path) -> Floats:
    """Read an .exr or .hdr file. Negative and undefined values, which lossy files hold, become zero."""
    try:
        image, matrix = _read_exr(path) if path.suffix.lower() == ".exr" else _read_hdr(path)
    except InputError:
        raise
    except (RuntimeError, IndexError, ValueError, OSError, av.FFmpegError) as error:
        raise InputError(f"{path} is not a whole RGB {path.suffix} image") from error
    np.nan_to_num(image, copy=False, posinf=float(np.finfo(np.float16).max))
    if not np.allclose(matrix, np.eye(3), atol=1e-5):
        image = image @ matrix.T.astype(np.float32)
    return np.ascontiguousarray(image.clip(min=0, out=image))


def _check_size(path: Path, height: int, width: int) -> None:
    if height * width > _MOST_PIXELS:
        raise TooLargeError(f"{path} has more than {_MOST_PIXELS:,} pixels")


def _read_hdr(path: Path) -> tuple[Floats, Floats]:
    """The pixels as stored, and the matrix that takes them to Rec.709 radiance."""
    data = path.read_bytes()
    if not (header := _HEADER.match(data)) or b"FORMAT=32-bit_rle_xyze" in header[0]:
        raise InputError(f"{path} is not a Radiance picture in rows of RGB; save it again as .hdr or .exr")
    height, width = int(header[2]), int(header[4])
    _check_size(path, height, width)
    # FFmpeg takes only a plain header, and notices a file's end only between rows: hence one spare row.
    plain = _PLAIN_HEADER % (height + 1, width) + data[header.end() :] + bytes(4 * width)
    image = av.VideoCodecContext.create("hdr", "r").decode(av.Packet(plain))[0].to_ndarray()[:-1]

    def lines(name: bytes) -> list[Floats]:
        """The numbers on each such line. Some editors write zeros for what they do not know."""
        found = [np.array(line.split(), float) for line in re.findall(rb"(?m)^%b=(.*)" % name, header[0])]
        return [numbers for numbers in found if numbers.any()]

    # Each EXPOSURE and COLORCORR line is a factor that was applied to the radiance.
    applied = math.prod(lines(b"EXPOSURE") + lines(b"COLORCORR"), start=np.ones(3))
    if not np.all(np.isfinite(applied) & (applied > 0)):
        raise InputError(f"{path} has an EXPOSURE or COLORCORR that is not a positive number")
    primaries = lines(b"PRIMARIES")
    rows, columns = 1 if header[1] == b"-" else -1, 1 if header[3] == b"+" else -1
    return np.asarray(image[::rows, ::columns]), to_rec709(primaries[-1].tolist() if primaries else REC709) / applied


def _read_exr(path: Path) -> tuple[Floats, Floats]:
    """The display window, black where the file has no pixels, and the matrix that takes it to Rec.709."""
    for part in OpenEXR.File(str(path), header_only=True).parts:
        for window in "dataWindow", "displayWindow":
            _check_size(path, *_window(part.header, window)[1].tolist())
    header, channels = _main_layer(path, OpenEXR.File(str(path), separate_channels=True).parts)
    chromaticities = header.get("chromaticities") or _CHROMATICITIES.get(header.get("colorInteropID", ""), REC709)
    planes = [each.pixels for each in channels]
    if channels[-1].name.lower().endswith("by"):
        planes = _from_luma_chroma(channels, to_xyz(chromaticities)[1])

    (origin, size), (data_origin, data_size) = _window(header, "displayWindow"), _window(header, "dataWindow")
    start = np.maximum(origin, data_origin)
    end = np.maximum(start, np.minimum(origin + size, data_origin + data_size))
    shown, stored = (tuple(map(slice, start - corner, end - corner, strict=True)) for corner in (origin, data_origin))
    image = np.zeros((*size, 3), np.float32)
    image[shown] = np.dstack([plane[stored] for plane in planes])
    return image, to_rec709(chromaticities)


def _window(header: dict[str, Any], name: str) -> tuple[Any, Any]:
    """Its first row and column, and its height and width."""
    first, last = np.array(header[name], np.int64)[:, ::-1]
    return first, last - first + 1


def _main_layer(path: Path, parts: Sequence[Any]) -> tuple[dict[str, Any], list[Any]]:
    """The header and the channels of the picture: R, G and B; or Y, RY and BY; or Y alone."""
    layers: dict[str, tuple[dict[str, Any], list[Any]]] = {}
    for part in parts:
        named = {name.lower(): channel for name, channel in part.channels.items()}
        for layer in dict.fromkeys(name[: name.rfind(".") + 1] for name in named):
            for names in _COLOUR_CHANNELS if layer else (*_COLOUR_CHANNELS, ("y",)):
                if all(layer + name in named for name in names):
                    layers.setdefault(layer.rstrip("."), (part.header, [named[layer + name] for name in names]))
    main = [name for name in layers if name.rpartition(".")[2] in _MAIN_LAYERS]
    choices = [""] if "" in layers else main or list(layers)
    if len(choices) != 1:
        found = f"several pictures ({', '.join(choices)})" if choices else "no RGB or luminance channels"
        raise InputError(f"{path} has {found}; save one RGB picture by itself")
    return layers[choices[0]]


def _from_luma_chroma(channels: Sequence[Any], weights: Floats) -> list[Floats]:
    """RY is (R - Y) / Y, BY is (B - Y) / Y, and both usually have half the resolution."""
    y, ry, by = (
        each.pixels.astype(np.float32).repeat(each.ySampling, 0).repeat(each.xSampling, 1) for each in channels
    )
    red, blue = (ry + 1) * y, (by + 1) * y
    return [red, (y - weights[0] * red - weights[2] * blue) / weights[1], blue]
