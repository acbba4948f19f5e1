"""Which frames a full session or room gives up. A frame's id says all that this needs."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from roomlight.shared.request import MAX_FRAMES

DEVICE_LENGTH = 8  # In a room, a frame's id starts with a hash of its device.
MEASURING = "_dark"  # the end of the id of a frame that was darkened to measure a light
BLACK = "_black"  # and of one that shows nothing
_SPARED_MEASURING = 12
_SPARED_DEVICES, _DEVICES_SHARE = 6, 24


def _devices_shares(ids: Sequence[str]) -> set[str]:
    """The newest frames of the devices that were last active, so that a busy one cannot push the others out."""
    newest_first = defaultdict(list)
    for id in reversed(ids):
        newest_first[id[:DEVICE_LENGTH]].append(id)
    devices = list(newest_first.values())[:_SPARED_DEVICES]
    return {id for own in devices for id in own[: _DEVICES_SHARE // len(devices)]}


def surplus(ids: Sequence[str], unused: Collection[str], *, shared: bool) -> list[str]:
    """The ids past MAX_FRAMES, from a list with the oldest first. `unused` were left out of the last estimate."""
    if len(ids) <= MAX_FRAMES:
        return []
    shares = _devices_shares(ids) if shared else set()
    measuring = [id for id in ids if id.endswith(MEASURING) and id not in unused][-_SPARED_MEASURING:]
    least_wanted_first = sorted(ids[:-1], key=lambda id: (not id.endswith(BLACK), id in shares, id in measuring))
    return least_wanted_first[: len(ids) - MAX_FRAMES]
