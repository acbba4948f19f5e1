"""A rendered room, and its file. Reading needs no renderer."""

import os
import re
import zipfile
import zlib
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Literal

import numpy as np

from roomlight.shared.arrays import Bytes, Floats, Ints
from roomlight.shared.errors import InputError

FORMAT_VERSION = 1
MEDIAN_LUMINANCE = 0.18

Split = Literal["train", "validation", "test"]

_HELD_OUT: dict[int, Split] = {0: "test", 1: "validation"}
_NAME = re.compile(r"room-\d+\.npz")


@dataclass(frozen=True)
class Room:
    """V views from one position, the panorama there, and P light probes.

    Radiance is linear Rec.709 in float16, scaled so that the panorama's median luminance is MEDIAN_LUMINANCE.
    """

    images: Floats  # (V, 144, 192, 3)
    depths: Floats  # (V, 144, 192) metres along the optical axis; 0 where nothing is hit
    labels: Bytes  # (V, 144, 192) ADE20K ids
    poses: Floats  # (V, 4, 4) camera to world; x right, y up, looking along -z
    intrinsics: Floats  # (V, 4) fx, fy, cx, cy; pixel centres at halves, row 0 on top
    panorama: Floats  # (128, 256, 3)
    panorama_labels: Bytes  # (128, 256)
    panorama_distances: Floats  # (128, 256) metres along each ray; 0 where nothing is hit
    probes: Floats  # (P, 3) world positions
    probe_views: Ints  # (P,) the view that each probe belongs to
    probe_panoramas: Floats  # (P, 32, 64, 3)


def room_path(folder: Path, number: int) -> Path:
    """Where a room of this number is kept."""
    return folder / f"room-{number:06d}.npz"


def room_number(path: Path) -> int:
    return int(path.stem.removeprefix("room-"))


def room_paths(folder: Path, split: Split | None = None) -> list[Path]:
    """The finished rooms in a folder, in order. Numbers ending in 0 are test, in 1 validation, the rest train."""
    numbered = sorted((room_number(path), path) for path in folder.glob("*.npz") if _NAME.fullmatch(path.name))
    return [path for number, path in numbered if split in (None, _HELD_OUT.get(number % 10, "train"))]


def save_room(room: Room, path: Path) -> None:
    """Write a room, so that the file is either whole or absent."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            np.savez_compressed(file, version=FORMAT_VERSION, **vars(room))
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def load_room(path: Path) -> Room:
    """Read a room. A damaged file, or one of a newer format, raises InputError."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
            version = int(arrays["version"])
            if version <= FORMAT_VERSION:
                return Room(**{field.name: arrays[field.name] for field in fields(Room)})
    except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path} is not a readable room: {error}") from error
    raise InputError(f"{path} has format version {version}, newer than {FORMAT_VERSION}: upgrade roomlight")
