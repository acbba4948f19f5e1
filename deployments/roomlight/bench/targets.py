"""The speed targets, judged by a run's figures."""

from collections.abc import Mapping
from dataclasses import dataclass

from roomlight.bench.tables import Cell, Table, shown


@dataclass(frozen=True)
class Target:
    label: str
    figure: str
    over: str | None  # the figure that it is divided by
    limit: float
    unit: str = "×"
    least: bool = False  # The limit is a floor.
    gpu: bool | None = None  # whether it is for a machine with a GPU, or one without

    def judged(self, figures: Mapping[str, float], gpu: bool) -> dict[str, Cell]:
        target = f"at {'least' if self.least else 'most'} {shown(self.limit)}{self.unit}"
        if self.gpu not in (None, gpu) or not {self.figure, self.over} <= {*figures, None}:
            return {"measured": None, "from": None, "target": target, "result": "unmeasured"}
        value = figures[self.figure] / (figures[self.over] if self.over else 1)
        return {
            "measured": shown(value) + self.unit,
            "from": self.over and f"{shown(figures[self.figure])} ms / {shown(figures[self.over])} ms",
            "target": target,
            "result": "met" if (value >= self.limit if self.least else value <= self.limit) else "**missed**",
        }


TARGETS = (
    Target(
        "The paper's pipeline against a warm HTTP estimate, on a CPU", "paper", "photo", 2400, least=True, gpu=False
    ),
    Target("HTTP against the in-process call", "photo", "in process", 1.25),
    Target("A cached read against the estimate: a session's five maps", "read", "frame", 1 / 20),
    Target("A cached read against the estimate: a photo sent again", "photo again", "photo", 1 / 20),
    Target("SH only against five maps: depth, a new probe", "probe SH", "probe", 1 / 5),
    Target("SH only against five maps: depth, a new probe and a new frame", "frame SH", "frame", 1 / 5),
    Target("SH only against five maps: a photo without depth", "photo SH", "photo", 1 / 5),
    Target("A 12-megapixel JPEG against a 640×480 one, over HTTP", "12 MP", "photo", 1.3),
    Target("`roomlight --help` against importing numpy and httpx", "help", "imports", 2),
    Target("Importing the client against importing numpy and httpx", "client", "imports", 2),
    Target("`compact` on a GPU, in process: five candidates", "library", None, 25, " ms", gpu=True),
    Target("`compact` on a GPU, in process: batched", "batched", None, 300, " a second", least=True, gpu=True),
    Target("Stock diffusers against `controlnet`, on a GPU", "paper", "controlnet", 2, least=True, gpu=True),
    Target("Memory of the whole local server", "memory", None, 3, " GB"),
)


def targets(figures: Mapping[str, float], *, gpu: bool) -> Table:
    return Table("Targets", {target.label: target.judged(figures, gpu) for target in TARGETS})
