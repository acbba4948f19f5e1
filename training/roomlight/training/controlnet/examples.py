"""CleAR's training examples: its masks, its turns and its changes of light."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import cv2
import numpy as np

from roomlight.services.controlnet import conditions
from roomlight.services.controlnet.conditions import Painting
from roomlight.services.controlnet.options import Control
from roomlight.services.maps import panorama
from roomlight.services.runtime.batching import Model
from roomlight.services.scene.stitched import Stitched
from roomlight.shared.arrays import Bytes, Floats, Mask
from roomlight.shared.capture.ade20k import UNLABELLED
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import LUMA, to_bytes
from roomlight.training.controlnet.labels import label_panorama
from roomlight.training.data.capture import auto_exposure, view_mask
from roomlight.training.data.corpus import Source, load_panorama, weighted_paths
from roomlight.training.rooms.store import Split

_IN_MEMORY = 1500  # panoramas, which is 2.4 GB; any others are read when they are drawn
_WHOLE_ROOM_LABELS = 0.3  # of the semantic examples; the rest have labels only where seen


@dataclass(frozen=True)
class Lesson:
    """What a ControlNet is given, and the picture that it should lead to."""

    prompt: str
    condition: Bytes
    target: Bytes
    seen: Mask  # the target's pixels that the inpainting model is given


def random_mask(height: int, rng: np.random.Generator) -> Mask:
    """One to five views of 60° to 120°. As in a request, one looks towards the centre column."""
    yaws = [0, *rng.uniform(0, 360, rng.integers(5))]
    lenses = [Lens.from_hfov(rng.uniform(60, 120), rng.choice([4 / 3, 3 / 4])) for _ in yaws]
    rotations = [sphere.rotation(yaw, rng.normal(-10, 15)) for yaw in yaws]
    return np.any([view_mask(height, *view) for view in zip(lenses, rotations, strict=True)], 0)


def random_gain(rng: np.random.Generator) -> Floats:
    """No change, s on all channels, or s on red and 1/s on blue, for s from 1/4 to 4."""
    return np.float32(4 ** rng.uniform(-1, 1)) ** rng.choice(np.array([[0, 0, 0], [1, 1, 1], [1, 0, -1]], np.float32))


class Lessons:
    """One ControlNet's examples. The segmenter is loaded only if a panorama needs labels."""

    def __init__(
        self,
        control: Control,
        sources: Sequence[Source],
        segmenter: Callable[[], Model[Bytes, Bytes]],
        split: Split = "train",
    ) -> None:
        self.control = control
        self._paths, self._chances = weighted_paths(sources, split, hdr_only=control == "intensity")
        self._segmenter, self._loaded, self._labels = (
            cache(segmenter),
            lru_cache(_IN_MEMORY)(self._load),
            cache(self._label),
        )

    def _load(self, index: int, height: int) -> tuple[Floats, Bytes | None]:
        """The panorama with 1 as a camera's white, and its true labels if it has any."""
        loaded = load_panorama(self._paths[index], height)
        radiance = panorama.resize(loaded.radiance, height)
        return radiance * np.float32(auto_exposure(radiance @ LUMA) if loaded.is_hdr else 1), loaded.labels

    def _label(self, index: int, height: int) -> Bytes:
        radiance, labels = self._loaded(index, height)
        if labels is None:
            return label_panorama(radiance, self._segmenter())
        return np.asarray(cv2.resize(labels, (2 * height, height), interpolation=cv2.INTER_NEAREST_EXACT), np.uint8)

    def draw(self, height: int, rng: np.random.Generator) -> Lesson:
        index, yaw = int(rng.choice(len(self._paths), p=self._chances)), int(rng.integers(2 * height))
        radiance = np.roll(self._loaded(index, height)[0], yaw, 1) * random_gain(rng)
        if self.control == "intensity":
            painting = conditions.intensity_painting(to_bytes(radiance)[None], 0)
            return self._lesson(painting, conditions.encode_intensity(radiance))
        seen, labels = random_mask(height, rng), None
        if self.control == "semantic":
            known = seen | (rng.random() < _WHOLE_ROOM_LABELS)
            labels = np.where(known, np.roll(self._labels(index, height), yaw, 1), UNLABELLED)
        ldr = np.minimum(radiance, 1) * seen[..., None]
        stitched = Stitched(ldr, seen, panorama.clipping(ldr), labels)
        return self._lesson(conditions.completion_painting(stitched, None, 0, 1), to_bytes(radiance))

    def _lesson(self, painting: Painting, target: Bytes) -> Lesson:
        seen = np.zeros(target.shape[:2], bool) if painting.seen is None else painting.seen
        return Lesson(painting.prompt, painting.conditions[self.control][0], target, seen)
