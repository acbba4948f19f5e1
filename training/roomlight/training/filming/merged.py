"""Filmed sessions as the pipeline's own scene merges them, with all its errors of tone curve and exposure.

What a clipped pixel hides depends on how those were undone, so the intensity network learns from nothing less.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from roomlight.services.compact.inference.layout import SEMANTICS
from roomlight.services.compact.inference.stitched import channels
from roomlight.services.lighting.expected import COMPLETION_HEIGHT, INTENSITY_HEIGHT
from roomlight.services.scene.stitching import Scene
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.sensors import Exposure
from roomlight.shared.capture.view import View
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import LUMA
from roomlight.training.data.corpus import Source
from roomlight.training.filming.spheres import resized
from roomlight.training.filming.studio import Sessions, Studio

SHOOTS, _SESSIONS = 500, 6  # and in each of them
_VIEWS = {8: 0.15, 13: 0.3, 22: 0.55}  # in a session, and their chances
_STATED = 0.75  # of phones state their exposures
_POSE_ERROR = 0.6  # degrees round each axis


class Merged(NamedTuple):
    stitched: Tensor  # `layout`'s channels before SEMANTICS, INTENSITY_HEIGHT high
    truth: Tensor  # (3, COMPLETION_HEIGHT, 2 * COMPLETION_HEIGHT)


def _views(sessions: Sessions, index: int, rng: np.random.Generator) -> list[View]:
    photos = (255 * sessions.photos[index]).round().byte().movedim(1, -1).contiguous().cpu().numpy()
    tangents, turns, gains = (x[index].cpu().numpy() for x in (sessions.tangents, sessions.rotations, sessions.gains))
    stops = np.log2(gains[..., 0, 0] @ LUMA) * (rng.random() < _STATED)
    return [
        View(
            photo,
            Lens(*(0.5 / tangent).tolist()),
            poses.transform(turn @ sphere.rotation(*rng.normal(0, _POSE_ERROR, 3))),
            exposure=Exposure(float(np.clip(ev, -30, 30))),
        )
        for photo, tangent, turn, ev in zip(photos, tangents, turns, stops, strict=True)
    ]


def _stages(sessions: Sessions, index: int, rng: np.random.Generator) -> Iterator[Floats]:
    """The panorama after a few views, after all the ordinary ones, and after some and all of the darker ones."""
    (*views, newest), darker = _views(sessions, index, rng), sessions.darker[index, :-1].tolist()
    ordinary, dark = ([view for view, own in zip(views, darker, strict=True) if own == kind] for kind in (0, 1))
    few = ordinary[len(ordinary) - int(rng.choice([0, 0, 1, 3, 6])) :]
    scene = None
    for older in [few, ordinary, *([ordinary + dark[::2], ordinary + dark] if dark else [])]:
        scene = Scene([*older, newest], earlier=scene)
        if scene.kept[scene.ordinary[-1]] == len(older):  # Otherwise it is not in the truth's exposure.
            yield channels([scene.stitch(None).reduced(INTENSITY_HEIGHT)])[0, : SEMANTICS.start]


class Shoots:
    """Each is filmed when it is first drawn, and depends only on its number."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.studio = Studio(sources, hdr_only=True)
        self._filmed: dict[int, list[Merged]] = {}

    def draw(self, rng: np.random.Generator) -> Merged:
        while True:
            if (number := int(rng.integers(SHOOTS))) not in self._filmed:
                self._filmed[number] = self.film(number)
            if examples := self._filmed[number]:
                return examples[rng.integers(len(examples))]

    def film(self, number: int) -> list[Merged]:
        rng = np.random.default_rng([number, 1])
        rendered = bool(rng.random() < self.studio.rendered_share)
        views = 4 if rendered else int(rng.choice(list(_VIEWS), p=list(_VIEWS.values())))
        sessions = self.studio.film(_SESSIONS, views, rendered, rng)
        return [
            Merged(torch.tensor(stitched.clip(max=6e4), device=truth.device).half(), truth)
            for index, truth in enumerate(resized(sessions.truth, COMPLETION_HEIGHT))
            for stitched in _stages(sessions, index, rng)
        ]
