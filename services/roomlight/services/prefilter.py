"""GGX-prefiltered maps, for the split-sum approximation (Karis 2013)."""

import numpy as np

from roomlight.services import panorama
from roomlight.shared import sphere
from roomlight.shared.arrays import Floats


def prefiltered(environment: Floats, roughness: float) -> Floats:
    """Convolve with D(h) n·l, where the normal and the view are the reflected ray and α is roughness squared.

    The lobe is round, so between any two rows this is a circular convolution, which an FFT does with no noise. The
    result is just large enough to resolve the lobe.
    """
    height = 128 if roughness < 0.3 else 64 if roughness < 0.45 else 32
    rays, area = sphere.directions(height), sphere.solid_angles(height)[:, :1]
    spectra = np.fft.rfft(panorama.resize(environment, height), axis=1)
    alpha2, rows = roughness**4, []
    for row in rays[:, 0]:
        cosine = (rays @ row).clip(0, 1)
        lobe = cosine * area / np.square((1 - cosine) / 2 + alpha2 * (1 + cosine) / 2)
        rows.append(np.einsum("rf,rfc->fc", np.fft.rfft(lobe / lobe.sum()).real, spectra))
    return np.fft.irfft(np.stack(rows), axis=1).clip(min=0).astype(np.float32)
