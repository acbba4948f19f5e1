"""Poses in the conventions of AR devices, and their conversion to ours (see sphere and camera)."""

from typing import Any, Literal, get_args

import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.checks import numbers
from roomlight.shared.errors import InputError
from roomlight.shared.maths import sphere

Convention = Literal["opengl", "arkit", "arcore", "webxr", "unity", "opencv"]
MatrixOrder = Literal["row", "column"]
CONVENTIONS: tuple[Convention, ...] = get_args(Convention)

_MIRROR_Z = np.diag([1.0, 1, -1, 1])
_CAMERA_AXES = {"unity": _MIRROR_Z, "opencv": np.diag([1.0, -1, -1, 1])}
_TOLERANCE = 0.02


def matrix(field: str, value: Any, size: int, order: MatrixOrder) -> Floats:
    """A square matrix, from rows or from a flat list in the given order."""
    array = numbers(field, value, (size, size), (size * size,))
    return array if array.ndim == 2 else array.reshape(size, size, order="C" if order == "row" else "F")


def rigid(field: str, value: Any, order: MatrixOrder) -> Floats:
    """A 4×4 transform, refused unless it is a rotation and a translation."""
    pose = matrix(field, value, 4, order)
    if abs(pose[3] - [0, 0, 0, 1]).max() > 1e-3:
        transposed = abs(pose[:, 3] - [0, 0, 0, 1]).max() <= 1e-3
        hint = "it looks transposed; check matrix_order" if transposed else "its last row must be 0, 0, 0, 1"
        raise InputError(f"{field} is not rigid: {hint}")
    rotation = pose[:3, :3]
    if abs(rotation.T @ rotation - np.eye(3)).max() > _TOLERANCE:
        raise InputError(f"{field} is not rigid: its rotation has scale or shear")
    if np.linalg.det(rotation) < 0:
        raise InputError(f"{field} is not rigid: it is a reflection; name the convention instead of flipping an axis")
    if abs(pose[:3, 3]).max() > 1e4:
        raise InputError(f"{field} is more than 10 km from the origin; positions are in metres")
    return pose


def transform(rotation: Floats, position: Floats | tuple[float, float, float] = (0, 0, 0)) -> Floats:
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = rotation, position
    return pose


def world_to_room(convention: Convention, anchor: Floats | None) -> Floats:
    """From the device's world to the room, whose origin and heading are the anchor's and whose +Y stays up."""
    handedness = _MIRROR_Z if convention == "unity" else np.eye(4)
    if anchor is None:
        return handedness
    anchor = handedness @ anchor @ handedness
    # The turn about +Y that is nearest to the anchor's rotation.
    yaw = np.degrees(np.arctan2(anchor[2, 0] - anchor[0, 2], anchor[0, 0] + anchor[2, 2]))
    return np.linalg.inv(transform(sphere.rotation(yaw), anchor[:3, 3])) @ handedness


def camera_axes(convention: Convention) -> Floats:
    """From our camera's axes to the convention's."""
    return _CAMERA_AXES.get(convention, np.eye(4))


def heading(pose: Floats) -> float:
    """The yaw, in degrees, of the direction that a camera looks in."""
    return float(np.degrees(np.arctan2(-pose[0, 2], pose[2, 2])))


def heading_columns(pose: Floats, height: int) -> int:
    """How many columns to the right of a panorama's centre a camera looks."""
    return round(heading(pose) / 180 * height)
