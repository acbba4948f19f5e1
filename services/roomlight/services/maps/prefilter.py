"""GGX-prefiltered maps, for the split-sum approximation (Karis 2013)."""

from functools import lru_cache

import numpy as np

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats, frozen
from roomlight.shared.maths import sphere


@lru_cache(12)
def _lobes(height: int, roughness: float) -> Floats:
    """Spectra along each row, of the lobe round each row of the upper half: (frequencies, height / 2, height)."""
    rays, area = sphere.directions(height), sphere.solid_angles(height)[:, :1]
    alpha2, rows = roughness**4, []
    for row in rays[: height // 2, 0]:
        cosine = (rays @ row).clip(0, 1)
        lobe = cosine * area / np.square((1 - cosine) / 2 + alpha2 * (1 + cosine) / 2)
        rows.append(np.fft.rfft(lobe / lobe.sum()).real.T)
    return frozen(np.ascontiguousarray(np.stack(rows, 1)))


def prefiltered(environment: Floats, roughness: float) -> Floats:
    """Convolve with D(h) n·l, where the normal and the view are the reflected ray and α is roughness squared.

    The lobe is round, so between any two rows this is a circular convolution, which an FFT does with no noise. The
    result is just large enough to resolve the lobe.
    """
    height = 128 if roughness < 0.3 else 64 if roughness < 0.45 else 32
    spectra = np.fft.rfft(panorama.resize(environment, height), axis=1).swapaxes(0, 1)
    upper, lower = (
        (_lobes(height, roughness) @ np.ascontiguousarray(each, np.complex64).view(np.float32)).view(np.complex64)
        for each in (spectra, spectra[:, ::-1])
    )
    rows = np.concatenate([upper, lower[:, ::-1]], 1).swapaxes(0, 1)
    return np.ascontiguousarray(np.fft.irfft(rows, axis=1).clip(min=0))
