"""One module a network: its examples and its loss."""

from collections.abc import Callable, Sequence

from roomlight.training.data.corpus import HDR_SUFFIXES, Source, find_panoramas
from roomlight.training.loop import Task
from roomlight.training.rooms.store import room_paths
from roomlight.training.tasks import completion, glance, intensity, regression, segmentation

_TASKS: dict[str, Callable[[Sequence[Source]], Task]] = {
    "completion": completion.task,
    "glance": glance.task,
    "intensity": intensity.task,
    "regression": regression.task,
    "pointconv": regression.pointconv_task,
    "segmentation": segmentation.task,
}


def build(name: str, sources: Sequence[Source]) -> Task:
    return _TASKS[name](sources)


def teachable(sources: Sequence[Source]) -> list[str]:
    """The pipeline's networks for which the sources have examples."""
    has_rooms = any(room_paths(source.folder, "train") for source in sources)
    has_hdr = any(path.suffix.lower() in HDR_SUFFIXES for source in sources for path in find_panoramas(source.folder))
    return [
        "completion",
        "glance",
        *["intensity"] * (has_hdr or has_rooms),
        *["regression", "segmentation"] * has_rooms,
    ]
