"""The Python client. It needs neither torch nor Ray."""

from roomlight.client._client import Client
from roomlight.client._room import Room
from roomlight.client._session import Session
from roomlight.shared.depth import Depth
from roomlight.shared.engines import PRESETS, ExportOptions
from roomlight.shared.errors import (
    AccessError,
    InputError,
    NotFoundError,
    QuotaError,
    RoomlightError,
    TooLargeError,
    UnavailableError,
)
from roomlight.shared.frame import Frame
from roomlight.shared.lighting import Candidate, Estimate, Light
from roomlight.shared.lights import without_lights
from roomlight.shared.pixels import Yuv
from roomlight.shared.recording import read_recording
from roomlight.shared.refine.look import Lighting
from roomlight.shared.request import Tap
from roomlight.shared.sensors import Ambient, Exposure

__all__ = [
    "PRESETS",
    "AccessError",
    "Ambient",
    "Candidate",
    "Client",
    "Depth",
    "Estimate",
    "ExportOptions",
    "Exposure",
    "Frame",
    "InputError",
    "Light",
    "Lighting",
    "NotFoundError",
    "QuotaError",
    "Room",
    "RoomlightError",
    "Session",
    "Tap",
    "TooLargeError",
    "UnavailableError",
    "Yuv",
    "read_recording",
    "without_lights",
]
