"""Each network's examples and loss."""

from collections.abc import Callable, Sequence

from roomlight.training.data.corpus import HDR_SUFFIXES, Source, find_panoramas
from roomlight.training.loop import Task
from roomlight.training.rooms.store import room_paths
from roomlight.training.tasks import camera, light, regression, segmentation

_TASKS: dict[str, Callable[[Sequence[Source], int], Task]] = {
    "camera": camera.task,
    "completion": light.completion_task,
    "glance": light.glance_task,
    "intensity": light.intensity_task,
    "regression": regression.task,
    "pointconv": regression.pointconv_task,
    "segmentation": segmentation.task,
}


def build(name: str, sources: Sequence[Source], batch: int) -> Task:
    return _TASKS[name](sources, batch)


def teachable(sources: Sequence[Source]) -> list[str]:
    """The networks for light that the sources have examples for. The camera's gains nothing from a few places."""
    has_rooms = any(room_paths(source.folder, "train") for source in sources)
    has_hdr = any(path.suffix.lower() in HDR_SUFFIXES for source in sources for path in find_panoramas(source.folder))
    return [
        "completion",
        "glance",
        *["intensity"] * (has_hdr or has_rooms),
        *["regression", "segmentation"] * has_rooms,
    ]
