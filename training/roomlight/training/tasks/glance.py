"""Training the glance network on frozen features of photos, cut from panoramas or rendered."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from roomlight.services.compact.inference.glance import reference_of
from roomlight.services.compact.networks.encoder import Encoder
from roomlight.services.compact.networks.glance import FEATURES, HEIGHT, GlanceNetwork, describe
from roomlight.services.compact.weight_files import Weights
from roomlight.services.maps import panorama
from roomlight.services.messages import Glimpse
from roomlight.services.runtime.tensors import to_images
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.ade20k import Label
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import to_bytes
from roomlight.training.data import augment
from roomlight.training.data.corpus import Corpus, Panorama, Source
from roomlight.training.loop import Task
from roomlight.training.rooms.store import Room, load_room
from roomlight.training.tasks.shading import expectation_error, expectation_targets

GROUP = 32  # photos, which are encoded together when first drawn, and then kept
GROUPS, GROUPS_IN_BATCH = 480, 4
_MOVABLE = (Label.CHAIR, Label.TABLE, Label.SOFA, Label.CUSHION, Label.PLANT, Label.BOX)
_FEATURE_NOISE = 1.0  # of their spread; there are few real places to learn from


def _cut(source: Panorama, rng: np.random.Generator) -> tuple[Floats, Lens, Floats, Floats]:
    """A panorama, and the lens, rotation and pixels of a photo that looks towards its centre column."""
    radiance = panorama.look_up(source.radiance, augment.warp(len(source.radiance), rng))
    lens, pitch = augment.random_lens(rng), rng.normal(0, 2) if rng.random() < 0.55 else rng.normal(-22, 22)
    rotation, shape = sphere.rotation(0, pitch, rng.normal(0, 3)), (lens.fy / lens.fx) ** 0.5
    rays = lens.pixel_rays(round(120 / shape), round(120 * shape)) @ rotation.T
    return radiance, lens, rotation, panorama.look_up(radiance, rays)


def _rendered(room: Room, rng: np.random.Generator) -> tuple[Floats, Lens, Floats, Floats]:
    """The same, from a room's own views, which are sharper than its panorama."""
    view = int(rng.integers(len(room.images)))
    yaw, pixels = poses.heading(room.poses[view]), room.images[view].astype(np.float32)
    radiance = np.roll(
        room.panorama.astype(np.float32), -poses.heading_columns(room.poses[view], len(room.panorama)), 1
    )
    lens = Lens.from_intrinsics("intrinsics", room.intrinsics[view], *pixels.shape[1::-1])
    rotation = sphere.rotation(-yaw) @ room.poses[view, :3, :3]
    if rng.random() < 0.5:
        return radiance, lens, rotation, pixels
    return radiance[:, ::-1], lens, rotation * np.outer([-1, 1, 1], [-1, 1, 1]), pixels[:, ::-1]


def _furnished(glimpse: Glimpse, rooms: Sequence[Room], rng: np.random.Generator) -> Glimpse:
    """With some room's furniture pasted in front. Outdoor panoramas have none, but patios do."""
    room = rooms[int(rng.integers(len(rooms)))]
    masks = np.isin(room.labels, _MOVABLE).astype(np.float32)
    view, (height, width, _) = abs(masks.mean((1, 2)) - 0.2).argmin(), glimpse.image.shape
    pixels, mask = (panorama.shrink(each[view].astype(np.float32), width, height) for each in (room.images, masks))
    pixels *= (reference_of(glimpse) / pixels.clip(max=1).mean((0, 1))).clip(max=20)
    return replace(glimpse, image=np.where(mask[..., None] > 0.5, to_bytes(pixels), glimpse.image))


def _example(source: Panorama, rooms: Mapping[Path, Room], rng: np.random.Generator) -> tuple[Glimpse, list[Floats]]:
    radiance, lens, rotation, pixels = _rendered(rooms[source.path], rng) if source.path in rooms else _cut(source, rng)
    radiance, seen = panorama.resize(np.ascontiguousarray(radiance), 128), augment.view_mask(64, lens, rotation)
    camera = augment.random_camera(radiance[::2, ::2], seen, source.is_hdr, rng)
    glimpse = Glimpse(to_bytes(pixels @ camera), lens, rotation)
    targets = expectation_targets((radiance @ camera).clip(0, 6e4), reference_of(glimpse), HEIGHT)
    return glimpse, [panorama.resize(seen.astype(np.float32), HEIGHT), *targets]


def task(sources: Sequence[Source]) -> Task:
    corpus, encoder = Corpus(sources, height=sphere.MAP_HEIGHT), Weights().load("encoder", Encoder()).train()
    rooms = {each.path: load_room(each.path) for each in corpus.panoramas if each.labels is not None}

    @cache
    def group(index: int) -> list[Tensor]:
        rng = np.random.default_rng(index)
        examples = [(source, *_example(source, rooms, rng)) for source in (corpus.draw(rng) for _ in range(GROUP))]
        drawn, glimpses, maps = zip(*sorted(examples, key=lambda example: example[1].image.shape), strict=True)
        if rooms and index % 4 == 0:
            pairs = zip(drawn, glimpses, strict=True)
            glimpses = tuple(g if s.path in rooms else _furnished(g, list(rooms.values()), rng) for s, g in pairs)
        description = torch.cat(
            [describe(encoder, list(same)) for _, same in groupby(glimpses, lambda g: g.image.shape)]
        )
        flags = description.new_tensor([[source.is_hdr, source.is_outdoors] for source in drawn])
        return [description, flags, *(to_images(each, description.device) for each in zip(*maps, strict=True))]

    def loss(network: GlanceNetwork, rng: np.random.Generator) -> Tensor:
        groups = map(group, rng.integers(GROUPS, size=GROUPS_IN_BATCH).tolist())
        description, flags, seen, shade, radiance = map(torch.cat, zip(*groups, strict=True))
        noise = description.new_tensor(rng.standard_normal((len(description), FEATURES), np.float32))
        surfaces, highlights, outdoors = network(description, _FEATURE_NOISE * noise)
        light = expectation_error(surfaces, highlights, seen, shade, radiance, flags[:, 0])
        balance = 1 + 3 * flags[:, 1]  # Few examples are outdoors.
        return light + 0.2 * (balance * (outdoors - 2 * flags[:, 1] + 1).square()).mean()

    return Task(GlanceNetwork, loss, steps=1200, rate=2e-3, weight_decay=0.1)
