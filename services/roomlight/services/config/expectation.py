"""The config's section on the expected light."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ExpectationConfig:
    """How the networks' answers become the expected light."""

    glance_trust: float = 0.7  # its weight against the completion network's, in a geometric mean
    stops_trust: float = 0.55  # and against the intensity network's, for clipped pixels
    outdoors_above: float = 0.6  # the glance's logit; above 0, so that a bare floor or table is taken for indoors
    row_colour: float = 0.6  # outdoors, how far a row's colour leans to the nearest seen row's
    row_level: float = 0.7  # and its brightness

    levelling: bool = True  # outdoors, rows lean so
    grey_stays_grey: bool = True  # a photo with no colour gives light with none
