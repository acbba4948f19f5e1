"""A video of a turn, or overlapping photos, as posed frames. It all happens in memory."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

import numpy as np

from roomlight.services.sweeps.matching import features
from roomlight.services.sweeps.registration import levelled, register
from roomlight.services.sweeps.video import MAX_VIDEO_BYTES, is_video, key_frames
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.view import Source
from roomlight.shared.errors import InputError, TooLargeError
from roomlight.shared.maths import poses
from roomlight.shared.request import MAX_FRAMES
from roomlight.shared.results.lighting import Estimate

__all__ = [
    "MAX_PHOTOS",
    "MAX_VIDEO_BYTES",
    "Sweep",
    "check_photo_count",
    "frames_of",
    "frames_of_photos",
    "frames_of_video",
    "is_video",
    "only_hfov",
]

MAX_PHOTOS = 64
_STILL = 10  # degrees; a camera that turns less shows no axis to level it by
_APART = "it shares too little detail with the rest"


@dataclass(frozen=True)
class Sweep:
    frames: list[Frame]  # The last one sets the result's exposure and heading.
    left_out: tuple[str, ...] = ()  # each with its cause
    sources: dict[str, Source] | None = None  # of the camera's angles, where registration found them

    def described(self, estimate: Estimate) -> Estimate:
        """The frames' estimate, with what only the sweep knows."""
        camera = estimate.camera and replace(estimate.camera, sources=self.sources or estimate.camera.sources)
        return replace(estimate, camera=camera, left_out=self.left_out + estimate.left_out)


def frames_of(files: Sequence[tuple[str, bytes]], **fields: Any) -> Sweep:
    """One photo, panorama or video, or several photos, by name. `fields` are a Frame's."""
    check_photo_count(len(files))
    if len(files) == 1 and not is_video(files[0][1]):
        return Sweep(Frame.decode_all(files[0][1], **fields))
    hfov = only_hfov(fields)
    return frames_of_video(files[0][1], hfov=hfov) if len(files) == 1 else frames_of_photos(files, hfov=hfov)


def only_hfov(fields: dict[str, Any]) -> float | None:
    """Refuse the fields that describe a single frame."""
    allowed: dict[str, Any] = {"convention": "opengl", "rotation": 0, "exposure": 0, "hfov": fields.get("hfov")}
    given = [name for name, x in fields.items() if x is not None and not np.array_equal(x, allowed.get(name, []))]
    if given:
        raise InputError(f"a video or a set of photos takes only hfov, not {', '.join(given)}")
    return fields.get("hfov")


def frames_of_video(data: bytes, *, hfov: float | None = None) -> Sweep:
    """`hfov` is across the upright picture. By default it is found too."""
    frames, unread = key_frames(data, hfov)
    placed, sources = _placed(list(frames.values()), hfov)
    if len(placed) < min(2, len(frames) - 1):
        raise InputError("the video shows too little detail to follow; turn more slowly, with more of the room in view")
    if np.ptp([frame.camera_to_room[:3, 2] for frame in placed.values()], 0).max() < math.radians(_STILL):
        used_frames, sources = [list(frames.values())[max(placed)]], None
    else:
        used_frames = [placed[index] for index in _spread(placed)]
    left_out = []
    for used, run in groupby(enumerate(frames), lambda each: each[0] in placed):
        times = [time for _, time in run]
        if not used:
            left_out.append(f"the video from {times[0]:.1f} to {times[-1]:.1f} s: {_APART}")
    return Sweep(used_frames, (*left_out, *unread), sources)


def frames_of_photos(photos: Iterable[tuple[str, bytes]], *, hfov: float | None = None) -> Sweep:
    """From names and bytes, in any order. Each file is let go once it is decoded."""
    names, frames, left_out = [], [], []
    for count, (name, data) in enumerate(photos, 1):
        check_photo_count(count)
        try:
            frames.append(Frame.decode(data, hfov=hfov))
            names.append(name)
        except InputError as error:
            left_out.append(f"{name}: {error}")
    if not frames:
        raise InputError("there is no photo to use" + (f" ({left_out[0]})" if left_out else ""))
    placed, sources = _placed(frames, hfov)
    if len(placed) < min(2, len(frames)):
        raise InputError("no two of the photos overlap; let each share a third of the next, or estimate each by itself")
    used = _spread(placed)
    spare = f"the {MAX_FRAMES} photos that are used cover its view"
    left_out += [f"{name}: {spare if n in placed else _APART}" for n, name in enumerate(names) if n not in used]
    return Sweep([placed[index] for index in used], tuple(left_out), sources)


def check_photo_count(count: int) -> None:
    if count > MAX_PHOTOS:
        raise TooLargeError(f"a set takes at most {MAX_PHOTOS} photos")


def _placed(frames: Sequence[Frame], hfov: float | None) -> tuple[dict[int, Frame], dict[str, Source] | None]:
    """The frames that could be registered, by index and with their poses; and where the camera's angles came from."""
    views = [frame.view() for frame in frames]
    stated = all(view.sources["hfov"] != "default" for view in views)
    found = register([features(view.image, view.lens) for view in views], lens_stated=stated)
    indices, rotations = list(found.rotations), np.array(list(found.rotations.values()))
    if len(indices) == 1:
        return {indices[0]: frames[indices[0]]}, None
    # A pose's second row is the vertical in the camera's axes.
    ups = [views[index].rotation[1] if views[index].sources["pitch"] == "metadata" else None for index in indices]
    placed = {}
    for index, rotation in zip(indices, levelled(rotations, ups), strict=True):
        refined = 2 * math.degrees(math.atan(0.5 / (views[index].lens.fx * found.zoom)))
        placed[index] = replace(frames[index], hfov=hfov or refined, pose=poses.transform(rotation))
    level: Source = "pixels" if all(up is None for up in ups) else "metadata"
    return placed, {"hfov": "given" if hfov else "pixels", "pitch": level, "roll": level}


def _spread(frames: dict[int, Frame]) -> list[int]:
    """The indices of as many frames as a request takes: the last, then each time the one farthest from those."""
    indices, axes = list(frames), np.array([frame.camera_to_room[:3, 2] for frame in frames.values()])
    chosen = [len(indices) - 1]
    while len(chosen) < min(MAX_FRAMES, len(indices)):
        nearness = (axes @ axes[chosen].T).max(1)
        nearness[chosen] = np.inf
        chosen.append(int(nearness.argmin()))
    return [indices[n] for n in sorted(chosen)]
