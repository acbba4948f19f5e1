"""Training both SH regressors, on the same examples from rendered rooms."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from torch import Tensor
from torch.nn import functional

from roomlight.services.compact.networks.pointconv import PointConvRegressor
from roomlight.services.compact.networks.regression import AnchorRegressor, Regressor
from roomlight.services.maps import panorama
from roomlight.services.runtime.tensors import device_of, to_batch
from roomlight.services.scene.cloud import Cloud, sample_cloud
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sh
from roomlight.training.data.capture import load_rooms, random_capture
from roomlight.training.data.corpus import Source
from roomlight.training.loop import Task
from roomlight.training.rooms.store import Room

POINT_COUNTS = (512, 768, 1024, 1280)

Examples = list[tuple[Cloud, Floats]]


def _examples(rooms: Sequence[Room], points: int, rng: np.random.Generator) -> Examples:
    captured, probes = random_capture(rooms, rng)
    survey, examples = captured.survey(), []
    if survey.surfels is None:
        return []
    for probe in probes:
        position = survey.locate(captured.room.probes[probe]).position
        cloud = sample_cloud(survey.surfels, position, points, int(rng.integers(2**32)))
        mirror = np.array([rng.choice([-1, 1]), 1, 1], np.float32)
        truth = sh.rotate(sh.project(captured.truth(probe)), mirror[:, None] * survey.from_room[:3, :3])
        examples.append((replace(cloud, positions=cloud.positions * mirror, normals=cloud.normals * mirror), truth))
    return examples


def _task(
    sources: Sequence[Source], size: int, network: type[Regressor], error: Callable[[Tensor, Tensor], Tensor]
) -> Task:
    rooms = load_rooms([source.folder for source in sources], "train")

    def draw(rng: np.random.Generator) -> Examples:
        points = int(rng.choice(POINT_COUNTS))
        examples: Examples = []
        while len(examples) < size:
            examples += _examples(rooms, points, rng)
        return examples

    def loss(network: Regressor, examples: Examples) -> Tensor:
        (clouds, truths), device = zip(*examples, strict=True), device_of(network)
        return error(network(to_batch(map(network.points, clouds), device)), to_batch(truths, device))

    return Task(network, loss, steps=1000, draw=draw)


def _irradiance_error(estimate: Tensor, truth: Tensor) -> Tensor:
    """Errors of the irradiance: the root of its square, so that one sunbeam cannot own a batch, and in stops."""
    lobes = estimate.new_tensor(sh.basis(panorama.NORMALS) * sh.COSINE_LOBE)
    p, g = lobes @ estimate, lobes @ truth
    floor = 0.05 * g.mean((1, 2), keepdim=True) + 1e-4
    stops = ((p.clamp(min=0) + floor) / (g.clamp(min=0) + floor)).log2().abs()
    return (p - g).square().mean((1, 2)).add(1e-8).sqrt().mean() + 0.3 * stops.mean()


def task(sources: Sequence[Source], size: int) -> Task:
    return replace(_task(sources, size, AnchorRegressor, _irradiance_error), steps=7000, rate=1.5e-3)


def pointconv_task(sources: Sequence[Source], size: int) -> Task:
    """The paper's network, with the paper's loss."""
    return _task(sources, size, PointConvRegressor, functional.mse_loss)
