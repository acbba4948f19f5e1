"""What the views' features say of the light.

The completion network sees a photo as a dozen pixels across. The encoder sees shadows, materials and the kind of place.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from roomlight.services.backends import Network, answers
from roomlight.services.compact.inference import layout
from roomlight.services.compact.inference.arrays import interleaved
from roomlight.services.compact.inference.stitched import channels
from roomlight.services.messages import CompletionRequest, Shot
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere

_PADDED = (80, 320, layout.MOST_TOKENS)  # few shapes, so that sessions share batches and CUDA graphs
_SETTINGS = {"indoors": -1, None: 0, "outdoors": 1}


@dataclass(frozen=True)
class Glance:
    surfaces: Floats  # (HYPOTHESES, 16, 32, 3)
    highlights: Floats
    stops: Floats  # (16, 32, 3): log2 gains for clipped pixels
    outdoors: float  # a logit
    saw_all_views: bool  # false for weights that know only the newest


def _tokens(shots: Sequence[Shot]) -> Floats:
    counts = [len(shot.impression.tokens) for shot in shots]
    kept = layout.kept_tokens(sum(counts), counts[-1])
    owners = np.arange(len(shots)).repeat(counts)[kept]
    padded = np.zeros((next(size for size in _PADDED if size >= len(kept)), layout.TOKEN_COLUMNS), np.float32)
    tokens = padded[: len(kept)]
    tokens[:, : layout.ENCODED_COLUMNS] = np.concatenate([shot.impression.tokens for shot in shots])[kept]
    # A glimpse's lens is centred, so position (x, y) has the ray (x / 2fx, -y / 2fy, -1).
    slopes = np.array([(0.5 / shot.glimpse.lens.fx, -0.5 / shot.glimpse.lens.fy) for shot in shots])[owners]
    rays = sphere.unit(np.pad(tokens[:, layout.POSITION] * slopes, ((0, 0), (0, 1)), constant_values=-1))
    rotations = np.array([shot.glimpse.rotation for shot in shots])[owners]
    tokens[:, layout.DIRECTION] = np.einsum("nij,nj->ni", rotations, rays)
    tokens[:, layout.GAIN] = np.array([shot.gain for shot in shots])[owners]
    tokens[:, layout.IS_NEWEST], tokens[:, layout.IS_PRESENT] = owners[:, None] == len(shots) - 1, 1
    return padded


def _inputs(request: CompletionRequest) -> tuple[Floats, ...]:
    lens, up = request.shots[-1].glimpse.lens, request.shots[-1].glimpse.rotation[1]
    context = np.array([lens.fx, lens.fy, up[2], up[0], *request.offset, _SETTINGS[request.setting]], np.float32)
    return _tokens(request.shots), channels([request.partial])[0], context


@dataclass(frozen=True)
class GlanceModel:
    network: Network

    def __call__(self, requests: Sequence[CompletionRequest]) -> list[Glance]:
        found = answers([(self.network, _inputs(request)) for request in requests])
        return [
            Glance(interleaved(surfaces), interleaved(highlights), np.moveaxis(stops, 0, 2), float(logit), bool(saw))
            for surfaces, highlights, stops, logit, saw in found
        ]
