"""A rendered room, and its file. Reading needs no renderer."""

import os
import re
import zipfile
import zlib
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Literal

import numpy as np

from roomlight.shared.arrays import Bytes, Floats, Ints
from roomlight.shared.errors import InputError

FORMAT_VERSION = 2
MEDIAN_LUMINANCE = 0.18

Split = Literal["train", "validation", "test"]

_HELD_OUT: dict[int, Split] = {0: "test", 1: "validation"}
# Version 1 had no close-ups and no flash.
_ABSENT_IN_VERSION_1 = {
    "close_up_panoramas": np.zeros((0, 32, 64, 3), np.float16),
    "flash_views": np.zeros(0, np.int64),
    "flash_images": np.zeros((0, 144, 192, 3), np.float16),
    "flash_panoramas": np.zeros((0, 3, 32, 64, 3), np.float16),
}
_NAME = re.compile(r"room-\d+\.npz")


@dataclass(frozen=True)
class Room:
    """V views and P light probes. The last C views are close-ups; the rest are from where the panorama is.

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
    close_up_panoramas: Floats  # (C, 32, 64, 3) the light at each close-up's camera
    flash_views: Ints  # (F,) the views that were also traced by their own flash
    flash_images: Floats  # (F, 144, 192, 3) what a white flash adds, scaled to a median of MEDIAN_LUMINANCE
    flash_panoramas: Floats  # (F, 3, 32, 64, 3) what it adds at the view's probes, on that scale

    def light_at_camera(self, view: int) -> Floats:
        """The panorama at a view's position."""
        close_up = view - (len(self.images) - len(self.close_up_panoramas))
        return self.close_up_panoramas[close_up] if close_up >= 0 else self.panorama

    def with_flash(self, strength: float | Floats) -> Room:
        """The room in float32, with a flash of a strength or RGB colour in `flash_views` and at their probes."""
        images, panoramas = self.images.astype(np.float32), self.probe_panoramas.astype(np.float32)
        for view, image, at_probes in zip(self.flash_views, self.flash_images, self.flash_panoramas, strict=True):
            images[view] += strength * image.astype(np.float32)
            panoramas[self.probe_views == view] += strength * at_probes.astype(np.float32)
        return replace(self, images=images, probe_panoramas=panoramas)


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
                held: dict[str, Any] = {**(_ABSENT_IN_VERSION_1 if version == 1 else {}), **arrays}
                return Room(**{field.name: held[field.name] for field in fields(Room)})
    except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path} is not a readable room: {error}") from error
    raise InputError(f"{path} has format version {version}, newer than {FORMAT_VERSION}: upgrade roomlight")
