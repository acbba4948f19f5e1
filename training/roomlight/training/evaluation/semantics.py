"""Scoring segmentation on labelled photos, and what labels and ambient readings add to the lighting."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from roomlight.services.local import Estimator
from roomlight.services.maps import panorama
from roomlight.services.runtime.batching import Model
from roomlight.shared.arrays import Bytes, Ints
from roomlight.shared.capture.ade20k import Label
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.sensors import Ambient
from roomlight.shared.errors import InputError
from roomlight.shared.maths.colour import LUMA
from roomlight.training.data.capture import capture
from roomlight.training.evaluation.scores import Measured, Table
from roomlight.training.rooms.store import Room

# NYU Depth V2's 13-class id, and the ADE20K classes that it covers. NYU's 0 is unlabelled.
NYU_CLASSES = {
    "wall": (12, (Label.WALL, Label.DOOR)),
    "floor": (5, (Label.FLOOR, Label.RUG)),
    "ceiling": (3, (Label.CEILING,)),
}
_READING_ERROR = 0.3  # stops


def labelled_photos(folder: Path) -> list[tuple[Path, Path]]:
    """images/NAME.jpg with labels/NAME.png."""
    pairs = [(path, folder / "labels" / f"{path.stem}.png") for path in sorted(folder.glob("images/[!.]*.jpg"))]
    if not pairs or not all(labels.is_file() for _, labels in pairs):
        raise InputError(f"{folder} should hold images/NAME.jpg, each with labels/NAME.png")
    return pairs


def _overlaps(predicted: Bytes, truth: Bytes) -> Ints:
    """The intersection and union of each class."""
    masks = [(np.isin(predicted, ours) & (truth > 0), truth == theirs) for theirs, ours in NYU_CLASSES.values()]
    return np.array([[(p & g).sum(), (p | g).sum()] for p, g in masks])


def score_segmentation(pairs: Iterable[tuple[Path, Path]], segment: Model[Bytes, Bytes]) -> Table:
    """IoU, beside a baseline that takes the top tenth for ceiling and the bottom fifth for floor."""
    bands = np.array([Label.CEILING] + [Label.WALL] * 7 + [Label.FLOOR] * 2, np.uint8)[:, None]
    totals = {name: np.zeros((len(NYU_CLASSES), 2)) for name in ("fixed bands", "roomlight")}
    for photo, labels in pairs:
        truth = np.asarray(Image.open(labels))
        for name, predicted in zip(totals, (bands, *segment([Frame.open(photo).view().image])), strict=True):
            resized = cv2.resize(predicted, truth.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
            totals[name] += _overlaps(resized.astype(np.uint8), truth)
    ious = {name: (total[:, 0] / total[:, 1].clip(min=1)).tolist() for name, total in totals.items()}
    return {name: dict(zip(NYU_CLASSES, iou, strict=True), mean=float(np.mean(iou))) for name, iou in ious.items()}


def score_context(room: Room, estimator: Estimator, rng: np.random.Generator) -> Iterator[Table]:
    """The light at the camera, from one view with each kind of extra context."""
    for view in (0, 2):
        captured = capture(room, [view], rng)
        frame, truth = replace(captured.frames[0], depth=None), room.panorama.astype(np.float32) * captured.gain
        mean = panorama.mean(truth)
        reading = Ambient(
            "radiance", float(mean @ LUMA * 2 ** rng.normal(0, _READING_ERROR)), colour=tuple(mean.tolist())
        )
        estimates = {
            "pixels alone": estimator.estimate(frame),
            "segmented": estimator.estimate(frame, segment=True),
            "true labels": estimator.estimate(replace(frame, labels=room.labels[view])),
            "whole-room map": estimator.estimate(frame, semantic_map=room.panorama_labels),
            "ambient reading": estimator.estimate(replace(frame, ambient=reading)),
        }
        pose = room.poses[view]
        measured = Measured(truth, pose)
        yield {name: Measured(each.environment, pose).against(measured) for name, each in estimates.items()}
