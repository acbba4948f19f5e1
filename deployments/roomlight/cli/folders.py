"""Output folders. Each records the input that it came from, so that no other input's results replace its own."""

import hashlib
import json
import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from roomlight.services.files import outputs, preview
from roomlight.shared.capture.frame import Frame
from roomlight.shared.results.lighting import Estimate

LIGHTING, HDR, EXR, PREVIEW = "lighting.json", "environment.hdr", "environment.exr", "preview.png"
RESULTS = {LIGHTING: outputs.JSON, HDR: outputs.HDR, EXR: outputs.EXR, PREVIEW: outputs.PREVIEW}

Source = dict[str, str]  # the input's "name", for people, and its "sha256", which identifies it


def source_of(name: str, contents: Iterable[bytes]) -> Source:
    digest = hashlib.sha256()
    for data in contents:
        digest.update(data)
    return {"name": name, "sha256": digest.hexdigest()}


def record(path: Path) -> dict[str, Any]:
    """A lighting.json or an export.json; empty if it is missing or is something else."""
    try:
        fields = json.loads(path.read_bytes())
    except OSError, ValueError:
        return {}
    return fields if isinstance(fields, dict) and isinstance(fields.get("source", {}), dict) else {}


def came_from(fields: Mapping[str, Any], source: Source) -> bool:
    return bool(fields.get("source", {}).get("sha256") == source["sha256"])


def signed(document: bytes, source: Source) -> bytes:
    return json.dumps(json.loads(document) | {"source": source}, indent=1).encode() + b"\n"


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """In order: the record comes first, so that a run that was cut short can be repeated."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).unlink(missing_ok=True)  # It may be a link to a file that is someone else's.
        (folder / name).write_bytes(data)


def write_estimate(folder: Path, source: Source, frame: Frame, estimate: Estimate, exr: bool) -> None:
    # An EXR from an earlier run must not be left to disagree with the rest.
    names = [name for name in RESULTS if name != EXR or exr or (folder / EXR).exists()]
    files = {name: outputs.OUTPUTS[RESULTS[name]](frame, estimate) for name in names}
    write(folder, files | {LIGHTING: signed(files[LIGHTING], source)})


def is_open_to(folder: Path, source: Source, frame: Frame) -> bool:
    """Whether an estimate there would replace nothing, or only the same input's."""
    if not any((folder / name).exists() for name in RESULTS):
        return folder.is_dir() or not folder.exists()
    fields = record(folder / LIGHTING)
    if "source" in fields:
        return came_from(fields, source)
    # Version 0.2.0 recorded no source, but its preview has the photo.
    return "sh" in fields and preview.shows(folder / PREVIEW, frame)


def _real(path: Path) -> Path:
    """Unlike Path's methods, os.path's raise nothing for a bad path, which must not stop the other inputs."""
    return Path(os.path.realpath(path))


def stem_of(path: Path) -> str:
    # Path.stem would keep the suffix of a name such as "...jpg".
    stem = _real(path).name if os.path.isdir(path) else path.name.rpartition(".")[0] or path.name  # noqa: PTH112
    return stem if stem.strip(".") else "photo"


def _folded(name: str) -> str:
    """Names that are equal in this form share a folder on some file system."""
    return unicodedata.normalize("NFC", name).casefold()


class Folders:
    """Gives each input of one run a folder: OUT/<name>, or else the first of <name>-2, <name>-3... that it may use."""

    def __init__(self, out: Path, inputs: Sequence[Path], overwrite: bool) -> None:
        self._out, self._overwrite = out, overwrite
        self._stems, self._used = {_folded(stem_of(path)) for path in inputs}, set[str]()
        self._inputs = set(map(_real, inputs))

    def claim(self, path: Path, source: Source, frame: Frame) -> Path:
        choices = self._choices(stem_of(path))
        folder = next(
            each for each in choices if is_open_to(each, source, frame) or (self._overwrite and each.is_dir())
        )
        self._used.add(_folded(folder.name))
        return folder

    def _choices(self, stem: str) -> Iterator[Path]:
        for number in count(1):
            name = stem if number == 1 else f"{stem}-{number}"
            if _folded(name) in self._used or (number > 1 and _folded(name) in self._stems):
                continue
            folder = _real(self._out / name)
            if self._inputs.isdisjoint([folder, *(folder / file for file in RESULTS)]):
                yield self._out / name
