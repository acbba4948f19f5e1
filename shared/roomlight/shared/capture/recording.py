"""Reading an ARKit recording, as the 3D Scanner App exports it.

Each frame_N.jpg has a frame_N.json, and perhaps a depth_N.png in millimetres and a conf_N.png.
"""

import json
import re
from os import PathLike
from pathlib import Path

import numpy as np

from roomlight.shared.capture.depth import Depth, decode_grid
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.sensors import Exposure
from roomlight.shared.errors import InputError
from roomlight.shared.request import MAX_FRAMES

_IMAGE = re.compile(r"frame_(\d+)\.jpe?g")


def read_recording(folder: str | PathLike[str], most: int = MAX_FRAMES) -> list[Frame]:
    """The frames in order. From a longer recording, `most` of them, evenly spaced and ending with the last."""
    try:
        files = {path.name.lower(): path for path in Path(folder).iterdir()}
    except OSError as error:
        raise InputError(f"cannot read {folder}: {error.strerror}") from error
    named = sorted((int(m[1]), m[1], path) for name, path in files.items() if (m := _IMAGE.fullmatch(name)))
    if not named:
        raise InputError(f"{folder} is not a recording: it has no frame_N.jpg")
    chosen = np.linspace(len(named) - 1, 0, min(most, len(named))).round().astype(int)[::-1]
    return [_frame(number, image, files) for _, number, image in (named[index] for index in chosen.tolist())]


def _frame(number: str, image: Path, files: dict[str, Path]) -> Frame:
    """`files` are the folder's, by their names in lower case."""
    description = files.get(f"frame_{number}.json", image.with_suffix(".json"))
    depth, confidence = (files.get(f"{kind}_{number}.png") for kind in ("depth", "conf"))
    try:
        fields = json.loads(description.read_bytes())
        pose, intrinsics = fields["cameraPoseARFrame"], fields["intrinsics"]
        if pose is None or intrinsics is None:
            raise KeyError("cameraPoseARFrame" if pose is None else "intrinsics")
    except KeyError as error:
        raise InputError(f"{description} lacks {error}") from error
    except (OSError, ValueError, TypeError, RecursionError) as error:
        raise InputError(f"{description} is not a readable JSON object: {error}") from error
    try:
        values, trust = (decode_grid(p.name, p.read_bytes()) if p else None for p in (depth, confidence))
        if depth and values is not None and (values.ndim != 2 or values.dtype.itemsize == 1):
            raise InputError(f"{depth.name} is 8-bit or in colour; depth must be a 16-bit grey PNG of millimetres")
        return Frame.open(
            image,
            pose=pose,
            intrinsics=intrinsics,
            convention="arkit",
            matrix_order="row",
            depth=None if values is None else Depth(values, confidence=trust),
            exposure=Exposure(seconds=fields.get("exposureDuration") or None),
            timestamp=fields.get("time"),
        )
    except (InputError, OSError) as error:
        raise InputError(f"{image}: {error}") from error
