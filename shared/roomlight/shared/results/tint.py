"""The cap on the light's colour cast, which keeps a product's own colours recognisable."""

import numpy as np

from roomlight.shared.arrays import Floats, frozen
from roomlight.shared.checks import within
from roomlight.shared.maths import sh as harmonics
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import LUMA

# From SH to the irradiance on the faces and corners of a cube.
_NORMALS = [(x, y, z) for x in (-1, 0, 1) for y in (-1, 0, 1) for z in (-1, 0, 1) if (x + y + z) % 2]
TO_IRRADIANCE = frozen(harmonics.irradiance(np.eye(9, dtype=np.float32), sphere.unit(np.array(_NORMALS, np.float32))))


def checked_max_tint(max_tint: float | None) -> float | None:
    return None if max_tint is None else within("max_tint", max_tint, 0, 10)


def tint(sh: Floats) -> float:
    """The most that a channel of the irradiance differs from its luminance, as a share of it."""
    irradiance = TO_IRRADIANCE @ sh
    luminance = (irradiance @ LUMA)[:, None]
    return float((abs(irradiance - luminance) / np.maximum(luminance, 0.05 * luminance.mean() + 1e-30)).max())


def desaturation(sh: Floats, max_tint: float) -> Floats:
    """The 3×3 matrix M for which `sh @ M` has the luminance of `sh`, and a tint of `max_tint` at most."""
    kept = min(1.0, max_tint / max(tint(sh), 1e-9))
    return kept * np.eye(3, dtype=np.float32) + (1 - kept) * LUMA[:, None]
