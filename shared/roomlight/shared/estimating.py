"""The ways to ask for light, which are the same in process and through a server."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypedDict, Unpack

from roomlight.shared.arrays import Bytes
from roomlight.shared.capture.frame import Frame
from roomlight.shared.request import Probe, Request, Setting
from roomlight.shared.results.lighting import Estimate

type Frames = Frame | Sequence[Frame]


class Options(TypedDict, total=False):
    """What can be asked of any estimate. `Request` explains each, and has the defaults."""

    seed: int
    candidates: int
    segment: bool
    setting: Setting | None
    max_tint: float | None
    surfaces: bool


class FrameOptions(Options, total=False):
    semantic_map: Bytes | None


class Estimating(ABC):
    @abstractmethod
    def run(self, frames: Frames, request: Request) -> list[Estimate]:
        """One estimate for each of the request's probes."""

    def estimate(self, frames: Frames = (), *, probe: Probe = None, **options: Unpack[FrameOptions]) -> Estimate:
        """The light at one probe: a position, a Tap, or by default the newest frame's camera."""
        return self.run(frames, Request([probe], **options))[0]

    def estimate_many(
        self, frames: Frames = (), *, probes: Sequence[Probe], **options: Unpack[FrameOptions]
    ) -> list[Estimate]:
        """The light at up to 16 probes. With `candidates=0` nothing is generated, and only SH comes back."""
        return self.run(frames, Request(probes, **options))
