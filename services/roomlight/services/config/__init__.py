"""Every constant that tunes the `compact` family's result. `Models(config=...)` takes another set.

Each true-or-false field switches one hand-written correction, so that `roomlight evaluate` can show what it is worth.
"""

from dataclasses import dataclass, field, replace
from typing import Self

from roomlight.services.config.expectation import ExpectationConfig
from roomlight.shared.checks import one_of


@dataclass(frozen=True)
class EvidenceConfig:
    """How far evidence besides the pixels moves the expected light. Both families use it."""

    regression_trust: float = 0.6  # the regressed SH's weight, in a geometric mean of irradiances
    sensor_trust: float = 0.85  # the same for a reading of the whole room's light
    statistic_trust: float = 0.5  # and for a device's statistic of its image, which knows less
    most_a_reading_moves: float = 8.0  # as a factor, either way


@dataclass(frozen=True)
class SynthesisConfig:
    """How the expected light becomes maps."""

    lamp_floor: bool = True  # a white patch with a hard edge against the dark is at least a lamp
    dim_highlights: bool = True  # guessed lamps have only `highlight_share` of their expected light
    highlight_share: float = 0.55


@dataclass(frozen=True)
class Config:
    expectation: ExpectationConfig = field(default_factory=ExpectationConfig)
    evidence: EvidenceConfig = field(default_factory=EvidenceConfig)
    synthesis: SynthesisConfig = field(default_factory=SynthesisConfig)

    @classmethod
    def corrections(cls) -> list[str]:
        """The switches' names, as SECTION.FIELD."""
        sections = {name: vars(section) for name, section in vars(cls()).items()}
        return [f"{section}.{name}" for section, own in sections.items() for name in own if own[name] is True]

    def without(self, correction: str) -> Self:
        one_of("a correction", correction, self.corrections())
        section, name = correction.split(".")
        return replace(self, **{section: replace(getattr(self, section), **{name: False})})
