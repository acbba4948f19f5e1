"""Training the segmentation head on frozen features of rendered views."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.compact.catalogue import network
from roomlight.services.compact.inference.segmentation import CLASSES, patch_features
from roomlight.services.compact.networks.segmentation import SegmentationHead
from roomlight.services.compact.weight_files import Weights
from roomlight.services.runtime.tensors import best_device
from roomlight.shared.arrays import Bytes
from roomlight.training.data.capture import capture, load_rooms
from roomlight.training.data.corpus import Source
from roomlight.training.loop import Task

MOST_VIEWS = 2400  # whose features are kept in memory
_FEATURE_NOISE = 0.6  # of their spread; renders are cleaner than photos


def _shares(labels: Bytes, features: Tensor) -> Tensor:
    """Each class's share of each patch."""
    one_hot = features.new_tensor(labels == CLASSES[:, None, None])
    return functional.adaptive_avg_pool2d(one_hot, (features.shape[-2], features.shape[-1]))


def task(sources: Sequence[Source], size: int) -> Task:
    rooms, encoder = (
        load_rooms([source.folder for source in sources], "train"),
        network(Weights(tuned=False), "encoder"),
    )
    views = [(room, view) for room in rooms for view in range(len(room.images))][:MOST_VIEWS]
    # Rare classes, such as lamps, weigh more.
    counts = sum(np.bincount(room.labels[view].ravel(), minlength=256)[CLASSES] for room, view in views)
    weights = (counts / np.max(counts) + 1e-3) ** -0.25

    @cache
    def example(index: int) -> tuple[Tensor, Tensor]:
        room, view = views[index]
        image = capture(room, [view], np.random.default_rng(index)).frames[0].view().image
        features = torch.tensor(patch_features(encoder, image), device=best_device())
        return features, _shares(room.labels[view], features)

    def loss(head: SegmentationHead, rng: np.random.Generator) -> Tensor:
        batch = map(example, rng.integers(len(views), size=size).tolist())
        features, shares = (torch.stack(each) for each in zip(*batch, strict=True))
        noise = features.new_tensor(rng.standard_normal(features.shape, np.float32))
        scores = head(features + _FEATURE_NOISE * features.std() * noise)
        return functional.cross_entropy(scores, shares, features.new_tensor(weights))

    return Task(SegmentationHead, loss, steps=1200, rate=2e-3)
