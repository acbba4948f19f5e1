"""Choosing and loading the four models. Importing this module does not import torch."""

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from roomlight.services import compact_models
from roomlight.services.controlnet.options import ControlNetOptions
from roomlight.services.messages import Completion, CompletionRequest, IntensityRequest, Model
from roomlight.services.pipeline import Pipeline
from roomlight.services.weights import Weights
from roomlight.shared.arrays import Bytes, Floats

if TYPE_CHECKING:
    from roomlight.services.glance import GlanceModel
    from roomlight.services.regression import RegressionModel

Family = Literal["compact", "controlnet"]
RegressorName = Literal["compact", "pointconv"]


@dataclass(frozen=True)
class Models:
    """Which models to use.

    `segmentation` is the name or folder of a transformers ADE20K-150 model, in place of the shipped one.
    """

    weights: Path | None = None
    segmentation: str | None = None
    regressor: RegressorName = "compact"
    family: Family = "compact"
    controlnet: ControlNetOptions = field(default_factory=ControlNetOptions)
    tuned: bool = True

    def __post_init__(self) -> None:
        self._weights()

    def _weights(self) -> Weights:
        return Weights(self.weights, self.tuned)

    def version(self) -> str:
        """Differs between any two sets of models, so that their cached results never mix."""
        identity = f"{self._weights().digest()} {self.segmentation} {self.regressor} {self.tuned}"
        return f"compact-{version('roomlight')}-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"

    def pipeline(self, *services: Callable[[Any], Awaitable[Any]]) -> Pipeline:
        """The family's pipeline over its four services: segmentation, completion, intensity and regression."""
        return Pipeline(*services)

    def glance(self) -> "GlanceModel":
        return compact_models.glance(self._weights())

    def completion(self) -> Model[CompletionRequest, Completion]:
        return compact_models.completion(self._weights())

    def intensity(self) -> Model[IntensityRequest, Floats]:
        return compact_models.intensity(self._weights())

    def regression(self) -> "RegressionModel":
        return compact_models.regression(self._weights(), pointconv=self.regressor == "pointconv")

    def segmenter(self) -> Model[Bytes, Bytes]:
        from roomlight.services.segmentation import TransformersSegmenter

        if self.segmentation:
            return TransformersSegmenter.load(self.segmentation)
        return compact_models.segmenter(self._weights())
