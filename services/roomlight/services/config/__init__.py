"""Every constant that tunes the `compact` family's result. `Models(config=...)` takes another set.

Each true-or-false field switches one hand-written correction, so that `roomlight evaluate` can show what it is worth.
"""

from dataclasses import dataclass, field, replace
from typing import Self

from roomlight.services.config.expectation import ExpectationConfig
from roomlight.services.scene.config import SceneConfig
from roomlight.shared.checks import one_of


@dataclass(frozen=True)
class EvidenceConfig:
    """How far evidence besides the pixels moves the expected light. Both families use it."""

    regression_trust: float = 0.6  # the regressed SH's weight, in a geometric mean of irradiances
    sensor_trust: float = 0.85  # the same for a reading of the whole room's light
    statistic_trust: float = 0.5  # and for a device's statistic of its image, which knows less
    most_a_reading_moves: float = 8.0  # as a factor, either way
    flash_share: float = 0.7  # of the light on the surfaces of a photo whose flash fired
    albedo: float = 0.3  # of those surfaces


@dataclass(frozen=True)
class EmitterConfig:
    """How expected highlights are gathered into windows and lamps. A lobe is exp(sharpness · (cos angle - 1))."""

    share: float = 1.0  # of the highlights, that they gather. The rest stays spread out, and no light is lost.
    sun_share: float = 1.0
    sharpness: float = 7.0  # of the lobe over which a window or a lamp gathers light
    sun_sharpness: float = 2.0  # the same for a sun
    favour: float = 2.0  # how much more the main light's lobe weighs
    rivalry: float = 1.5  # a lobe's weight is its light to this power, so that strong emitters absorb weak ones
    glow: float = 0.005  # the weight of no lobe at all; that light brightens the surfaces
    brightness: float = 30.0  # a window's radiance over the surfaces' mean, which sets its size
    window_degrees: float = 26.0  # the longest side of a window
    lamp_degrees: float = 1.4  # the side of a lamp, or of the sun
    most_fit: float = 1.4  # how far surfaces may change, as a factor, so that the irradiance stays as expected


@dataclass(frozen=True)
class SynthesisConfig:
    """How the expected light becomes maps."""

    room_contrast: float = 1.6  # of the invented furniture, beside a photo of usual contrast
    landscape_contrast: float = 1.2  # of an invented landscape, over the photo's own
    detail_degrees: float = 6.0  # the blur above which a draft gives way to the expected surfaces
    rim_degrees: float = 5.0  # the blur with which the seen pixels fade out
    blend_degrees: float = 14.0  # and that with which their colours do
    # The seen highlights over the guessed ones, between which invented lamps grow dimmer and wider, or a sun fades.
    outshone: tuple[float, float] = (1.7, 2.4)
    outshone_outdoors: tuple[float, float] = (0.5, 1.0)
    emitters: EmitterConfig = field(default_factory=EmitterConfig)

    lamp_floor: bool = True  # a white patch with a hard edge against black is at least a lamp
    one_sun: bool = True  # where the sun was seen, the guessed highlights are its light


@dataclass(frozen=True)
class Config:
    scene: SceneConfig = field(default_factory=SceneConfig)
    expectation: ExpectationConfig = field(default_factory=ExpectationConfig)
    evidence: EvidenceConfig = field(default_factory=EvidenceConfig)
    synthesis: SynthesisConfig = field(default_factory=SynthesisConfig)

    @classmethod
    def corrections(cls) -> list[str]:
        """The switches' names, as SECTION.FIELD."""
        sections = {name: vars(section) for name, section in vars(cls()).items()}
        return [f"{section}.{name}" for section, own in sections.items() for name in own if own[name] is True]

    def without(self, correction: str) -> Self:
        one_of("a correction", correction, tuple(self.corrections()))
        section, name = correction.split(".")
        return replace(self, **{section: replace(getattr(self, section), **{name: False})})
