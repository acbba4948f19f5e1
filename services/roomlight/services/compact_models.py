"""Loading the `compact` family's networks. Importing this module does not import torch."""

from typing import TYPE_CHECKING

from roomlight.services.messages import Completion, CompletionRequest, IntensityRequest, Model
from roomlight.services.weights import Weights, read_tensors
from roomlight.shared.arrays import Bytes, Floats

if TYPE_CHECKING:
    from roomlight.services.glance import GlanceModel
    from roomlight.services.regression import RegressionModel


def glance(weights: Weights) -> "GlanceModel":
    from roomlight.services.encoder import Encoder
    from roomlight.services.glance import GlanceModel, GlanceNetwork

    return GlanceModel(weights.load("encoder", Encoder()), weights.load("glance", GlanceNetwork()))


def completion(weights: Weights) -> Model[CompletionRequest, Completion]:
    from roomlight.services.completer import Completer
    from roomlight.services.completion import CompletionModel, CompletionNetwork
    from roomlight.services.exemplars import Exemplars

    return Completer(
        CompletionModel(weights.load("completion", CompletionNetwork())),
        glance(weights),
        Exemplars({name: t.numpy() for name, t in read_tensors(weights.path("exemplars"))[0].items()}),
    )


def intensity(weights: Weights) -> Model[IntensityRequest, Floats]:
    from roomlight.services.intensity import IntensityModel, IntensityNetwork

    return IntensityModel(weights.load("intensity", IntensityNetwork()))


def regression(weights: Weights, *, pointconv: bool) -> "RegressionModel":
    from roomlight.services.pointconv import PointConvRegressor
    from roomlight.services.regression import AnchorRegressor, RegressionModel

    if pointconv:
        return RegressionModel(weights.load("pointconv", PointConvRegressor()))
    return RegressionModel(weights.load("regression", AnchorRegressor()))


def segmenter(weights: Weights) -> Model[Bytes, Bytes]:
    from roomlight.services.encoder import Encoder
    from roomlight.services.segmentation import HeadSegmenter, SegmentationHead

    return HeadSegmenter(weights.load("encoder", Encoder()), weights.load("segmentation", SegmentationHead()))
