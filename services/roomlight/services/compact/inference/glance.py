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
from roomlight.shared.arrays import Floats, Ints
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


def _placed(shot: Shot, rows: Ints, is_newest: bool) -> Floats:
    own = shot.impression.tokens[rows].astype(np.float32)
    u, v = (own[:, layout.POSITION].T + 1) / 2
    directions = sphere.unit(shot.glimpse.lens.rays(u, v)) @ shot.glimpse.rotation.T
    return np.hstack([own, directions, np.tile([*shot.gain, is_newest, 1], (len(own), 1))], dtype=np.float32)


def _tokens(shots: Sequence[Shot]) -> Floats:
    ends = np.cumsum([len(shot.impression.tokens) for shot in shots])
    kept = layout.kept_tokens(ends[-1], len(shots[-1].impression.tokens))
    rows = (own - end for own, end in zip(np.split(kept, np.searchsorted(kept, ends[:-1])), ends, strict=True))
    tokens = np.concatenate([_placed(shot, own, shot is shots[-1]) for shot, own in zip(shots, rows, strict=True)])
    return np.pad(tokens, ((0, next(size for size in _PADDED if size >= len(tokens)) - len(tokens)), (0, 0)))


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
