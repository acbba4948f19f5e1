"""Choosing and loading the four models. Importing this module does not import torch."""

import hashlib
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from roomlight.services.messages import Completion, CompletionRequest, IntensityRequest, Model
from roomlight.services.weights import Weights, read_tensors
from roomlight.shared.arrays import Bytes, Floats

if TYPE_CHECKING:
    from roomlight.services.glance import GlanceModel
    from roomlight.services.regression import RegressionModel

RegressorName = Literal["compact", "pointconv"]


@dataclass(frozen=True)
class Models:
    """Which models to use.

    `segmentation` is the name or folder of a transformers ADE20K-150 model, in place of the shipped one.
    """

    weights: Path | None = None
    segmentation: str | None = None
    regressor: RegressorName = "compact"

    def __post_init__(self) -> None:
        Weights(self.weights)

    def version(self) -> str:
        """Differs between any two sets of models, so that their cached results never mix."""
        identity = f"{Weights(self.weights).digest()} {self.segmentation} {self.regressor}"
        return f"compact-{version('roomlight')}-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"

    def glance(self) -> "GlanceModel":
        from roomlight.services.encoder import Encoder
        from roomlight.services.glance import GlanceModel, GlanceNetwork

        weights = Weights(self.weights)
        return GlanceModel(weights.load("encoder", Encoder()), weights.load("glance", GlanceNetwork()))

    def completion(self) -> Model[CompletionRequest, Completion]:
        from roomlight.services.completer import Completer
        from roomlight.services.completion import CompletionModel, CompletionNetwork
        from roomlight.services.exemplars import Exemplars

        weights = Weights(self.weights)
        return Completer(
            CompletionModel(weights.load("completion", CompletionNetwork())),
            self.glance(),
            Exemplars({name: t.numpy() for name, t in read_tensors(weights.path("exemplars"))[0].items()}),
        )

    def intensity(self) -> Model[IntensityRequest, Floats]:
        from roomlight.services.intensity import IntensityModel, IntensityNetwork

        return IntensityModel(Weights(self.weights).load("intensity", IntensityNetwork()))

    def regression(self) -> "RegressionModel":
        from roomlight.services.pointconv import PointConvRegressor
        from roomlight.services.regression import AnchorRegressor, RegressionModel

        if self.regressor == "pointconv":
            return RegressionModel(Weights(self.weights).load("pointconv", PointConvRegressor()))
        return RegressionModel(Weights(self.weights).load("regression", AnchorRegressor()))

    def segmenter(self) -> Model[Bytes, Bytes]:
        from roomlight.services.encoder import Encoder
        from roomlight.services.segmentation import HeadSegmenter, SegmentationHead, TransformersSegmenter

        if self.segmentation:
            return TransformersSegmenter.load(self.segmentation)
        weights = Weights(self.weights)
        return HeadSegmenter(weights.load("encoder", Encoder()), weights.load("segmentation", SegmentationHead()))
