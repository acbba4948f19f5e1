"""Views as sessions and rooms store them. A frame is decoded and checked once, when it arrives.

A session holds each view as `pack_view` gives it, and a room holds those bytes in a `_Tagged` message. Version 1, from
0.2.0, has a frame message in place of the view; it is decoded when it is read, and stays as it is in Redis.
"""

from dataclasses import dataclass

import numpy as np
from pydantic import StrictBytes

from roomlight.deployments.schemas import FrameMessage, FramesMessage, Message, RoomFramesMessage
from roomlight.deployments.store import eviction
from roomlight.deployments.store.places import Item, Kind, digest
from roomlight.services.scene import sharing
from roomlight.services.scene.layer import is_black
from roomlight.shared import wire
from roomlight.shared.capture.packing import is_packed_view, pack_view, unpack_view
from roomlight.shared.capture.view import View

_DARK, _BRIGHT = 64, 128  # sRGB bytes; the first is two stops under mid grey


class _Tagged(Message):
    frame: StrictBytes
    tag: str


@dataclass(frozen=True)
class Stored:
    view: View
    tag: str = ""


def _role(view: View) -> str:
    """A frame that measures a light was darkened on purpose: it says so, or it is dark but for the light."""
    if is_black(view):
        return eviction.BLACK
    is_dark = np.median(view.image[::4, ::4]) < _DARK and view.image.max() > _BRIGHT
    return eviction.MEASURING if is_dark or view.exposure.ev <= -1 else ""


def items(message: FramesMessage) -> list[Item]:
    """A request's frames, with their ids."""
    if not isinstance(message, RoomFramesMessage):
        return [(digest(data := pack_view(view)) + _role(view), data) for view in message.views()]
    device, views = digest(message.device.encode())[: eviction.DEVICE_LENGTH], message.views(sharing.in_room)
    made = []
    for view in views:
        data, tag = pack_view(view), message.tag if view is views[-1] else ""
        made.append((device + digest(data)[len(device) :] + _role(view), wire.pack({"frame": data, "tag": tag})))
    return made


def read(kind: Kind, data: bytes) -> Stored:
    """Only version 1 can raise InputError, because 0.2.0 stored some frames that it could not read."""
    entry = _Tagged.read(data) if kind == "room" else _Tagged(frame=data, tag="")
    if is_packed_view(entry.frame):
        return Stored(unpack_view(entry.frame), entry.tag)
    return Stored(FrameMessage.read(entry.frame).frame().view(), entry.tag)
