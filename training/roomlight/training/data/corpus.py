"""Finding panoramas and rendered rooms in folders, splitting them by place, and drawing from them."""

import csv
import re
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from roomlight.services.files.hdr_files import read_radiance
from roomlight.services.maps import panorama
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.errors import InputError
from roomlight.shared.maths.colour import BYTE_TO_LINEAR
from roomlight.shared.photos.decoding import decode_photo
from roomlight.training.rooms.store import Split, load_room, room_paths

HDR_SUFFIXES = (".exr", ".hdr")
SUFFIXES = (*HDR_SUFFIXES, ".jpg", ".jpeg", ".png")
VALIDATION_SHARE = 7  # one place in this many


@dataclass(frozen=True)
class Source:
    """A folder, and its share of the training examples; by default, its share of the files."""

    folder: Path
    share: float | None = None


@dataclass(frozen=True)
class Panorama:
    path: Path
    radiance: Floats
    is_hdr: bool
    labels: Bytes | None = None  # only rendered rooms have them

    @property
    def is_outdoors(self) -> bool:
        return not {"outdoor", "outdoors"}.isdisjoint(map(str.lower, self.path.absolute().parent.parts))


def find_panoramas(path: Path, split: Split | None = None) -> list[Path]:
    """The panorama files at or under a path. Hidden files, such as macOS's ._ companions, are passed over."""
    if not path.exists():
        raise InputError(f"{path} does not exist")
    files = [path] if path.is_file() else sorted(path.rglob("[!.]*"))
    files = [file for file in files if file.suffix.lower() in SUFFIXES and file.is_file()]
    if split in (None, "test"):  # Test panoramas are kept in a folder of their own.
        return files
    held = {file for file in files if zlib.crc32(place_of(file).encode()) % VALIDATION_SHARE == 0}
    if len(held) == len(files):  # Too few places to spare any.
        held = set()
    return [file for file in files if (file in held) == (split == "validation")]


def hdr_panoramas(path: Path, split: Split | None = None) -> list[Path]:
    """The .exr and .hdr files at or under a path, of which there must be some."""
    if files := [file for file in find_panoramas(path, split) if file.suffix.lower() in HDR_SUFFIXES]:
        return files
    raise InputError(f"no HDR panoramas ({', '.join(HDR_SUFFIXES)}) in {path}")


@cache
def _manifest(folder: Path) -> dict[Path, str]:
    if not (folder / "manifest.csv").is_file():
        return {}
    with (folder / "manifest.csv").open(encoding="utf-8-sig", errors="replace", newline="") as file:
        return {
            folder / row["file"]: row["place"] for row in csv.DictReader(file) if row.get("file") and row.get("place")
        }


def place_of(path: Path) -> str:
    """The `place` that a manifest.csv above the file gives it, or else its name without a trailing number."""
    path = path.absolute()
    listed = (_manifest(folder).get(path) for folder in path.parents)
    return next(filter(None, listed), re.sub(r"[-_ ]*\d+$", "", path.stem) or path.stem)


def read_panorama(path: Path, height: int | None = None) -> Floats:
    """Linear radiance from an HDR or LDR file, at its own size or the given height."""
    if path.suffix.lower() in HDR_SUFFIXES:
        image = read_radiance(path)
    else:
        try:
            image = BYTE_TO_LINEAR[decode_photo(path.read_bytes(), long_side=1024).rgb]
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
    rows, columns = image.shape[:2]
    if abs(columns / rows - 2) > 0.02:
        raise InputError(f"{path} is not a panorama: it should be twice as wide as it is high, but is {columns}×{rows}")
    if not image.any():
        raise InputError(f"{path} is entirely black")
    return panorama.resize(panorama.shrink(image, 2 * rows, rows), height or rows)


def load_panorama(path: Path, height: int) -> Panorama:
    if path.suffix == ".npz":
        room = load_room(path)
        return Panorama(path, room.panorama.astype(np.float32), True, room.panorama_labels)
    return Panorama(path, read_panorama(path, height), path.suffix.lower() in HDR_SUFFIXES)


def weighted_paths(sources: Sequence[Source], split: Split, *, hdr_only: bool) -> tuple[list[Path], Floats]:
    """Files and their chances. In a folder, a place with n files is drawn sqrt(n) times as often as one with one."""
    paths: list[Path] = []
    chances: list[float] = []
    kinds = HDR_SUFFIXES if hdr_only else SUFFIXES
    for source in sources:
        files = [path for path in find_panoramas(source.folder, split) if path.suffix.lower() in kinds]
        rooms = room_paths(source.folder, split)
        places = [*map(place_of, files), *(room.name for room in rooms)]
        counts = Counter(places)
        weights = np.array([counts[place] ** -0.5 for place in places])
        paths += files + rooms
        chances += list(weights / (weights.sum() or 1) * (source.share or len(places)))
    if not paths:
        folders = ", ".join(str(source.folder) for source in sources)
        raise InputError(f"no panoramas ({', '.join(kinds)}) or rendered rooms in {folders}")
    return paths, np.array(chances) / sum(chances)
