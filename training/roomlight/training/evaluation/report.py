"""Running whichever evaluation suits the data, and laying out its tables."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from roomlight.services.local import Estimator
from roomlight.services.models import Models
from roomlight.services.scene.cloud import sample_cloud
from roomlight.shared.arrays import Floats
from roomlight.shared.checks import one_of
from roomlight.shared.errors import InputError
from roomlight.training.data.capture import capture
from roomlight.training.data.corpus import HDR_SUFFIXES, find_panoramas, place_of, read_panorama
from roomlight.training.evaluation import photos, probes, semantics, sheet
from roomlight.training.evaluation.cost import regression_costs
from roomlight.training.evaluation.phone import Phone
from roomlight.training.evaluation.scores import OURS, Methods, Table, margins, mean_table
from roomlight.training.evaluation.sessions import SESSIONS, camera_errors, score_candidates, score_session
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
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths, strict=True)) + " |" for line in lines)


def _with_margins(title: str, places: Iterable[Sequence[Table]]) -> Report:
    """One place says nothing of how places differ, so it gets no margins."""
    groups = [group for group in places if group]
    means = {title: mean_table(table for group in groups for table in group)}
    return means | ({f"{title}, 95% margin": margins(groups)} if len(groups) > 1 else {})


@dataclass(frozen=True)
class Choices:
    """What to score in each panorama."""

    spheres: photos.Protocol | None = field(default_factory=photos.Protocol)
    robustness: bool = False
    sessions: Sequence[str] = ()
    candidates: bool = False
    camera: bool = False
    phones: int = 2  # that film each panorama


@dataclass(frozen=True)
class Evaluation:
    models: Models
    out: Path
    seed: int
    progress: Callable[[Sequence[Any], str], Iterable[Any]]
    others: Methods = field(default_factory=dict)  # scored beside the models, on the same frames

    @cached_property
    def _ours(self) -> Estimator:
        return Estimator(self.models)

    @property
    def _methods(self) -> Methods:
        return {OURS: self._ours, **self.others}

    def run(self, paths: Sequence[Path], split: Split | None, choices: Choices) -> Report:
        for name in choices.sessions:
            one_of("session", name, tuple(SESSIONS))
        labelled = [pair for path in paths if (path / "labels").is_dir() for pair in semantics.labelled_photos(path)]
        rooms = [room for path in paths for room in room_paths(path, split or "test")]
        panoramas = [
            file for path in paths for file in find_panoramas(path, split) if file.suffix.lower() in HDR_SUFFIXES
        ]
        filmed = choices.sessions or choices.candidates or choices.camera
        if not panoramas and filmed:
            raise InputError("sessions, candidates and the camera are scored in .exr or .hdr panoramas; found none")
        if not (labelled or rooms or panoramas):
            raise InputError("found nothing to score: no .exr or .hdr panorama, rendered room or labelled photo")
        self.out.mkdir(parents=True, exist_ok=True)
        report = self._photos(panoramas, choices.spheres, choices.robustness) if panoramas and choices.spheres else {}
        report |= self._filmed(panoramas, choices) if filmed else {}
        report |= self._rooms(rooms) if rooms else {}
        if labelled:
            report["IoU"] = semantics.score_segmentation(self.progress(labelled, "Segmenting"), self.models.segmenter())
        return report

    def _photos(self, paths: Sequence[Path], protocol: photos.Protocol, robustness: bool) -> Report:
        cases, places = [], defaultdict[str, list[Table]](list)
        for path in self.progress(paths, "Scoring photos"):
            own = list(photos.score_panorama(path, self._methods, protocol, self.seed))
            places[place_of(path)] += [case.scores for case in own]
            cases += own
        sheet.contact_sheet(cases).save(self.out / "sheet.png")
        report = _with_margins("Photos", places.values())
        if outdoors := [case.outdoors for case in cases if case.outdoors is not None]:
            report["Setting"] = {OURS: {"share taken for outdoors": float(np.mean(outdoors))}}
        if robustness:
            changed = self.progress(paths, "Changing the light")
            tables = (photos.score_robustness(path, self._ours, protocol, self.seed) for path in changed)
            report["Robustness"] = mean_table(chain.from_iterable(tables))
        return report

    def _filmed(self, paths: Sequence[Path], choices: Choices) -> Report:
        tables: dict[str, dict[str, list[Table]]] = defaultdict(lambda: defaultdict(list))  # by title, then place
        cameras: list[Mapping[str, Floats]] = []
        for path in self.progress(paths, "Filming"):
            room, place = photos.exposed(read_panorama(path)), place_of(path)
            for number in range(choices.phones):
                new_phone = partial(Phone, self.seed, zlib.crc32(path.stem.encode()), number)
                for name in choices.sessions:
                    table = score_session(room, SESSIONS[name], new_phone(), self._methods, self.seed)
                    tables[f"Session: {name}"][place].append(table)
                if choices.candidates:
                    tables["Candidates"][place].append(score_candidates(room, new_phone(), self._ours, self.seed))
                if choices.camera:
                    cameras.append(camera_errors(room, new_phone(), self._methods))
        report: Report = {}
        for title, places in tables.items():
            report |= _with_margins(title, places.values())
        for name in cameras[0] if cameras else ():
            pitch, roll, hfov = np.median(np.concatenate([each[name] for each in cameras]), 0).tolist()
            report.setdefault("Camera, median error", {})[name] = {"pitch": pitch, "roll": roll, "hfov": hfov}
        return report

    def _rooms(self, paths: Sequence[Path]) -> Report:
        rng = np.random.default_rng(self.seed)
        plain = replace(self.models, tuned=False)  # PointAR's network has no tuned path, and they are timed alike.
        regressors = {name: replace(plain, regressor=name).regression() for name in ("compact", "pointconv")}
        at_probes, at_cameras = [], []
        for room in map(load_room, self.progress(paths, "Scoring rooms")):
            at_probes.append(list(probes.score_room(room, self._methods, regressors, rng)))
            at_cameras.append(list(semantics.score_context(room, self._ours, rng)))
        Image.fromarray(room_sheet.contact_sheet(paths[: sheet.ROWS])).save(self.out / "rooms.png")
        report = _with_margins("Probes", at_probes) | _with_margins("Context", at_cameras)
        if surfels := capture(room, [0], rng).survey().surfels:
            report["Regressor"] = regression_costs(regressors, sample_cloud(surfels, np.zeros(3)))
        return report
