"""The completion model as the pipeline sees it: samples, the expected light from two networks, and exemplars."""

import hashlib
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field

from roomlight.services.completion import CompletionModel
from roomlight.services.exemplars import Exemplars, layout
from roomlight.services.glance import GlanceModel, Impression
from roomlight.services.messages import Completion, CompletionRequest, Glimpse
from roomlight.services.reconcile import colourfulness, reconciled

_SAMPLE_SHARE = 0.4  # of the layout that an exemplar should match; the rest is the expected light's
_REMEMBERED = 8  # impressions, so that a request's probes share one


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
        expected = reconciled(generated.expected, impression.expected, partial, impression.outdoors)
        light = layout(expected.surfaces + expected.highlights)
        layouts = [light + _SAMPLE_SHARE * (layout(sample) - light) for sample in generated.samples]
        exemplars = self.exemplars.choose(layouts, 1 - partial.coverage, impression.summary, impression.outdoors)
        return Completion(generated.samples, expected, exemplars, colourfulness(partial))
