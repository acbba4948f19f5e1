"""All that the views show, and the panorama of it from any probe."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.scene import exposure, forgetting
from roomlight.services.scene.config import DEFAULT, MEASURING, UNDERSIDE, SceneConfig
from roomlight.services.scene.geometry import ROWS, Surfels, pixel_indices
from roomlight.services.scene.layer import Layer
from roomlight.services.scene.merging import Plate, merged
from roomlight.services.scene.overlap import Overlap, Overlaps
from roomlight.services.scene.stitched import Stitched
from roomlight.shared.arrays import Floats, frozen
from roomlight.shared.capture.view import View
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.colour import LUMA

_ROOM = frozen(np.eye(4))


class Scene:
    """What some views show, in the room's axes and in the exposure of the newest ordinary one.

    It never changes, so threads may share it, and it depends on its views alone. An `earlier` scene only saves work:
    what it knows of the same View objects, and of pairs of them, is not found again.
    """

    def __init__(
        self,
        views: Sequence[View],
        devices: Sequence[str] | None = None,
        earlier: Scene | None = None,
        config: SceneConfig = DEFAULT,
    ) -> None:
        """`views` are in order of arrival. In a shared room, `devices` names who sent each."""
        self.config = config
        known = {(each.view, each.device): each for each in earlier.layers} if earlier else {}
        keys = zip(views, [""] * len(views) if devices is None else devices, strict=True)
        self.layers: list[Layer] = [known.pop(key) if key in known else Layer(*key) for key in keys]
        self._overlaps: Overlaps = Overlaps(self.layers, earlier._overlaps if earlier else None)
        kept, causes = forgetting.sifted(self.layers, self._overlaps, config, shared=devices is not None)
        self.kept = [self.layers.index(layer) for layer in kept]
        self.left_out = tuple(f"frame {i}: {causes[each]}" for i, each in enumerate(self.layers) if each in causes)

        overlaps = self._overlaps.among(kept)
        responses = exposure.responses(kept, overlaps if config.tone_curve else [])
        stops = exposure.stops(kept, overlaps, responses)
        self.gains = np.exp2(stops, dtype=np.float32)  # (len(kept), 3), to the newest view's exposure
        self.ordinary = _ordinary(kept, stops @ LUMA)
        darkness = stops @ LUMA - np.median(stops[self.ordinary] @ LUMA)
        self.plates = list(
            map(Plate, kept, responses, stops - stops[self.ordinary[-1]], darkness.tolist(), strict=False)
        )
        self.surfels = _surfels(self.plates, overlaps, voting=config.passers_by)

    def stitch(self, probe: Floats | None, height: int = sphere.MAP_HEIGHT, turn: Floats = _ROOM[:3, :3]) -> Stitched:
        """The panorama from a probe, nearest surface first. With no probe or no depth, rotation alone places views.

        `turn` leads from the panorama's axes to the room's.
        """
        cameras = (each.layer.view.position for each in self.plates)
        if self.surfels is not None and probe is not None and any(math.dist(each, probe) >= 0.01 for each in cameras):
            axes = poses.transform(turn, probe)
            nearness, behind = self.surfels.moved(np.linalg.inv(axes)).trace(np.zeros(3))
            if (stitched := merged(self.plates, axes, nearness)).seen.any():
                if self.config.undersides and behind.any():
                    stitched = _with_undersides(stitched, behind)
                return (_without_holes(stitched) if self.config.small_holes else stitched).resized(height)
        return merged(self.plates, poses.transform(turn)).resized(height)


def _ordinary(layers: Sequence[Layer], darkness: Floats) -> list[int]:
    """The indices of all but the views that were darkened to measure a light."""
    if len(layers) == 1:
        return [0]
    shades = np.array([layer.sketch[..., 0].mean() for layer in layers])
    looks, exposed = shades.max() - shades, darkness - darkness[shades.argmax()]
    return np.flatnonzero((looks < MEASURING[0]) | (exposed < MEASURING[1])).tolist()


def _surfels(plates: Sequence[Plate], overlaps: Sequence[Overlap], *, voting: bool) -> Surfels | None:
    """Each surface once, from the view that exposed it best.

    With `voting`, patches go if more views see through them than see them: they are stray depth, or passers-by.
    """
    testimonies, parts = defaultdict(list), []
    for overlap in overlaps:
        for layer, testimony in zip((overlap.older, overlap.newer), overlap.testimonies or (), strict=False):
            testimonies[layer].append(testimony)
    for plate in plates:
        if (layer := plate.layer).depth is None:
            continue
        surfels = layer.surfels[0]
        votes, bettered = np.ones(len(surfels.widths), np.int8), np.zeros(len(surfels.widths), bool)
        for testimony in testimonies[layer]:
            votes, bettered = votes + voting * testimony.votes, bettered | testimony.bettered
        if len(keep := np.flatnonzero((votes >= 0) & ~bettered)):
            pixels = pixel_indices(plate.colours, *(each[keep] for each in layer.surfel_places))
            colours = plate.colours.reshape(-1, 4).take(pixels, 0)
            parts.append(replace(surfels.only(keep), colours=colours))
    return Surfels.joined(parts) if parts else None


def _with_undersides(stitched: Stitched, behind: Floats) -> Stitched:
    """The back of a surface, such as the underside of a seat, is darker than its front, and is no lamp."""
    behind = panorama.resize(behind, len(stitched.seen))
    radiance = panorama.weighted(stitched.radiance, 1 - (1 - UNDERSIDE) * behind)
    return replace(stitched, radiance=radiance, clipped=stitched.clipped * (1 - behind))


def _without_holes(stitched: Stitched) -> Stitched:
    """Close the gaps of up to two cells that reprojection leaves, with the colours round them."""
    height, coverage = len(stitched.seen), panorama.resize(stitched.seen.astype(np.float32), ROWS)
    padded = cv2.copyMakeBorder((coverage == 1).view(np.uint8), 0, 0, 2, 2, cv2.BORDER_WRAP)
    closed = cv2.morphologyEx(padded, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))[:, 2:-2] > 0
    seen = stitched.seen | closed.repeat(height // ROWS, 0).repeat(height // ROWS, 1)
    rows, columns = np.divmod(np.flatnonzero(seen ^ stitched.seen), 2 * height)
    around, _ = panorama.extend(panorama.resize(stitched.radiance, ROWS), coverage, 3)
    radiance = stitched.radiance.copy()
    radiance[rows, columns] = around[rows * ROWS // height, columns * ROWS // height]
    return replace(stitched, radiance=radiance, seen=seen)
