"""Choosing and loading the four models. Importing this module does not import torch."""

import hashlib
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from roomlight.services.messages import Cloud, Completion, CompletionRequest, IntensityRequest, Model
from roomlight.services.weights import Weights
from roomlight.shared.arrays import Bytes, Floats

RegressorName = Literal["compact", "pointconv"]


@dataclass(frozen=True)
class Models:
    """Which models to use.

    `segmentation` is "dinov2" for the shipped head, or the name or folder of a transformers ADE20K-150 model; a name
    is downloaded if need be. None is the shipped head too, but only if its backbone is already on this machine.
    """

    weights: Path | None = None
    segmentation: str | None = None
    regressor: RegressorName = "compact"

    def __post_init__(self) -> None:
        Weights(self.weights)

    def version(self) -> str:
        """Differs between any two sets of models, so that their cached results never mix."""
        identity = f"{Weights(self.weights).digest()} {self.segmentation or 'dinov2'} {self.regressor}"
        return f"compact-{version('roomlight')}-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"

    def completion(self) -> Model[CompletionRequest, Completion]:
        from roomlight.services.completion import CompletionModel, CompletionNetwork

        return CompletionModel(Weights(self.weights).load("completion", CompletionNetwork()))

    def intensity(self) -> Model[IntensityRequest, Floats]:
        from roomlight.services.intensity import IntensityModel, IntensityNetwork

        return IntensityModel(Weights(self.weights).load("intensity", IntensityNetwork()))

    def regression(self) -> Model[Cloud, Floats]:
        from roomlight.services.pointconv import PointConvRegressor
        from roomlight.services.regression import AnchorRegressor, RegressionModel

        if self.regressor == "pointconv":
            return RegressionModel(Weights(self.weights).load("pointconv", PointConvRegressor()))
        return RegressionModel(Weights(self.weights).load("regression", AnchorRegressor()))

    def segmenter(self) -> Model[Bytes, Bytes]:
        from roomlight.services.segmentation import Backbone, HeadSegmenter, SegmentationHead, TransformersSegmenter

        if self.segmentation and self.segmentation != "dinov2":
            return TransformersSegmenter.load(self.segmentation)
        backbone = Backbone(download=self.segmentation is not None)
        return HeadSegmenter(backbone, Weights(self.weights).load("segmentation", SegmentationHead()))
