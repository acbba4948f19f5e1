"""What the models find in one view: its camera, its labels, and the surfaces that an object can stand on."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from roomlight.services import vanishing
from roomlight.services.messages import Glimpse, Impression
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.ade20k import Label
from roomlight.shared.capture.view import CAMERA_ANGLES, Source, View
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.results.lighting import FLOOR, TABLE_TOP, Camera

_SURFACES = np.zeros(256, np.uint8)
_SURFACES[[Label.FLOOR, Label.RUG]] = FLOOR
_SURFACES[[Label.TABLE, 33, 45, 64, 70, 73]] = TABLE_TOP  # also desk, counter, coffee table, countertop and island
_LEG = np.ones((5, 5), np.uint8)  # pixels of the mask; what is thinner is not a table's top
_MOST_ROLL, _MOST_PITCH = 44, 89  # degrees, within which an upright image stays upright


@dataclass(eq=False)
class Observed:
    """One view's findings. Each is made when it is first needed, and later surveys of the same view reuse it."""

    view: View  # with any camera angles that came from its pixels
    impression: Impression | None = None
    labelled: View | None = None  # the same, with labels


def _pitch_and_roll(rotation: Floats) -> tuple[float, float]:
    """The inverse of `sphere.rotation`."""
    right, up, back = rotation[1].tolist()  # the height of each of the camera's axes
    return math.degrees(math.atan2(-back, math.hypot(right, up))), math.degrees(math.atan2(-right, up))


def sharpened_camera(view: View, impression: Impression) -> tuple[float, float, float]:
    """The upright image's hfov, pitch and roll: the network's, sharpened by its lines round whatever was stated."""
    glimpse = Glimpse.of(view, impression.image)
    stated = glimpse.lens.hfov, *_pitch_and_roll(glimpse.rotation)
    unknown = [view.sources[name] == "default" for name in CAMERA_ANGLES]
    return vanishing.refined(impression.image, np.where(unknown, impression.camera, stated).tolist(), unknown)


def with_camera(view: View, found: tuple[float, float, float]) -> View:
    """With each angle that nobody stated taken from the upright image's hfov, pitch and roll."""
    hfov, pitch, roll = found
    missing = [name for name, source in view.sources.items() if source == "default"]
    turn, lens, pose = sphere.rotation(roll=90 * view.quarter_turns), view.lens, view.pose
    if "hfov" in missing:
        focal = Lens.from_hfov(hfov, 1).fx / (lens.fy if view.quarter_turns % 2 else lens.fx)
        lens = replace(lens, fx=lens.fx * focal, fy=lens.fy * focal)
    if "pitch" in missing or "roll" in missing:
        own_pitch, own_roll = _pitch_and_roll(view.rotation @ turn)
        pitch = float(np.clip(pitch, -_MOST_PITCH, _MOST_PITCH)) if "pitch" in missing else own_pitch
        roll = float(np.clip(roll, -_MOST_ROLL, _MOST_ROLL)) if "roll" in missing else own_roll
        pose = poses.transform(sphere.rotation(poses.heading(pose), pitch, roll) @ turn.T, view.position)
    # The caller's positions tilt with the camera, so that a probe stays where it was among the surfaces.
    tilt = np.eye(4) if view.depth is None else pose @ np.linalg.inv(view.pose)
    sources: dict[str, Source] = {**view.sources, **dict.fromkeys(missing, "pixels")}
    return replace(view, lens=lens, pose=pose, world_to_room=tilt @ view.world_to_room, sources=sources)


def camera_of(view: View) -> Camera:
    """A roll that the caller did not give is the upright image's, so that a later frame can be given it."""
    turns = 0 if view.sources["roll"] == "given" else view.quarter_turns
    angles = view.lens.hfov, *_pitch_and_roll(view.rotation @ sphere.rotation(roll=90 * turns))
    hfov, pitch, roll = (round(angle, 4) + 0.0 for angle in angles)
    return Camera(hfov, pitch, roll, dict(view.sources))


def surfaces_of(view: View, labels: Bytes) -> Bytes:
    """FLOOR, TABLE_TOP or 0, at half the size of the view's image."""
    size = max(1, view.image.shape[1] // 2), max(1, view.image.shape[0] // 2)
    mask = _SURFACES[np.asarray(cv2.resize(labels, size, interpolation=cv2.INTER_NEAREST_EXACT), np.uint8)]
    tables = (mask == TABLE_TOP).view(np.uint8)
    mask[tables > cv2.morphologyEx(tables, cv2.MORPH_OPEN, _LEG)] = 0
    return mask
