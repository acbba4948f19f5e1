"""Training the completion network: flow matching for samples, and direct losses for the expected light."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from torch import Tensor

from roomlight.services.compact.inference.completion import conditions, encode, reference_of
from roomlight.services.compact.networks.completion import CompletionNetwork
from roomlight.services.lighting.expected import COMPLETION_HEIGHT as HEIGHT
from roomlight.services.maps import panorama
from roomlight.services.runtime.tensors import device_of, to_batch, to_images
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.ade20k import UNLABELLED
from roomlight.shared.maths import sphere
from roomlight.training.data.augment import Example, random_example
from roomlight.training.data.capture import random_capture
from roomlight.training.data.corpus import Corpus, Source
from roomlight.training.loop import Task
from roomlight.training.rooms.store import Room, load_room, room_paths
from roomlight.training.tasks.shading import expectation_error, expectation_targets

BATCH = 32
EXPECTED = 19  # the first of each batch are at t = 1


def _hide_labels(example: Example, rng: np.random.Generator) -> Example:
    """Most requests have no labels; some have them for the views, and some for the whole room."""
    choice = rng.random()
    if example.labels is None or choice < 0.6:
        return replace(example, labels=None)
    return replace(example, labels=np.where(example.seen, example.labels, UNLABELLED)) if choice < 0.8 else example


def _maps(example: Example) -> tuple[Floats, Floats, Floats, Floats]:
    """The condition, the clean map, and the expected light's two targets."""
    partial = example.stitched().reduced(HEIGHT)
    reference = reference_of(partial)
    clean = encode(panorama.resize(np.minimum(example.radiance, 1), HEIGHT), reference)
    return conditions(partial), clean, *expectation_targets(example.radiance, reference, HEIGHT)


def _batch_loss(network: CompletionNetwork, examples: Sequence[Example], rng: np.random.Generator) -> Tensor:
    device = device_of(network)
    condition, clean, shade, radiance = (to_images(maps, device) for maps in zip(*map(_maps, examples), strict=True))
    times = np.append(np.ones(EXPECTED), 1 / (1 + np.exp(-rng.normal(0.9, 1.1, len(examples) - EXPECTED))))
    time = to_batch(times, device)
    t = time[:, None, None, None]
    noisy = (1 - t) * clean + t * to_batch(rng.standard_normal(clean.shape, np.float32), device)
    prediction, surfaces, highlights = network(noisy, time, condition)
    seen = condition[:, 3:4]
    flow = ((1.2 - t) / t.clamp(min=0.3) ** 2 * (1 - 0.7 * seen) * (prediction - clean).square()).mean()

    is_hdr = time.new_tensor([example.is_hdr for example in examples])
    return 10 * flow + expectation_error(*(x[:EXPECTED] for x in (surfaces, highlights, seen, shade, radiance, is_hdr)))


def _probe_examples(rooms: Sequence[Room], rng: np.random.Generator) -> list[Example]:
    """The room from probes near its surfaces, with the ragged masks that reprojection gives.

    Probe panoramas are speckled, so they are softened, and teach only the expected light.
    """
    captured, probes = random_capture(rooms, rng)
    survey, examples = captured.survey(), []
    for probe in rng.permutation(probes)[:2]:
        seen = survey.stitch(survey.locate(captured.room.probes[probe]), None, HEIGHT).seen
        truth = np.roll(captured.truth(probe), -round(survey.columns * HEIGHT / sphere.MAP_HEIGHT), 1)
        examples.append(Example(panorama.resize(panorama.resize(truth, HEIGHT // 2), HEIGHT), seen, is_hdr=True))
    return examples


def task(sources: Sequence[Source]) -> Task:
    corpus = Corpus(sources)
    rooms = [load_room(path) for source in sources for path in room_paths(source.folder, "train")]

    def loss(network: CompletionNetwork, rng: np.random.Generator) -> Tensor:
        examples = _probe_examples(rooms, rng) + _probe_examples(rooms, rng) if rooms else []
        examples += [_hide_labels(random_example(corpus.draw(rng), rng), rng) for _ in range(BATCH - len(examples))]
        return _batch_loss(network, examples, rng)

    return Task(CompletionNetwork, loss, steps=6000)
