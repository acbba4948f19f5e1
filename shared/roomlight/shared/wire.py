"""The versioned msgpack messages of the session API. docs/http.md describes them."""

import zlib
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import msgpack
import numpy as np
from numpy.typing import NDArray

from roomlight.shared import parallel
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.ade20k import checked_labels
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import InputError
from roomlight.shared.maths import poses
from roomlight.shared.photos.metadata import Metadata
from roomlight.shared.request import Probe, Request, Tap
from roomlight.shared.results.lighting import Camera, Candidate, Estimate, Light, NextView, Shading
from roomlight.shared.results.map_codec import PackedMap, decode_mask, encode_mask

VERSION = 1
MEDIA_TYPE = "application/msgpack"

_LONGEST_LIST = 64

Message = dict[str, Any]


def pack(message: Message) -> bytes:
    return msgpack.packb({"version": VERSION, **message}, default=lambda value: value.tolist())


def unpack(data: bytes) -> Message:
    count = _Counter()
    try:
        # No message has long lists, and a byte on the wire could otherwise become a whole Python object.
        message = msgpack.unpackb(data, max_array_len=_LONGEST_LIST, max_map_len=64, object_hook=count, list_hook=count)
    except ValueError as error:
        raise InputError(f"the body is not a whole msgpack message within the limits ({error})") from error
    if not isinstance(message, dict):
        raise InputError("the body must be a msgpack map")
    if (version := message.pop("version", None)) != VERSION:
        raise InputError(f"the message's version must be {VERSION}, not {str(version)[:20]}")
    return message


class _Counter:
    """A msgpack hook that stops a message with absurdly many maps and lists."""

    left = 20_000

    def __call__(self, value: Any) -> Any:
        self.left -= 1
        if self.left < 0:
            raise ValueError("too many maps and lists")
        return value


def _grid(array: NDArray[Any]) -> Message:
    return {"width": array.shape[1], "height": array.shape[0], "data": array.tobytes()}


def frame_message(frame: Frame) -> Message:
    """The frame with small pixels and aligned depth. Decoding it gives the same view as the frame itself."""
    view = frame.view()
    message = {
        "image": {"format": "rgb", **_grid(view.image)},
        "resolution": frame.size,
        "hfov": frame.hfov,
        "intrinsics": None if frame.intrinsics is None else np.ravel(frame.intrinsics),
        "pitch": frame.pitch,
        "roll": frame.roll,
        "metadata": None if frame.metadata == Metadata() else asdict(frame.metadata),
        "convention": frame.convention,
        "matrix_order": "row",
        "rotation": frame.rotation,
        "depth": None if view.depth is None else {"format": "float16", **_grid(view.depth.astype("<f2"))},
        "labels": None if view.labels is None else _grid(view.labels),
        "gain": None if view.gain is None else _gain_message(view.gain, view.gain_top),
        "exposure": asdict(view.exposure),
        "ambient": frame.ambient and asdict(frame.ambient),
        "timestamp": frame.timestamp,
        "tracking": frame.tracking,
    }
    for name in "pose", "anchor", "projection":
        if (value := getattr(frame, name)) is not None:
            message[name] = poses.matrix(name, value, 4, frame.order).ravel()
    return {name: value for name, value in message.items() if value is not None}


def _gain_message(stops: Floats, top: float | None) -> Message:
    return _grid(stops.astype("<f2")) | {"channels": stops.shape[2], "top": top}


def _probe_message(probe: Probe) -> Message:
    if isinstance(probe, Tap):
        return {"pixel": (float(probe.x), float(probe.y))}
    return {} if probe is None else {"position": np.asarray(probe, float)}


def request_message(request: Request) -> Message:
    labels = request.semantic_map
    options = {"setting": request.setting, "max_tint": request.max_tint, "surfaces": bool(request.surfaces) or None}
    return {
        "probes": list(map(_probe_message, request.probes)),
        "seed": request.seed,
        "candidates": request.candidates,
        "segment": bool(request.segment),
        "semantic_map": None if labels is None else _grid(checked_labels("semantic_map", labels)),
    } | {name: value for name, value in options.items() if value is not None}


def _estimate_message(estimate: Estimate) -> Message:
    """The estimate's JSON form, with its maps and mask."""
    message = estimate.to_json()
    maps = parallel.each(Candidate.packed_map, estimate.candidates)
    for fields, packed in zip(message["candidates"], maps, strict=True):
        fields["environment"] = packed.message
    if len(causes := message["left_out"]) > _LONGEST_LIST:
        causes[_LONGEST_LIST - 1 :] = [f"and {len(causes) - _LONGEST_LIST + 1} more"]
    return message | {
        "seen": None if estimate.seen is None else encode_mask(estimate.seen),
        "surfaces": None if estimate.surfaces is None else _deflated_grid(estimate.surfaces),
    }


def _deflated_grid(mask: Bytes) -> Message:
    return _grid(mask) | {"data": zlib.compress(mask.tobytes())}


def _inflated_grid(grid: Message) -> Bytes:
    return np.frombuffer(zlib.decompress(grid["data"]), np.uint8).reshape(grid["height"], grid["width"])


def pack_estimates(estimates: Sequence[Estimate], **fields: Any) -> bytes:
    return pack({"estimates": list(map(_estimate_message, estimates)), **fields})


def estimates_from(message: Message) -> list[Estimate]:
    return list(map(_estimate_from, message["estimates"]))


def shading_from(message: Message) -> Shading:
    lights = (
        Light(tuple(m["direction"]), tuple(m["colour"]), m["intensity"], m["angular_size"], m["confidence"])
        for m in message["lights"]
    )
    return Shading(np.array(message["sh"], np.float32), tuple(lights))


def _estimate_from(message: Message) -> Estimate:
    camera, view, surfaces = map(message.get, ("camera", "next_view", "surfaces"))
    return Estimate(
        **vars(shading_from(message)),
        position=tuple(message["position"]),
        positional=message["positional"],
        candidates=tuple(
            Candidate(**vars(shading_from(each)), environment=PackedMap(each["environment"]))
            for each in message["candidates"]
        ),
        seen=message["seen"] and decode_mask(message["seen"]),
        camera=camera and Camera(camera["hfov"], camera["pitch"], camera["roll"], camera["sources"]),
        outdoors=message.get("outdoors"),
        next_view=view and NextView(tuple(view["direction"]), view["ev"]),
        measured_share=message.get("measured_share"),
        surfaces=surfaces and _inflated_grid(surfaces),
        left_out=tuple(message.get("left_out", ())),
    )
