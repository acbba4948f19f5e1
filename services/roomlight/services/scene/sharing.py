"""Frames from several devices as one room."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from roomlight.services.scene import consensus, exposure
from roomlight.services.scene.layer import Layer
from roomlight.services.scene.survey import FARTHEST_PROBE
from roomlight.shared import parallel
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import InputError
from roomlight.shared.request import Request, Tap


def in_room(frame: Frame) -> Frame:
    """The frame in the anchor's axes, with nothing left of its device's own world or clock."""
    if frame.pose is None:
        raise InputError("a frame needs a pose to join a shared room")
    if frame.tracking == "lost":
        raise InputError("tracking is lost, so the frame cannot be placed in a shared room")
    if (distance := np.linalg.norm(frame.camera_to_room[:3, 3])) > FARTHEST_PROBE:
        raise InputError(
            f"the pose is {distance:.0f} m from the anchor, and the limit is {FARTHEST_PROBE:g} m; "
            "send the shared anchor's pose with every frame"
        )
    view, (width, height) = frame.view(), frame.size
    intrinsics = np.multiply((view.lens.fx, view.lens.fy, view.lens.cx, view.lens.cy), (width, height) * 2)
    placed = Frame(view.image, intrinsics=intrinsics, resolution=frame.size, pose=view.pose, depth=view.depth)
    return replace(placed, labels=view.labels, exposure=view.exposure, ambient=frame.ambient)


def for_room(request: Request) -> Request:
    """A room has no one camera, so the default probe is the anchor."""
    if any(isinstance(probe, Tap) for probe in request.probes):
        raise InputError("a shared room takes no tapped pixels; give a position relative to the anchor")
    return replace(request, probes=[(0.0, 0.0, 0.0) if probe is None else probe for probe in request.probes])


@dataclass(frozen=True)
class Agreement:
    kept: list[int]  # the frames that the others do not contradict
    gains: Floats  # (len(kept), 3): from each one's exposure and white balance to the last one's
    layers: list[Layer]  # the kept frames with those gains, so that Pipeline.survey need not find them again


def reconcile(frames: Sequence[Frame], devices: Sequence[str]) -> Agreement:
    layers = parallel.each(lambda frame: Layer.of(frame.view()), frames)
    kept = consensus.trusted(layers, devices)
    layers = [layers[index] for index in kept]
    gains = exposure.gains(layers) if len(kept) > 1 else np.ones((len(kept), 3))
    return Agreement(kept, gains, list(map(Layer.scaled, layers, gains)))
