"""The family's completion and intensity models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from roomlight.services.controlnet import conditions, finish, loading
from roomlight.services.controlnet.finish import Finishing, Inpainting, Painted
from roomlight.services.controlnet.networks import precision
from roomlight.services.controlnet.options import Control, ControlNetOptions
from roomlight.services.controlnet.painter import Painter
from roomlight.services.controlnet.sources import Source
from roomlight.services.lighting.expected import INTENSITY_HEIGHT
from roomlight.services.maps.panorama import resize
from roomlight.services.messages import Lit
from roomlight.services.runtime.tensors import best_device
from roomlight.services.scene.stitched import Stitched
from roomlight.shared.errors import InputError
from roomlight.shared.request import CANDIDATES


@dataclass(frozen=True)
class Diffusion:
    """Paintings run one at a time. Quick messages do not wait for them, if they come on another thread."""

    paint: Painter

    def complete(self, requests: Sequence[Inpainting]) -> list[Painted]:
        return [Painted(self.paint(request.painting)) for request in requests]

    def finish(self, requests: Sequence[Finishing]) -> list[Lit]:
        return list(map(self._lit, requests))

    def _lit(self, request: Finishing) -> Lit:
        stitched, painted = request.stitched, request.painted
        bright = self.paint(conditions.intensity_painting(finish.completed(stitched, painted), request.seed))
        candidates = finish.candidates(stitched, painted, bright, request.evidence)
        added = (candidates[0].environment - stitched.radiance).clip(min=0)
        excess, unseen = (resize(added * part[..., None], INTENSITY_HEIGHT) for part in (stitched.seen, ~stitched.seen))
        return Lit(candidates[0].sh, candidates, excess, unseen)


def _warm_up(painter: Painter) -> None:
    """Compile now, so that no request waits for it. A batch of one compiles apart from the rest."""
    shape = painter.base.height, 2 * painter.base.height
    blank = Stitched(np.zeros((*shape, 3), np.float32), np.zeros(shape, bool), np.zeros(shape, np.float32))
    for count in CANDIDATES, 1:
        if "intensity" in painter.controlnets:
            painter(conditions.intensity_painting(np.zeros((count, *shape, 3), np.uint8), 0))
        else:
            painter(conditions.completion_painting(blank, None, 0, count))


def load_painter(options: ControlNetOptions, sources: Mapping[Control, Source], *, tuned: bool) -> Painter:
    on_gpu = best_device().type == "cuda"
    if options.attention == "xformers" and not on_gpu:
        raise InputError("xformers attention needs a CUDA GPU; set ROOMLIGHT_CONTROLNET__ATTENTION=sdpa")
    base = loading.load_base(Source.base(options), precision(options, tuned))
    controlnets = {name: loading.load_controlnet(source, base) for name, source in sources.items()}
    if tuned:
        painter = Painter(base, controlnets, options)
        painter.tune(compiled=on_gpu and options.compile)
    else:
        from roomlight.services.controlnet.stock import StockPainter  # diffusers' pipelines are slow to import.

        painter = StockPainter(base, controlnets, options)
    if on_gpu:
        _warm_up(painter)
    return painter
