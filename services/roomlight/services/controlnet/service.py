"""The family's completion and intensity models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from roomlight.services.controlnet import conditions, loading
from roomlight.services.controlnet.messages import Painting, Quick
from roomlight.services.controlnet.networks import precision
from roomlight.services.controlnet.options import Control, ControlNetOptions
from roomlight.services.controlnet.painter import Painter
from roomlight.services.controlnet.sources import Source
from roomlight.services.controlnet.tuned import TunedPainter
from roomlight.services.messages import Model
from roomlight.services.runtime.tensors import best_device
from roomlight.services.scene.stitched import Stitched
from roomlight.shared.errors import InputError
from roomlight.shared.request import CANDIDATES


@dataclass(frozen=True)
class Service:
    """Paintings run one at a time. Quick messages do not wait for them, if they come on another thread."""

    paint: Painter
    compact: Model[Any, Any]

    def __call__(self, items: Sequence[Painting | Quick]) -> list[Any]:
        quick = [item.message for item in items if isinstance(item, Quick)]
        answers = iter(self.compact(quick) if quick else ())
        return [next(answers) if isinstance(item, Quick) else self.paint(item) for item in items]


def _warm_up(painter: Painter) -> None:
    """Compile and record now, so that no request waits for it. A batch of one compiles apart from the rest."""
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
        painter: Painter = TunedPainter(base, controlnets, options)
    else:
        from roomlight.services.controlnet.stock import StockPainter  # diffusers' pipelines are slow to import.

        painter = StockPainter(base, controlnets, options)
    if on_gpu:
        _warm_up(painter)
    return painter
