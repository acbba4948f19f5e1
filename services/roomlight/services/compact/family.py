"""The `compact` family, and the models that both families use. Importing this module does not import torch."""

from dataclasses import dataclass

from roomlight.services.compact import catalogue
from roomlight.services.compact.completer import Completer
from roomlight.services.compact.inference.glance import GlanceModel
from roomlight.services.compact.inference.observation import Observer
from roomlight.services.compact.inference.regression import RegressionModel, anchor_points, pointconv_points
from roomlight.services.compact.inference.segmentation import HeadSegmenter
from roomlight.services.compact.inference.stitched import CompletionModel, IntensityModel
from roomlight.services.compact.synthesis.synthesiser import Synthesiser
from roomlight.services.compact.weight_files import Weights
from roomlight.services.config import Config
from roomlight.services.lighting.expected import COMPLETION_HEIGHT
from roomlight.services.messages import CompletionRequest, Observation, Router, Sight, SynthesisRequest


@dataclass(frozen=True)
class CompactFamily:
    weights: Weights
    config: Config
    slow = False

    def identity(self) -> str:
        return f"{self.weights.digest()} {self.weights.tuned} {self.config}"

    def completion_request(self, sight: Sight) -> CompletionRequest:
        partial, request = sight.stitched.reduced(COMPLETION_HEIGHT), sight.request
        return CompletionRequest(partial, sight.shots, sight.offset, request.setting, request.seed, request.candidates)

    def completion(self) -> Router:
        expect = CompletionModel(catalogue.network(self.weights, "completion"))
        glance = GlanceModel(catalogue.network(self.weights, "glance"))
        observer = Observer(*(catalogue.network(self.weights, name) for name in ("encoder", "camera")))
        return Router({Observation: observer, CompletionRequest: Completer(expect, glance, self.config.expectation)})

    def intensity(self) -> Router:
        brighten = IntensityModel(catalogue.network(self.weights, "intensity"))
        return Router({SynthesisRequest: Synthesiser.load(brighten, self.weights, self.config.synthesis)})

    def regression(self, *, pointconv: bool) -> RegressionModel:
        name, points = ("pointconv", pointconv_points) if pointconv else ("regression", anchor_points)
        weights = self.weights
        return RegressionModel(catalogue.network(weights, name), points, lambda: catalogue.module(weights, name))

    def segmenter(self) -> HeadSegmenter:
        return HeadSegmenter(*(catalogue.network(self.weights, name) for name in ("encoder", "segmentation")))
