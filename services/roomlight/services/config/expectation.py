"""The config's section on the expected light."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ExpectationConfig:
    """How the networks' answers become the expected light."""

    glance_trust: float = 0.7  # its weight against the completion network's, in a geometric mean
    stops_trust: float = 0.7  # and against the intensity network's, for clipped pixels

    grey_stays_grey: bool = True  # a photo with no colour gives light with none
