"""Semantic panoramas for pictures that have none."""

from dataclasses import replace

from roomlight.services.maps import panorama
from roomlight.services.runtime.batching import Model
from roomlight.services.scene.stitching import Scene
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.view import View
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import to_bytes

_LENS, _SIZE = Lens.from_hfov(100, 1), 256
# Later views win where they overlap, and the segmenter knows level ones best.
_TURNS = ((0, 90), (0, -90), (0, 0), (90, 0), (180, 0), (270, 0))


def label_panorama(radiance: Floats, segmenter: Model[Bytes, Bytes]) -> Bytes:
    """Segment six photos of it and stitch their labels, as a request's are."""
    rays, rotations = _LENS.pixel_rays(_SIZE, _SIZE), [sphere.rotation(*turn) for turn in _TURNS]
    views = [View(to_bytes(panorama.look_up(radiance, rays @ r.T)), _LENS, poses.transform(r)) for r in rotations]
    found = segmenter([view.image for view in views])
    scene = Scene([replace(view, labels=labels) for view, labels in zip(views, found, strict=True)])
    labels = scene.stitch(None, len(radiance)).labels
    assert labels is not None
    return labels
