"""Sessions from a rendered room's own views, with the light at the camera or at a probe."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from roomlight.services.maps import panorama
from roomlight.services.scene.semantics import group_shares
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.training.filming.dice import Dice
from roomlight.training.filming.spheres import directions, look_up, resized, turned
from roomlight.training.rooms.store import Room

SIZE = 32, 64  # of semantic groups, and of what a probe has seen


def groups(labels: Bytes | None) -> NDArray[np.int8]:
    """Each direction's semantic group, or -1."""
    if labels is None:
        return np.full(SIZE, -1, np.int8)
    step = len(labels) // SIZE[0]
    shares = group_shares(labels[step // 2 :: step, step // 2 :: step], SIZE[0])
    return np.where(shares.any(-1), shares.argmax(-1), -1).astype(np.int8)


@dataclass(frozen=True)
class Shot:
    """One session, in the room's own axes."""

    light: Floats  # (128, 256, 3)
    groups: NDArray[np.int8]
    reprojected: Floats
    images: Floats  # (V, h, w, 3)
    crops: Floats  # (V, 2): the shares of their width and height to keep; the first is negative to mirror
    tangents: Floats
    rotations: Floats  # in the session's axes
    offset: Floats  # likewise
    to_room: Floats  # (3, 3), from the session's axes


def _reprojected(room: Room, views: Sequence[int], crops: Floats, probe: Floats) -> Floats:
    """The directions from a probe in which the views' depth has points."""
    hit = np.zeros(SIZE[0] * SIZE[1], np.uint8)
    for view, (across, down) in zip(views, abs(crops), strict=True):
        depth = room.depths[view, ::2, ::2].astype(np.float32)
        rays = Lens.from_intrinsics("intrinsics", room.intrinsics[view] / 2, *depth.shape[::-1]).pixel_rays(
            *depth.shape
        )
        kept = (abs(rays[..., 0]) <= across * rays[..., 0].max()) & (abs(rays[..., 1]) <= down * rays[..., 1].max())
        points = (rays * depth[..., None])[kept & (depth > 0)] @ room.poses[view, :3, :3].T + room.poses[view, :3, 3]
        hit[sphere.pixel_index(points - probe, SIZE[0])] = 1
    return np.asarray(cv2.morphologyEx(hit.reshape(SIZE), cv2.MORPH_CLOSE, np.ones((5, 9), np.uint8)), np.float32)


def shoot(room: Room, count: int, aspect: float, at_probe: bool, rng: np.random.Generator) -> Shot:
    # Only a lone view can be a close-up, since each close-up has a position of its own.
    views = rng.permutation(len(room.images) - (count > 1) * len(room.close_up_panoramas))[:count].tolist()
    pose, mirror = room.poses[views[-1]], np.array([rng.choice([-1, 1]), 1, 1])
    to_room = sphere.rotation(poses.heading(pose)) * mirror
    whole = np.array(room.images.shape[2:0:-1]) / 2 / room.intrinsics[views, :2]
    tangents = (
        np.minimum(whole[:, :1], whole[:, 1:] * aspect) * rng.uniform(0.75, 1.2, (1, 1)).clip(max=1) / [1, aspect]
    )
    crops = tangents / whole * mirror[:2]
    light, offset = room.light_at_camera(views[-1]), np.zeros(3)
    reprojected: Floats = np.zeros(SIZE, np.float32)
    if at_probe:
        probe = rng.choice(np.flatnonzero(room.probe_views == views[-1]))
        light, offset = room.probe_panoramas[probe], (room.probes[probe] - pose[:3, 3]) @ to_room
        reprojected = _reprojected(room, views, crops, room.probes[probe])
    labels = room.panorama_labels if light is room.panorama else None
    radiance: Floats = light.astype(np.float32)
    if light is not room.panorama:  # These are speckled.
        radiance = panorama.resize(panorama.resize(radiance, 16), len(room.panorama))
    rotations = to_room.T @ room.poses[views, :3, :3] * mirror
    return Shot(radiance, groups(labels), reprojected, room.images[views], crops, tangents, rotations, offset, to_room)


def batched(shots: Sequence[Shot], across: Tensor, down: Tensor, dice: Dice) -> tuple[Tensor, ...]:
    """In the sessions' axes: light, groups, pixels at these image positions, tangents, rotations, offsets, seen."""
    light, labelled, reprojected, images, crops, tangents, rotations, offsets, to_room = (
        torch.from_numpy(np.stack([getattr(shot, field.name) for shot in shots])).to(dice.device).float()
        for field in fields(Shot)
    )
    rays = turned(to_room, directions(sphere.MAP_HEIGHT, dice.device))
    labelled, reprojected = (look_up(x[:, None], resized(rays, SIZE[0]), "nearest") for x in (labelled, reprojected))
    grid = torch.stack(torch.meshgrid(across, down, indexing="xy"), -1) * crops.reshape(-1, 1, 1, 2)
    pixels = functional.grid_sample(
        images.flatten(0, 1).movedim(-1, 1), grid, padding_mode="border", align_corners=False
    )
    pixels = pixels.unflatten(0, images.shape[:2])
    return look_up(light.movedim(-1, 1), rays), labelled, pixels, tangents, rotations, offsets, reprojected
