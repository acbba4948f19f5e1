"""A request's views and probes, in the axes that the models work in.

The models always have the newest camera at the origin, facing the panorama's centre column. That makes them easier to
train, and makes the answer independent of where the device happened to put its world's axes.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.scene import config, consensus
from roomlight.services.scene.geometry import nearest
from roomlight.services.scene.layer import Layer
from roomlight.services.scene.stitched import Stitched
from roomlight.services.scene.stitching import Scene
from roomlight.shared import parallel
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.ade20k import UNLABELLED, checked_labels
from roomlight.shared.capture.view import View
from roomlight.shared.errors import InputError
from roomlight.shared.maths import poses, sh, sphere
from roomlight.shared.request import Probe, Tap, check_frame_count
from roomlight.shared.results.lighting import Candidate, Estimate

FARTHEST_PROBE = 15.0  # metres from anything seen
_COLUMN = 180 / sphere.MAP_HEIGHT  # degrees


def placeable(views: Sequence[View]) -> list[int]:
    """The indices of the views that can be placed in one room, oldest first."""
    if not views:
        raise InputError("there are no frames to estimate from; send one first")
    check_frame_count(len(views))
    order = list(range(len(views)))
    if all(view.timestamp is not None for view in views):
        order.sort(key=lambda index: views[index].timestamp or 0)
    tracked = [index for index in order if views[index].tracking != "lost"] or order[-1:]
    # Nothing relates two views without poses, so the later replaces the earlier.
    unposed = [index for index in tracked if not views[index].posed]
    return [index for index in tracked if index not in unposed[:-1]]


@dataclass(frozen=True)
class Site:
    """Where a probe is."""

    position: Floats  # in the survey's axes
    positional: bool  # there is depth to light it by
    is_camera: bool


class Survey:
    """All that depends on no probe. Nothing in it changes, so any number of threads may share one."""

    def __init__(self, views: Sequence[View], devices: Sequence[str] | None = None) -> None:
        """`views` are in order of arrival. In a shared room, `devices` names who sent each."""
        self.kept = placeable(views)
        if devices is not None:
            layers = parallel.each(Layer.of, [views[index] for index in self.kept])
            self.kept = [self.kept[i] for i in consensus.trusted(layers, [devices[index] for index in self.kept])]
        self.left_out: tuple[str, ...] = ()
        views = [views[index] for index in self.kept]
        self.newest = views[-1]
        self.columns = poses.heading_columns(views[-1].pose, sphere.MAP_HEIGHT)
        self.to_room = poses.transform(sphere.rotation(self.columns * _COLUMN), views[-1].position)
        self.from_room = np.linalg.inv(self.to_room)
        self.views = [replace(view, pose=self.from_room @ view.pose) for view in views]
        self.scene = Scene(self.views)
        self.surfels, self.gains = self.scene.surfels, self.scene.gains

    def locate(self, probe: Probe) -> Site:
        surfels = self.scene.surfels
        position = self._tapped(probe) if isinstance(probe, Tap) else self._placed(probe)
        if position is None:
            return Site(np.zeros(3), surfels is not None and probe is None, True)
        if surfels is None:
            return Site(position, False, False)
        if (gap := min(surfels.around(position)[1].min(), np.linalg.norm(position))) > FARTHEST_PROBE:
            raise InputError(
                f"a probe is {gap:.0f} m from anything seen, and the limit is {FARTHEST_PROBE:g} m; "
                "positions are in metres, in the same coordinates as the pose"
            )
        return Site(surfels.lifted(position), True, False)

    def _placed(self, probe: Probe) -> Floats | None:
        if probe is None:
            return None
        return (self.from_room @ self.newest.world_to_room @ np.append(np.asarray(probe, float), 1))[:3]

    def _tapped(self, tap: Tap) -> Floats | None:
        (width, height), layer = self.newest.size, self.scene.layers[-1]
        if not (0 <= tap.x < width and 0 <= tap.y < height):
            raise InputError(f"the tapped pixel ({tap.x:g}, {tap.y:g}) is outside the {width}×{height} frame")
        u, v = np.minimum([(tap.x + 0.5) / width], 1), np.minimum([(tap.y + 0.5) / height], 1)
        if layer.depth is None:
            return None
        return config.TAP_SHARE * layer.view.rotation @ layer.view.lens.rays(u, v)[0] * nearest(layer.depth, u, v)

    def stitch(self, site: Site, semantic_map: Bytes | None, height: int) -> Stitched:
        stitched = self.scene.stitch(site.position if site.positional else None, height)
        if semantic_map is None:
            return stitched
        labels = checked_labels("semantic_map", semantic_map)
        whole = cv2.resize(labels, (2 * height, height), interpolation=cv2.INTER_NEAREST_EXACT).astype(np.uint8)
        whole = np.roll(whole, -self.columns * height // sphere.MAP_HEIGHT, 1)
        own = whole if stitched.labels is None else stitched.labels
        return replace(stitched, labels=np.where(own == UNLABELLED, whole, own))

    def image_mean(self) -> Floats:
        """The newest frame's mean colour."""
        return panorama.pixel_mean(self.scene.layers[-1].colours)

    def estimate(self, site: Site, coefficients: Floats) -> Estimate:
        """An SH-only result, in the room's axes."""
        position = tuple((self.to_room @ np.append(site.position, 1))[:3].tolist())
        return Estimate(sh.rotate(coefficients, self.to_room[:3, :3]), (), position, site.positional)

    def full_estimate(self, site: Site, stitched: Stitched, candidates: Sequence[Candidate]) -> Estimate:
        """A result with maps, in the room's axes."""
        turned = tuple(map(self._turned, candidates))
        seen = np.roll(stitched.seen, self.columns, 1)
        return replace(self.estimate(site, candidates[0].sh), lights=turned[0].lights, candidates=turned, seen=seen)

    def _turned(self, candidate: Candidate) -> Candidate:
        rotation = self.to_room[:3, :3]
        lights = (replace(light, direction=tuple((rotation @ light.direction).tolist())) for light in candidate.lights)
        environment = np.roll(candidate.environment, self.columns, 1) if self.columns else candidate.environment
        return Candidate(sh.rotate(candidate.sh, rotation), tuple(lights), environment)
