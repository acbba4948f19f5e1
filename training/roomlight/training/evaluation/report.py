"""Running whichever evaluation suits the data, and laying out its tables."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from roomlight.services.local import Estimator
from roomlight.services.models import Models
from roomlight.services.scene.cloud import sample_cloud
from roomlight.shared.errors import InputError
from roomlight.training.data.capture import capture
from roomlight.training.data.corpus import HDR_SUFFIXES, find_panoramas, place_of
from roomlight.training.evaluation import photos, probes, semantics, sheet
from roomlight.training.evaluation.cost import regression_costs
from roomlight.training.evaluation.scores import Table, margins, mean_table
from roomlight.training.rooms import sheet as room_sheet
from roomlight.training.rooms.store import Split, load_room, room_paths

Report = dict[str, Table]


def markdown(title: str, table: Table) -> str:
    """A table with its longer side running down."""
    rows, columns = list(table), list(next(iter(table.values())))
    lines = [[title, *columns], *([row, *(f"{table[row][column]:.4f}" for column in columns)] for row in rows)]
    if len(columns) > max(len(rows), 6):
        lines = [list(line) for line in zip(*lines, strict=True)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)


def _with_margins(title: str, places: Iterable[Sequence[Table]]) -> Report:
    groups = [group for group in places if group]
    return {title: mean_table(table for group in groups for table in group), f"{title}, 95% margin": margins(groups)}


@dataclass(frozen=True)
class Evaluation:
    models: Models
    out: Path
    seed: int
    progress: Callable[[Sequence[Any], str], Iterable[Any]]

    def run(self, paths: Sequence[Path], split: Split | None, protocol: photos.Protocol, *, robustness: bool) -> Report:
        self.out.mkdir(parents=True, exist_ok=True)
        labelled = [pair for path in paths if (path / "labels").is_dir() for pair in semantics.labelled_photos(path)]
        rooms = [room for path in paths for room in room_paths(path, split or "test")]
        panoramas = [
            file for path in paths for file in find_panoramas(path, split) if file.suffix.lower() in HDR_SUFFIXES
        ]
        if not (labelled or rooms or panoramas):
            raise InputError("found nothing to score: no .exr or .hdr panorama, rendered room or labelled photo")
        report = self._panoramas(panoramas, protocol, robustness) if panoramas else {}
        report |= self._rooms(rooms) if rooms else {}
        if labelled:
            report["IoU"] = semantics.score_segmentation(self.progress(labelled, "Segmenting"), self.models.segmenter())
        return report

    def _panoramas(self, paths: Sequence[Path], protocol: photos.Protocol, robustness: bool) -> Report:
        estimator, cases = Estimator(self.models), []
        places: dict[str, list[Table]] = {}
        for path in self.progress(paths, "Scoring"):
            own = list(photos.score_panorama(path, estimator, protocol, self.seed))
            places.setdefault(place_of(path), []).extend(case.scores for case in own)
            cases += own
        sheet.contact_sheet(cases).save(self.out / "sheet.png")
        report = _with_margins("Photos", places.values())
        outdoors = (estimator.estimate(case.frame, candidates=0) for case in cases)
        report["Setting"] = {"roomlight": {"share taken for outdoors": float(np.mean([i.outdoors for i in outdoors]))}}
        if robustness:
            changed = self.progress(paths, "Changing the light")
            tables = (photos.score_robustness(path, estimator, protocol, self.seed) for path in changed)
            report["Robustness"] = mean_table(chain.from_iterable(tables))
        return report

    def _rooms(self, paths: Sequence[Path]) -> Report:
        estimator, rng = Estimator(self.models), np.random.default_rng(self.seed)
        plain = replace(self.models, tuned=False)  # PointAR's network has no tuned path, and they are timed alike.
        regressors = {name: replace(plain, regressor=name).regression() for name in ("compact", "pointconv")}
        at_probes, at_cameras = [], []
        for room in map(load_room, self.progress(paths, "Scoring rooms")):
            at_probes.append(list(probes.score_room(room, estimator, regressors, rng)))
            at_cameras.append(list(semantics.score_context(room, estimator, rng)))
        Image.fromarray(room_sheet.contact_sheet(paths[: sheet.ROWS])).save(self.out / "rooms.png")
        report = _with_margins("Probes", at_probes) | _with_margins("Context", at_cameras)
        if surfels := capture(room, [0], rng).survey().scene.surfels:
            report["Regressor"] = regression_costs(regressors, sample_cloud(surfels, np.zeros(3)))
        return report
