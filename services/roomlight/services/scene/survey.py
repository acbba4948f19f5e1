"""A request's views and probes, in the axes and the exposure that the models work in.

The models always have one camera at the origin, facing the panorama's centre column, and work in its exposure. That
makes them easier to train, and the answer independent of where the device happened to put its world's axes. This
reference is the newest view, unless that was darkened to measure a light. Results are always in the newest's exposure.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from roomlight.services.scene.config import DEFAULT, TAP_SHARE, SceneConfig
from roomlight.services.scene.stitched import Stitched
from roomlight.services.scene.stitching import Scene
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.ade20k import UNLABELLED, checked_labels
from roomlight.shared.capture.view import View
from roomlight.shared.errors import InputError
from roomlight.shared.maths import poses, sh, sphere
from roomlight.shared.request import Probe, Tap
from roomlight.shared.results.lighting import Estimate

FARTHEST_PROBE = 15.0  # metres from anything seen
_COLUMN = 180 / sphere.MAP_HEIGHT  # degrees


@dataclass(frozen=True)
class Site:
    """Where a probe is."""

    position: Floats  # in the survey's axes
    positional: bool  # there is depth to light it by
    is_camera: bool


class Survey:
    """All that depends on no probe. Nothing in it changes, so any number of threads may share one."""

    def __init__(
        self,
        views: Sequence[View],
        devices: Sequence[str] | None = None,
        earlier: Survey | None = None,
        config: SceneConfig = DEFAULT,
    ) -> None:
        """The arguments are a Scene's."""
        self.config = config
        self._scene: Scene = Scene(views, devices, earlier._scene if earlier else None, config)
        self.kept, self.left_out, self.gains = self._scene.kept, self._scene.left_out, self._scene.gains
        self.newest = views[self.kept[-1]]
        self.ordinary = self._scene.ordinary  # of the kept views, those that the models should look at
        self.reference = views[self.kept[self.ordinary[-1]]]
        self.columns = poses.heading_columns(self.reference.pose, sphere.MAP_HEIGHT)
        self.to_room = poses.transform(sphere.rotation(self.columns * _COLUMN), self.reference.position)
        self.from_room = np.linalg.inv(self.to_room)
        self.views = [replace(views[index], pose=self.from_room @ views[index].pose) for index in self.kept]
        self.surfels = self._scene.surfels and self._scene.surfels.moved(self.from_room)

    def locate(self, probe: Probe) -> Site:
        surfels = self.surfels
        position = self._tapped(probe) if isinstance(probe, Tap) else self._placed(probe)
        if position is None:
            return Site(self.views[-1].position, surfels is not None and probe is None, True)
        if surfels is None:
            return Site(position, False, False)
        if (gap := min(surfels.around(position)[1].min(), np.linalg.norm(position))) > FARTHEST_PROBE:
            raise InputError(
                f"a probe is {gap:.0f} m from anything seen, and the limit is {FARTHEST_PROBE:g} m; "
                "positions are in metres, in the same coordinates as the pose"
            )
        return Site(surfels.lifted(position) if self.config.clearance else position, True, False)

    def _in_room(self, site: Site) -> Floats:
        return (self.to_room @ np.append(site.position, 1))[:3]

    def _placed(self, probe: Probe) -> Floats | None:
        if probe is None:
            return None
        return (self.from_room @ self.newest.world_to_room @ np.append(np.asarray(probe, float), 1))[:3]

    def _tapped(self, tap: Tap) -> Floats | None:
        (width, height), layer = self.newest.size, self._scene.plates[-1].layer
        if not (0 <= tap.x < width and 0 <= tap.y < height):
            raise InputError(f"the tapped pixel ({tap.x:g}, {tap.y:g}) is outside the {width}×{height} frame")
        u, v = np.array([[(tap.x + 0.5) / width], [(tap.y + 0.5) / height]]).clip(max=1)
        if layer.depth is None:
            return None
        return self.views[-1].position + TAP_SHARE * self.from_room[:3, :3] @ layer.vectors(u, v)[0]

    def stitch(self, site: Site, semantic_map: Bytes | None, height: int) -> Stitched:
        stitched = self._scene.stitch(self._in_room(site) if site.positional else None, height, self.to_room[:3, :3])
        if semantic_map is None:
            return stitched
        labels = checked_labels("semantic_map", semantic_map)
        whole = cv2.resize(labels, (2 * height, height), interpolation=cv2.INTER_NEAREST_EXACT).astype(np.uint8)
        whole = np.roll(whole, -self.columns * height // sphere.MAP_HEIGHT, 1)
        own = whole if stitched.labels is None else stitched.labels
        return replace(stitched, labels=np.where(own == UNLABELLED, whole, own))

    def image_mean(self) -> Floats:
        """The reference's mean colour."""
        return self._scene.plates[self.ordinary[-1]].layer.mean

    def estimate(self, site: Site, coefficients: Floats) -> Estimate:
        """An SH-only result, in the room's axes."""
        position = tuple(self._in_room(site).tolist())
        turned = sh.rotate(coefficients * self.gains[self.ordinary[-1]], self.to_room[:3, :3])
        return Estimate(turned, (), position, site.positional)
