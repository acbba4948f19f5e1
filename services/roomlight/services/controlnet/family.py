"""The `controlnet` family. Importing this module does not import torch."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from roomlight.services.controlnet import conditions
from roomlight.services.controlnet.finish import Finishing, Inpainting
from roomlight.services.controlnet.options import CONTROLS, Control, ControlNetOptions
from roomlight.services.controlnet.sources import Source
from roomlight.services.messages import Completed, Family, Message, Router, Sight
from roomlight.shared.errors import InputError

if TYPE_CHECKING:
    from roomlight.services.controlnet.service import Diffusion


@dataclass(frozen=True)
class ControlNetFamily:
    """Raises for anything that is missing, before any model loads."""

    quick: Family  # It answers SH-only requests, with no diffusion.
    options: ControlNetOptions
    weights: Path | None
    tuned: bool
    slow = True

    def __post_init__(self) -> None:
        if self.options.attention == "xformers" and not find_spec("xformers"):
            raise InputError("xformers attention needs xformers; install roomlight with its [xformers] extra")
        for source in self._sources():
            source.check()

    def identity(self) -> str:
        """The options, with each model's content in place of where it is."""
        own = vars(self.options) | {source.role: source.identity() for source in self._sources()}
        return f"{self.quick.identity()} {own}"

    def completion_request(self, sight: Sight) -> Message[Completed]:
        seed, candidates = sight.request.seed, sight.request.candidates
        if not candidates:
            return self.quick.completion_request(sight)
        painting = conditions.completion_painting(sight.stitched, sight.evidence.reading, seed, candidates)
        return Inpainting(painting, candidates)

    def completion(self) -> Router:
        return Router({**self.quick.completion().models, Inpainting: self._diffusion("rgb", "semantic").complete})

    def intensity(self) -> Router:
        return Router({**self.quick.intensity().models, Finishing: self._diffusion("intensity").finish})

    def _controlnets(self, *controls: Control) -> dict[Control, Source]:
        return {control: Source.controlnet(self.options, self.weights, control) for control in controls}

    def _sources(self) -> list[Source]:
        return [*self._controlnets(*CONTROLS).values(), Source.base(self.options)]

    def _diffusion(self, *controls: Control) -> Diffusion:
        from roomlight.services.controlnet.service import Diffusion, load_painter

        return Diffusion(load_painter(self.options, self._controlnets(*controls), tuned=self.tuned))
