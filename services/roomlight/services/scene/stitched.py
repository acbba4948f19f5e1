"""What has been seen from one point, at full size and in the reduced form that completion takes."""

from dataclasses import dataclass

import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.scene import semantics
from roomlight.shared.arrays import Bytes, Floats, Mask


@dataclass(frozen=True)
class Partial:
    """A reduced panorama with gaps. All arrays are (h, 2h, ...)."""

    ldr: Floats  # the mean linear colour of each pixel's seen part, at most 1
    coverage: Floats  # the share of each pixel that was seen
    clipped: Floats  # the share that was seen and clipped
    radiance: Floats  # the mean over the whole pixel: unclamped, and zero where unseen
    bound: Floats  # the part of that radiance which is only a lower bound
    semantics: Floats | None = None  # shares of semantics.GROUP_COUNT groups


@dataclass(frozen=True)
class Stitched:
    """Views merged into one (H, 2H) panorama, in the reference view's exposure."""

    radiance: Floats  # zero where unseen; above 1 where a darker view saw more than the reference could
    seen: Mask
    clipped: Floats  # the share of each pixel whose radiance is only a lower bound
    labels: Bytes | None = None

    def resized(self, height: int) -> Stitched:
        """By averaging, so that a lamp that is smaller than a pixel keeps its power."""
        if height == len(self.seen):
            return self
        planes = self.seen.astype(np.float32), self.radiance, self.clipped
        coverage, radiance, clipped = (panorama.resize(each, height) for each in planes)
        scale = (coverage >= 0.5) / coverage.clip(min=0.5)
        rows, columns = ((np.arange(n) + 0.5) * len(self.seen) // height for n in (height, 2 * height))
        labels = None if self.labels is None else self.labels[np.ix_(rows.astype(int), columns.astype(int))]
        return Stitched(panorama.weighted(radiance, scale), coverage >= 0.5, clipped * scale, labels)

    def reduced(self, height: int) -> Partial:
        coverage = panorama.resize(self.seen.astype(np.float32), height)
        ldr = panorama.resize(np.minimum(self.radiance, 1), height) / np.maximum(coverage, 1e-6)[..., None]
        groups = None if self.labels is None else semantics.group_shares(self.labels, height)
        whole = self.clipped, self.radiance, panorama.weighted(self.radiance, self.clipped)
        clipped, radiance, bound = (panorama.resize(each, height) for each in whole)
        return Partial(ldr, coverage, clipped, radiance, bound, groups)
