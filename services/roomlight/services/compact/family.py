"""Loading the `compact` family's models. Importing this module does not import torch."""

from roomlight.services import engines
from roomlight.services.compact.completer import Completer
from roomlight.services.compact.inference.completion import CompletionModel
from roomlight.services.compact.inference.glance import GlanceModel
from roomlight.services.compact.inference.intensity import IntensityModel
from roomlight.services.compact.inference.regression import RegressionModel, anchor_points, pointconv_points
from roomlight.services.compact.inference.segmentation import HeadSegmenter
from roomlight.services.compact.synthesis.exemplars import Exemplars
from roomlight.services.engines.weights import Weights
from roomlight.services.messages import Completion, CompletionRequest, IntensityRequest, Model
from roomlight.shared.arrays import Bytes, Floats


def glance(weights: Weights) -> GlanceModel:
    return GlanceModel(engines.network(weights, "encoder"), engines.network(weights, "glance"))


def completion(weights: Weights) -> Model[CompletionRequest, Completion]:
    generate = CompletionModel(engines.network(weights, "completion"))
    return Completer(generate, glance(weights), Exemplars(weights.stored("exemplars")))


def intensity(weights: Weights) -> Model[IntensityRequest, Floats]:
    return IntensityModel(engines.network(weights, "intensity"))


def regression(weights: Weights, *, pointconv: bool) -> RegressionModel:
    name, points = ("pointconv", pointconv_points) if pointconv else ("regression", anchor_points)
    return RegressionModel(engines.network(weights, name), points, lambda: engines.module(weights, name))


def segmenter(weights: Weights) -> Model[Bytes, Bytes]:
    return HeadSegmenter(engines.network(weights, "encoder"), engines.network(weights, "segmentation"))
