"""The config's section on the expected light."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ExpectationConfig:
    """How the networks' answers become the expected light."""

    glance_trust: float = 0.85  # its weight against the completion network's, in a geometric mean
    # The glance knows one photo, so its say falls to nothing as this much of the sphere becomes known.
    known_shares: tuple[float, float] = (0.12, 0.5)
    near: float = 20.0  # the sharpness of a kernel that reaches about 20° from the seen pixels
    contrasts: tuple[float, float] = (0.06, 0.14)  # of log colour, from a featureless photo to an ordinary one

    doubt: bool = True  # a featureless photo gives an even room
    levelling: bool = True  # outdoors, each row leans to the nearest seen row's colour
    continuation: bool = True  # the seen colours fade out into the expected surfaces
    grey_stays_grey: bool = True  # a photo with no colour gives light with none
