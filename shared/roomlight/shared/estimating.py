"""The ways to ask for light, which are the same in process and through a server."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from roomlight.shared.arrays import Bytes
from roomlight.shared.capture.frame import Frame
from roomlight.shared.request import CANDIDATES, Probe, Request, Setting
from roomlight.shared.results.lighting import Estimate

Frames = Frame | Sequence[Frame]


class Estimating(ABC):
    @abstractmethod
    def run(self, frames: Frames, request: Request) -> list[Estimate]:
        """One estimate for each of the request's probes."""

    def estimate(
        self,
        frames: Frames = (),
        *,
        probe: Probe = None,
        seed: int = 0,
        candidates: int = CANDIDATES,
        segment: bool = False,
        semantic_map: Bytes | None = None,
        setting: Setting | None = None,
        max_tint: float | None = None,
        surfaces: bool = False,
    ) -> Estimate:
        """The light at one probe: a position, a Tap, or by default the newest frame's camera."""
        return self.run(frames, Request([probe], seed, candidates, segment, semantic_map, setting, max_tint, surfaces))[
            0
        ]

    def estimate_many(
        self,
        frames: Frames = (),
        *,
        probes: Sequence[Probe],
        seed: int = 0,
        candidates: int = CANDIDATES,
        segment: bool = False,
        semantic_map: Bytes | None = None,
        setting: Setting | None = None,
        max_tint: float | None = None,
        surfaces: bool = False,
    ) -> list[Estimate]:
        """The light at up to 16 probes. With `candidates=0` nothing is generated, and only SH comes back."""
        return self.run(frames, Request(probes, seed, candidates, segment, semantic_map, setting, max_tint, surfaces))
