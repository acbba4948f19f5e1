"""Training the high-intensity network on HDR panoramas."""

from collections.abc import Sequence

import numpy as np
from torch import Tensor
from torch.nn import functional

from roomlight.services.compact.networks.intensity import IntensityNetwork
from roomlight.services.lighting.expected import INTENSITY_HEIGHT as HEIGHT
from roomlight.services.maps import panorama
from roomlight.services.runtime.tensors import device_of, to_images
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere
from roomlight.training.data.augment import Example, random_example
from roomlight.training.data.corpus import Corpus, Source
from roomlight.training.loop import Task
from roomlight.training.tasks.shading import stops_error

BATCH = 24


def _maps(example: Example, rng: np.random.Generator) -> tuple[Floats, Floats, Floats, Floats]:
    """The network's two inputs, then the clipped pixels' light and their excess at its output's size."""
    ldr = np.minimum(example.radiance, 1)
    excess = example.radiance - ldr
    if rng.random() < 0.7:  # Outside the views, a candidate is soft.
        soft = panorama.resize(panorama.resize(ldr, rng.choice([8, 16, 32])), len(ldr))
        ldr = np.where(example.seen[..., None], ldr, soft)
    clipped = panorama.clipping(ldr)
    share = clipped[..., None]
    targets = (panorama.resize(each * share, HEIGHT // 2) for each in (ldr, excess))
    return panorama.resize(ldr, HEIGHT), panorama.resize(clipped, HEIGHT), next(targets), next(targets)


def task(sources: Sequence[Source]) -> Task:
    corpus = Corpus(sources, hdr_only=True)

    def loss(network: IntensityNetwork, rng: np.random.Generator) -> Tensor:
        examples = [_maps(random_example(corpus.draw(rng), rng), rng) for _ in range(BATCH)]
        ldr, clipped, light, excess = (to_images(maps, device_of(network)) for maps in zip(*examples, strict=True))
        stops = network(ldr, clipped)
        weight = (light * light.new_tensor(sphere.solid_angles(HEIGHT // 2))).sqrt()
        weight = weight / (weight.sum((1, 2, 3), keepdim=True) + 0.1)
        error = functional.smooth_l1_loss(stops, (1 + excess / (light + 1e-6)).log2(), reduction="none")
        base = functional.avg_pool2d(ldr, 2)
        shading = stops_error(base + light * (stops.exp2() - 1), base + excess)
        return 0.3 * (weight * error).sum() / BATCH + shading.mean()

    return Task(IntensityNetwork, loss, steps=2400)
