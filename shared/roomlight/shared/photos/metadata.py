"""What a photo file says of the camera that took it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Metadata:
    """Angles are in degrees, and None where the file does not say. A frame's own fields come first."""

    hfov: float | None = None
    pitch: float | None = None
    roll: float | None = None
    flash: bool = False
