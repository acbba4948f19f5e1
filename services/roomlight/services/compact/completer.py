"""The completion service's models: an impression of each view, and the expected light at each probe."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from roomlight.services.backends import Network
from roomlight.services.compact.corrections import corrected
from roomlight.services.compact.inference.completion import CompletionModel
from roomlight.services.compact.inference.encoder import features
from roomlight.services.compact.inference.glance import PATCHES, GlanceModel
from roomlight.services.config.expectation import ExpectationConfig
from roomlight.services.lighting.expected import Expected
from roomlight.services.messages import Completion, CompletionRequest, Impression, Observation


@dataclass(frozen=True)
class Observer:
    encoder: Network

    def __call__(self, requests: Sequence[Observation]) -> list[list[Impression]]:
        """Images of one shape share a batch."""
        images, found = [image for request in requests for image in request.images], {}
        for shape in {image.shape for image in images}:
            alike = [index for index, image in enumerate(images) if image.shape == shape]
            summaries, patches = features(self.encoder, [images[index] for index in alike], PATCHES)
            for index, summary, own in zip(alike, summaries, patches, strict=True):
                found[index] = Impression(images[index], summary.astype(np.float16), own.astype(np.float16), None)
        ordered = (found[index] for index in range(len(images)))
        return [[next(ordered) for _ in request.images] for request in requests]


@dataclass(frozen=True)
class Completer:
    expect: CompletionModel
    glance: GlanceModel
    config: ExpectationConfig

    def __call__(self, requests: Sequence[CompletionRequest]) -> list[Completion]:
        completed = self.expect([request.partial for request in requests])
        glanced = self.glance([request.shots[-1] for request in requests])
        return list(map(self._finish, requests, completed, glanced, strict=True))

    def _finish(self, request: CompletionRequest, completed: Expected, glanced: tuple[Expected, bool]) -> Completion:
        outdoors = glanced[1] if request.setting is None else request.setting == "outdoors"
        expected = corrected(completed, glanced[0], request.partial, outdoors, self.config)
        return Completion([expected] * max(1, request.candidates), outdoors, np.zeros((16, 32, 3), np.float32), 0)
