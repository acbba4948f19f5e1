"""The family as `Models` sees it. Importing this module does not import torch."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from roomlight.services.controlnet.options import CONTROLS, Control, ControlNetOptions
from roomlight.services.controlnet.sources import Source
from roomlight.services.messages import Model
from roomlight.shared.errors import InputError


@dataclass(frozen=True)
class ControlNetFamily:
    options: ControlNetOptions
    weights: Path | None
    tuned: bool

    def _controlnets(self, *controls: Control) -> dict[Control, Source]:
        return {control: Source.controlnet(self.options, self.weights, control) for control in controls}

    def _sources(self) -> list[Source]:
        return [*self._controlnets(*CONTROLS).values(), Source.base(self.options)]

    def check(self) -> None:
        """Raise for anything that is missing, before any model loads."""
        if self.options.attention == "xformers" and not find_spec("xformers"):
            raise InputError("xformers attention needs xformers; install roomlight with its [xformers] extra")
        for source in self._sources():
            source.check()

    def identity(self) -> str:
        """The options, with each model's content in place of where it is."""
        return repr(vars(self.options) | {source.role: source.identity() for source in self._sources()})

    def service(self, compact: Model[Any, Any], *controls: Control) -> Model[Any, Any]:
        from roomlight.services.controlnet.service import Service, load_painter

        return Service(load_painter(self.options, self._controlnets(*controls), tuned=self.tuned), compact)
