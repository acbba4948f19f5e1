"""The completion model as the pipeline sees it: samples, the expected light from two networks, and exemplars."""

import hashlib
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from roomlight.services import panorama
from roomlight.services.completion import CompletionModel
from roomlight.services.exemplars import Exemplars, layout
from roomlight.services.glance import GlanceModel, Impression
from roomlight.services.messages import COMPLETION_HEIGHT, GAMMA, Completion, CompletionRequest, Expected, Glimpse
from roomlight.services.stitched import Partial
from roomlight.shared.arrays import Floats
from roomlight.shared.colour import LUMA

GLANCE_TRUST = 0.85
# The glance knows one photo, so its say falls to nothing as this much of the sphere becomes known.
_KNOWN_SHARES = (0.12, 0.5)
_NEAR = 20.0  # the sharpness of a kernel that reaches about 20° from the seen pixels
_CONTRASTS = (0.05, 0.12)  # of log luminance, between which a photo goes from featureless to ordinary
_SAMPLE_SHARE = 0.4  # of the layout that an exemplar should match; the rest is the expected light's
_REMEMBERED = 8  # impressions, so that a request's probes share one


def _colourfulness(partial: Partial) -> float:
    """0 for a grey or wholly clipped photo, which is no evidence of any tint; 1 for any ordinary one."""
    grey = partial.ldr.mean(-1, keepdims=True)
    spread = panorama.mean(abs(partial.ldr - grey) / (grey + 1e-3), partial.coverage).mean()
    return min(1.0, float(spread) / 0.02)


def _with_doubt(expected: Expected, partial: Partial) -> Expected:
    """A featureless photo is no evidence of where other light comes from, so the room is taken to be as even as it."""
    usable = (partial.coverage > 0.5) & (partial.clipped < 0.01)
    colours = partial.ldr[usable if usable.any() else partial.coverage >= partial.coverage.max()] + 1e-4
    middle = np.median(colours, 0)
    trust = np.float32(np.interp(np.percentile(abs(np.log(colours @ LUMA / (middle @ LUMA))), 80), _CONTRASTS, (0, 1)))
    if trust == 1 or not usable.any():
        return expected
    return Expected(expected.surfaces**trust * middle ** (1 - trust), expected.highlights * (trust + 1e-3))


def _desaturate(maps: Floats, colourfulness: float) -> Floats:
    return maps if colourfulness == 1 else colourfulness * maps + (1 - colourfulness) * (maps @ LUMA)[..., None]


def _blended(own: Expected, other: Expected, partial: Partial) -> Expected:
    """A weighted geometric mean. Beside the seen pixels, the completion network knows better."""
    known = partial.coverage if partial.semantics is None else np.maximum(partial.coverage, partial.semantics.sum(-1))
    share = float(np.interp(panorama.mean(known)[0], _KNOWN_SHARES, (GLANCE_TRUST, 0)))
    nearness = panorama.resize(panorama.blur(partial.coverage, _NEAR), COMPLETION_HEIGHT)[..., None]
    pairs = (
        (own.surfaces, other.surfaces, share * (1 - 2.5 * nearness).clip(0, 1)),
        (own.highlights, other.highlights, share),
    )
    return Expected(*(a ** (1 - t) * panorama.resize(b, COMPLETION_HEIGHT) ** t for a, b, t in pairs))


def _continued(surfaces: Floats, partial: Partial) -> Floats:
    """With the seen colours fading out into them, so that no frame shows round a photo."""
    weights = partial.coverage[..., None]
    nearness = panorama.blur(weights, _NEAR)[..., None]
    seen, own = (panorama.blur(weights * each ** (1 / GAMMA), _NEAR) + 1e-4 for each in (partial.ldr, surfaces))
    ratio = (seen / own).clip(0.6, 1.3) ** (GAMMA * (3 * nearness).clip(0, 1))
    return surfaces * panorama.resize(ratio, COMPLETION_HEIGHT)


@dataclass(frozen=True)
class Completer:
    generate: CompletionModel
    glance: GlanceModel
    exemplars: Exemplars
    _recent: OrderedDict[bytes, Impression] = field(default_factory=OrderedDict)

    def __call__(self, requests: Sequence[CompletionRequest]) -> list[Completion]:
        return list(map(self._finish, requests, self.generate(requests)))

    def _impression(self, glimpse: Glimpse) -> Impression:
        described = repr((glimpse.image.shape, glimpse.lens)).encode()
        key = hashlib.sha256(described + glimpse.rotation.tobytes() + glimpse.image.tobytes()).digest()
        if key not in self._recent:
            self._recent[key] = self.glance(glimpse)
            if len(self._recent) > _REMEMBERED:
                self._recent.popitem(last=False)
        return self._recent[key]

    def _finish(self, request: CompletionRequest, generated: Completion) -> Completion:
        impression, partial = self._impression(request.glimpse), request.partial
        expected = _with_doubt(_blended(generated.expected, impression.expected, partial), partial)
        colourfulness = _colourfulness(partial)
        light = layout(expected.surfaces + expected.highlights)
        layouts = [light + _SAMPLE_SHARE * (layout(sample) - light) for sample in generated.samples]
        return Completion(
            generated.samples,
            Expected(
                _desaturate(_continued(expected.surfaces, partial), colourfulness),
                _desaturate(expected.highlights, colourfulness),
            ),
            self.exemplars.choose(layouts, 1 - partial.coverage, impression.summary, impression.outdoors),
            colourfulness,
        )
