"""Choosing and loading the four models. Importing this module does not import torch."""

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

from roomlight.services.compact import family as compact_models
from roomlight.services.controlnet.family import ControlNetFamily
from roomlight.services.controlnet.options import CONTROLS, ControlNetOptions
from roomlight.services.controlnet.pipeline import ControlNetPipeline
from roomlight.services.controlnet.sources import trained_folder
from roomlight.services.engines.weights import NAMES, Weights
from roomlight.services.messages import Model
from roomlight.services.pipeline import Pipeline
from roomlight.shared.arrays import Bytes
from roomlight.shared.checks import one_of
from roomlight.shared.errors import InputError

if TYPE_CHECKING:
    from roomlight.services.compact.inference.glance import GlanceModel
    from roomlight.services.compact.inference.regression import RegressionModel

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
        one_of("family", self.family, get_args(Family))
        if diffusion := self._diffusion():
            diffusion.check()
        elif self._only_controlnets():
            raise InputError(f"{self.weights} holds only ControlNets; use them with --family controlnet")
        self._weights()

    def _only_controlnets(self) -> bool:
        if not self.weights or any((self.weights / f"{name}.safetensors").is_file() for name in NAMES):
            return False
        return any(trained_folder(self.weights, control).is_dir() for control in CONTROLS)

    def _weights(self) -> Weights:
        """The compact networks. Both families use them for segmentation, regression and SH-only requests."""
        return Weights(None if self._only_controlnets() else self.weights, self.tuned)

    def _diffusion(self) -> ControlNetFamily | None:
        return ControlNetFamily(self.controlnet, self.weights, self.tuned) if self.family == "controlnet" else None

    def version(self) -> str:
        """Differs between any two sets of models, so that their cached results never mix."""
        identity = f"{self._weights().digest()} {self.segmentation} {self.regressor} {self.tuned}"
        if diffusion := self._diffusion():
            identity += diffusion.identity()
        return f"{self.family}-{version('roomlight')}-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"

    def pipeline(self, *services: Callable[[Any], Awaitable[Any]]) -> Pipeline:
        """The family's pipeline over its four services: segmentation, completion, intensity and regression."""
        return ControlNetPipeline(*services) if self._diffusion() else Pipeline(*services)

    def glance(self) -> "GlanceModel":
        return compact_models.glance(self._weights())

    def completion(self) -> Model[Any, Any]:
        compact, diffusion = compact_models.completion(self._weights()), self._diffusion()
        return diffusion.service(compact, "rgb", "semantic") if diffusion else compact

    def intensity(self) -> Model[Any, Any]:
        compact, diffusion = compact_models.intensity(self._weights()), self._diffusion()
        return diffusion.service(compact, "intensity") if diffusion else compact

    def regression(self) -> "RegressionModel":
        return compact_models.regression(self._weights(), pointconv=self.regressor == "pointconv")

    def segmenter(self) -> Model[Bytes, Bytes]:
        if self.segmentation:
            from roomlight.services.compact.networks.segmentation import TransformersSegmenter

            return TransformersSegmenter.load(self.segmentation)
        return compact_models.segmenter(self._weights())
