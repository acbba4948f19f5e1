"""Places as a simple phone would capture them: cropped, exposed, clipped to 8 bits, and with faulty depth."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from roomlight.services.scene.survey import Survey
from roomlight.shared.arrays import Bytes, Floats, Mask
from roomlight.shared.capture.ade20k import Label
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import InputError
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens, margin
from roomlight.shared.maths.colour import LUMA, to_bytes
from roomlight.training.rooms.store import Room, Split, load_room, room_paths

_NO_RETURN = (Label.WINDOW, Label.MIRROR, Label.TELEVISION)


def load_rooms(folders: Sequence[Path], split: Split) -> list[Room]:
    rooms = [load_room(path) for folder in folders for path in room_paths(folder, split)]
    if not rooms:
        raise InputError(f"no {split} rooms in {', '.join(map(str, folders))}; make some with roomlight render-rooms")
    return rooms


def view_mask(height: int, lens: Lens, rotation: Floats) -> Mask:
    return margin(*lens.project(sphere.directions(height) @ rotation.astype(np.float32))) > 0


def _random_tint(mean: Floats, rng: np.random.Generator) -> Floats:
    """Partial white balance on a mean colour, then a random colour temperature."""
    balance = ((mean @ LUMA + 1e-9) / (mean + 1e-9)).clip(0.25, 4) ** max(0, rng.uniform(-0.5, 0.7))
    warmth = rng.normal(0, 0.5 if rng.random() < 0.1 else 0.12)
    return (balance * np.exp([warmth, rng.normal(0, 0.03), -warmth])).astype(np.float32)


def auto_exposure(luminance: Floats) -> float:
    """The gain that puts metered pixels at middle grey, paying little heed to lamps and windows."""
    return 0.18 / max(float(np.minimum(luminance, 8 * np.median(luminance)).mean()), 1e-6)


def _smooth_noise(shape: tuple[int, ...], cells: int, rng: np.random.Generator) -> Floats:
    coarse = rng.standard_normal((cells, cells), np.float32)
    return np.asarray(cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC), np.float32)


def phone_depth(depth: Floats, labels: Bytes, rng: np.random.Generator) -> Floats:
    """Low resolution, noise, warping, holes, no return from glass, and a short range."""
    step = rng.choice([1, 3])
    metres, labels = depth[step // 2 :: step, step // 2 :: step].astype(np.float32), labels[::step, ::step]
    lost = metres > max(rng.uniform(3, 10), float(np.percentile(metres[::4, ::4], 30)))
    lost |= _smooth_noise(metres.shape, 10, rng) > rng.uniform(0.9, 2.8)
    if rng.random() < 0.7:
        lost |= np.isin(labels, _NO_RETURN)
    metres *= 1 + rng.uniform(0, 0.012) * rng.standard_normal(metres.shape, np.float32)
    metres *= 1 + rng.uniform(0, 0.015) * _smooth_noise(metres.shape, 5, rng)
    return np.where(lost, 0, metres)


@dataclass(frozen=True)
class Capture:
    """Frames of a room in one exposure, which was set for the last."""

    room: Room
    frames: list[Frame]
    gain: Floats  # RGB factors from the room's radiance to the frames'

    def truth(self, probe: int) -> Floats:
        return self.room.probe_panoramas[probe].astype(np.float32) * self.gain

    def survey(self) -> Survey:
        return Survey([frame.view() for frame in self.frames])


def capture(room: Room, views: Sequence[int], rng: np.random.Generator, *, augment: bool = False) -> Capture:
    """`augment` varies the exposure and white balance, and crops some captures to portrait."""
    metered = room.images[views[-1], ::4, ::4].astype(np.float32).reshape(-1, 3)
    gain = np.full(3, auto_exposure(metered @ LUMA), np.float32)
    crop = 0
    if augment:
        gain *= _random_tint(metered.mean(0), rng) * np.float32(2 ** rng.normal(-0.2, 0.7))
        crop = 3 * int(rng.choice([0, 0, 6, 14]))
    columns, frames = slice(crop, room.images.shape[2] - crop), []
    for view in views:
        frame = Frame(
            to_bytes(room.images[view, :, columns].astype(np.float32) * gain),
            intrinsics=room.intrinsics[view] - [0, 0, crop, 0],
            pose=room.poses[view],
            depth=phone_depth(room.depths[view, :, columns], room.labels[view, :, columns], rng),
        )
        frames.append(frame)
    return Capture(room, frames, gain)


def random_capture(rooms: Sequence[Room], rng: np.random.Generator) -> tuple[Capture, list[int]]:
    """A training capture, and its probes: those that its last view shows, and one from anywhere in the room."""
    room = rooms[int(rng.integers(len(rooms)))]
    count = 1 if rng.random() < 0.8 else rng.integers(2, len(room.images) + 1)
    views = rng.permutation(len(room.images))[:count].tolist()
    probes = [*np.flatnonzero(room.probe_views == views[-1]), rng.choice(np.flatnonzero(room.probe_views != views[-1]))]
    return capture(room, views, rng, augment=True), list(map(int, probes))
