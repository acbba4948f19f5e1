"""Frames from several devices as one room."""

from dataclasses import replace

import numpy as np

from roomlight.services.scene.survey import FARTHEST_PROBE
from roomlight.shared.capture.view import View
from roomlight.shared.errors import InputError
from roomlight.shared.request import Request, Tap


def in_room(view: View) -> View:
    """The view in the anchor's axes, with nothing left of its device's own world or clock."""
    if not view.posed:
        raise InputError("a frame needs a pose to join a shared room")
    if view.tracking == "lost":
        raise InputError("tracking is lost, so the frame cannot be placed in a shared room")
    if (distance := np.linalg.norm(view.position)) > FARTHEST_PROBE:
        raise InputError(
            f"the pose is {distance:.0f} m from the anchor, and the limit is {FARTHEST_PROBE:g} m; "
            "send the shared anchor's pose with every frame"
        )
    return replace(view, world_to_room=np.eye(4), timestamp=None, tracking="normal")


def for_room(request: Request) -> Request:
    """A room has no one camera, so the default probe is the anchor."""
    if any(isinstance(probe, Tap) for probe in request.probes):
        raise InputError("a shared room takes no tapped pixels; give a position relative to the anchor")
    return replace(request, probes=[(0.0, 0.0, 0.0) if probe is None else probe for probe in request.probes])
