"""The Python client. It needs neither torch nor Ray."""

from roomlight.client._client import Client
from roomlight.client._refine.look import Lighting
from roomlight.client._room import Room
from roomlight.client._session import Session
from roomlight.shared.capture.depth import Depth
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.pixels import Yuv
from roomlight.shared.capture.recording import read_recording
from roomlight.shared.capture.sensors import Ambient, Exposure
from roomlight.shared.errors import (
    AccessError,
    DeletedError,
    InputError,
    NotFoundError,
    QuotaError,
    RoomlightError,
    TooLargeError,
    UnavailableError,
)
from roomlight.shared.request import Tap
from roomlight.shared.results.lighting import Camera, Candidate, Estimate, Light, NextView
from roomlight.shared.results.lights import without_lights
from roomlight.shared.results.presets import PRESETS, ExportOptions

__all__ = [
    "PRESETS",
    "AccessError",
    "Ambient",
    "Camera",
    "Candidate",
    "Client",
    "DeletedError",
    "Depth",
    "Estimate",
    "ExportOptions",
    "Exposure",
    "Frame",
    "InputError",
    "Light",
    "Lighting",
    "NextView",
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
