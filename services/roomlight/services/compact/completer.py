"""The completion model as the pipeline sees it: samples, the expected light from two networks, and exemplars."""

import hashlib
import threading
from collections.abc import Sequence

from roomlight.services.compact.corrections import colourfulness, corrected
from roomlight.services.compact.inference.completion import CompletionModel
from roomlight.services.compact.inference.glance import GlanceModel, Impression
from roomlight.services.compact.synthesis.exemplars import Exemplars, layout
from roomlight.services.config.expectation import ExpectationConfig
from roomlight.services.messages import Completion, CompletionRequest, Glimpse
from roomlight.shared import parallel

_SAMPLE_SHARE = 0.4  # of the layout that an exemplar should match; the rest is the expected light's
_REMEMBERED = 64  # impressions, so that the probes and requests that follow one photo share it
REMEMBERED_SECONDS = 50.0


def _key(glimpse: Glimpse) -> bytes:
    described = repr((glimpse.image.shape, glimpse.lens)).encode()
    return hashlib.sha256(described + glimpse.rotation.tobytes() + glimpse.image.tobytes()).digest()


class Impressions:
    """Recent photos' impressions. All are forgotten REMEMBERED_SECONDS after the first came, even if nobody calls."""

    def __init__(self, glance: GlanceModel) -> None:
        self._glance, self._lock = glance, threading.Lock()
        self._recent: dict[bytes, Impression] = {}

    def __len__(self) -> int:
        return len(self._recent)

    def __call__(self, glimpses: Sequence[Glimpse]) -> list[Impression]:
        keys, known = list(map(_key, glimpses)), self._recent
        new = {key: glimpse for key, glimpse in zip(keys, glimpses, strict=True) if key not in known}
        found = dict(zip(new, self._glance.many(list(new.values())), strict=True))
        with self._lock:
            if found and not self._recent:
                timer = threading.Timer(REMEMBERED_SECONDS, self._forget)
                timer.daemon = True
                timer.start()
            self._recent = dict(list((self._recent | found).items())[-_REMEMBERED:])
        return [found.get(key) or known[key] for key in keys]

    def _forget(self) -> None:
        with self._lock:
            self._recent = {}


class Completer:
    def __init__(
        self, generate: CompletionModel, glance: GlanceModel, exemplars: Exemplars, config: ExpectationConfig
    ) -> None:
        self.config = config
        self.generate, self.impressions, self.exemplars = generate, Impressions(glance), exemplars

    def __call__(self, requests: Sequence[CompletionRequest]) -> list[Completion]:
        glimpses = [request.glimpse for request in requests]
        answers = parallel.both(lambda: self.generate(requests), lambda: self.impressions(glimpses))
        return parallel.each(lambda parts: self._finish(*parts), zip(requests, *answers, strict=True))

    def _finish(self, request: CompletionRequest, generated: Completion, impression: Impression) -> Completion:
        partial = request.partial
        expected = corrected(generated.expected, impression.expected, partial, impression.outdoors, self.config)
        if not request.candidates:
            return Completion(generated.samples, expected)
        light = layout(expected.surfaces + expected.highlights)
        layouts = [light + _SAMPLE_SHARE * (layout(sample) - light) for sample in generated.samples]
        exemplars = self.exemplars.choose(layouts, 1 - partial.coverage, impression.summary, impression.outdoors)
        return Completion(
            generated.samples, expected, exemplars, colourfulness(partial) if self.config.grey_stays_grey else 1
        )
