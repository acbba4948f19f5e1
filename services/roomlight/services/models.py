"""Choosing and loading the four models. Importing this module does not import torch."""

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from roomlight.services.compact.family import CompactFamily
from roomlight.services.compact.inference.regression import RegressionModel
from roomlight.services.compact.weight_files import NAMES, Weights
from roomlight.services.config import Config
from roomlight.services.controlnet.family import ControlNetFamily
from roomlight.services.controlnet.options import CONTROLS, ControlNetOptions
from roomlight.services.controlnet.sources import trained_folder
from roomlight.services.delivery import delivering
from roomlight.services.messages import Family, Router, Service
from roomlight.services.pipeline import Pipeline
from roomlight.services.runtime.batching import Model
from roomlight.services.scene.cloud import Cloud
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.checks import one_of
from roomlight.shared.errors import InputError

FamilyName = Literal["compact", "controlnet"]
RegressorName = Literal["compact", "pointconv"]


@dataclass(frozen=True)
class Models:
    """Which models to use.

    `segmentation` is the name or folder of a transformers ADE20K-150 model, in place of the shipped one.
    """

    weights: Path | None = None
    segmentation: str | None = None
    regressor: RegressorName = "compact"
    family: FamilyName = "compact"
    controlnet: ControlNetOptions = field(default_factory=ControlNetOptions)
    tuned: bool = True
    config: Config = field(default_factory=Config)

    def __post_init__(self) -> None:
        one_of("family", self.family, tuple(_FAMILIES))
        _ = self._family  # Whatever is missing is an error now, before any model loads.

    @cached_property
    def _family(self) -> Family:
        return _FAMILIES[self.family](self)

    @cached_property
    def compact(self) -> CompactFamily:
        """Every family uses its networks for segmentation, regression and SH-only requests."""
        return CompactFamily(
            Weights(None if _only_controlnets(self.weights) else self.weights, self.tuned), self.config
        )

    @property
    def slow(self) -> bool:
        """Whether candidates are generated for one request at a time, and may take minutes."""
        return self._family.slow

    def version(self) -> str:
        """Differs between any two sets of models, so that their cached results never mix."""
        identity = f"{self._family.identity()} {self.segmentation} {self.regressor}"
        return f"{self.family}-{version('roomlight')}-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"

    def pipeline(
        self,
        segment: Callable[[Bytes], Awaitable[Bytes]],
        complete: Service,
        expand: Service,
        regress: Callable[[Cloud], Awaitable[Floats]],
    ) -> Pipeline:
        """The pipeline over services that run `segmenter`, `completion`, `intensity` and `regression`."""
        return Pipeline(self._family, self.config, segment, complete, expand, regress)

    def segmenter(self) -> Model[Bytes, Bytes]:
        if self.segmentation:
            from roomlight.services.compact.networks.segmentation import TransformersSegmenter

            return TransformersSegmenter.load(self.segmentation)
        return self.compact.segmenter()

    def completion(self) -> Router:
        return self._family.completion()

    def intensity(self) -> Router:
        return delivering(self._family.intensity())

    def regression(self) -> RegressionModel:
        return self.compact.regression(pointconv=self.regressor == "pointconv")


def _only_controlnets(folder: Path | None) -> bool:
    if not folder or any((folder / f"{name}.safetensors").is_file() for name in NAMES):
        return False
    return any(trained_folder(folder, control).is_dir() for control in CONTROLS)


def _compact(models: Models) -> Family:
    if _only_controlnets(models.weights):
        raise InputError(f"{models.weights} holds only ControlNets; use them with --family controlnet")
    return models.compact


def _controlnet(models: Models) -> Family:
    return ControlNetFamily(models.compact, models.controlnet, models.weights, models.tuned)


_FAMILIES = {"compact": _compact, "controlnet": _controlnet}
