"""SH regression: from the coloured points round a probe to the light there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from roomlight.services.backends import Network
from roomlight.services.scene.cloud import Cloud
from roomlight.shared.arrays import Floats

if TYPE_CHECKING:
    from roomlight.services.compact.networks.regression import Regressor


def anchor_points(cloud: Cloud) -> Floats:
    is_nearest = np.arange(len(cloud.clipped)) < cloud.nearest
    columns = np.column_stack([cloud.positions, cloud.normals, cloud.colours, cloud.clipped, is_nearest])
    return columns[: len(columns) - cloud.nearest]


def pointconv_points(cloud: Cloud) -> Floats:
    return np.hstack([cloud.positions, cloud.colours])[cloud.nearest :]


@dataclass(frozen=True)
class RegressionModel:
    run: Network
    points: Callable[[Cloud], Floats]
    load: Callable[[], Regressor]

    @cached_property
    def network(self) -> Regressor:
        """The torch module, for counting its parameters and operations."""
        return self.load()

    def __call__(self, clouds: Sequence[Cloud]) -> list[Floats]:
        return list(self.run(np.array(list(map(self.points, clouds)), np.float32))[0])
