"""A view as versioned bytes, for a store. They are the server's own, so they are not checked as a request is."""

from compression import zstd
from dataclasses import astuple
from typing import Any

import msgpack
import numpy as np
from numpy.typing import NDArray

from roomlight.shared.capture.sensors import Exposure, Reading
from roomlight.shared.capture.view import View
from roomlight.shared.errors import RoomlightError
from roomlight.shared.maths.camera import Lens

VERSION = 2  # Version 1 was a frame message, as wire.frame_message gives.
_ARRAY = 1  # the msgpack extension type


def pack_view(view: View) -> bytes:
    """Lossless."""
    reading = view.reading and astuple(view.reading)
    parts = {"lens": astuple(view.lens), "exposure": astuple(view.exposure), "reading": reading}
    return msgpack.packb({"version": VERSION, **vars(view), **parts, "sources": dict(view.sources)}, default=_packed)


def is_packed_view(data: bytes) -> bool:
    """False for a frame message, which is what 0.2.0 stored. Both start with their version."""
    return not data.startswith(msgpack.packb("version") + msgpack.packb(1), 3 if data[0] == 0xDE else 1)


def unpack_view(data: bytes) -> View:
    fields = msgpack.unpackb(data, use_list=False, ext_hook=_unpacked)
    if (version := fields.pop("version")) != VERSION:
        raise RoomlightError(f"a stored view has version {version}, and this release reads version {VERSION}")
    reading = fields["reading"] and Reading(*fields["reading"])
    parts = {"lens": Lens(*fields["lens"]), "exposure": Exposure(*fields["exposure"]), "reading": reading}
    return View(**fields | parts)


def _packed(array: NDArray[Any] | np.generic) -> Any:
    """Each row's bytes less those of the row above, as in a PNG, and compressed."""
    if isinstance(array, np.generic):
        return array.item()
    rows = np.ascontiguousarray(array).reshape(len(array), -1).view(np.uint8)
    data = zstd.compress(np.diff(rows, axis=0, prepend=np.uint8(0)).tobytes(), level=1)
    return msgpack.ExtType(_ARRAY, msgpack.packb((array.dtype.str, array.shape, data)))


def _unpacked(_code: int, packed: bytes) -> NDArray[Any]:
    dtype, shape, data = msgpack.unpackb(packed)
    differences = np.frombuffer(zstd.decompress(data), np.uint8).reshape(shape[0], -1)
    return differences.cumsum(0, np.uint8).view(dtype).reshape(shape)
