"""All that is worked out from one view alone. Each part is made once, when it is first needed."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.scene import config
from roomlight.services.scene.geometry import Surfels, dense_depth, in_view, nearest, pixel_indices
from roomlight.shared.arrays import Bytes, Floats, Ints, Mask
from roomlight.shared.capture.view import View
from roomlight.shared.maths.camera import centres, margin
from roomlight.shared.maths.colour import LUMA, to_bytes
from roomlight.shared.maths.sphere import MAP_HEIGHT

SKETCH = 24  # cells along each side of a view, for comparing it with another
_SAMPLES = 48  # likewise, pixels whose values are matched with another view's
_NO_DEMAND = -40.0  # stops; dimmer than any light


class Exposed(NamedTuple):
    """How a view exposed the surroundings of some of its pixels.

    Poses are a little wrong, so a lamp is in another place in each view. Judged pixel by pixel, the wall beside it
    would beat it everywhere. Judged with its surroundings, it is taken whole from one view.
    """

    cost: Floats  # of noise, of the tone curve's shoulder, and of the image's border
    clips: Floats  # from 0 to 1
    peak: Floats  # log2 of the brightest value
    demand: Floats  # the least peak that may replace it: a lamp may have been switched on since an older view

    def merit(self, darkness: float) -> Floats:
        """If the view is so many stops darker than most. Where all views clip, the darkest has most."""
        clipping_cost = max(config.CLIPPING_COST - config.DARKNESS_MERIT * darkness, config.SHOULDER_COST)
        return -self.cost - clipping_cost * self.clips


@dataclass(frozen=True, eq=False)
class Layer:
    view: View
    device: str = ""  # in a shared room, who sent it

    @cached_property
    def _shrunk(self) -> tuple[Floats, Bytes]:
        """The colours, and where on a tone curve each lies: at the mean of its pixels, weighted by their light."""
        radiance, clipped = self.view.linear()
        height, width = clipped.shape
        scale = min(1, config.OVERSAMPLING * MAP_HEIGHT / np.pi / (self.view.lens.fx * width))
        size = max(1, round(width * scale)), max(1, round(height * scale))
        pixels = np.asarray(cv2.merge([radiance, clipped]), np.float32)
        colours = panorama.shrink(pixels, *size)
        return colours, to_bytes(panorama.shrink(np.square(pixels), *size) / (colours + 1e-9))

    @property
    def colours(self) -> Floats:
        """(h, w, 4): linear RGB as recorded, and the clipped share, at about the panorama's resolution."""
        return self._shrunk[0]

    @cached_property
    def _detail(self) -> Floats:
        """How many stops brighter than its surroundings each pixel is."""
        shade = np.log2(self.colours[..., :3] @ LUMA + config.DARKEST / 4)
        base = cv2.GaussianBlur(panorama.shrink(shade, SKETCH, SKETCH), (0, 0), config.SURROUNDINGS * SKETCH)
        return np.asarray(shade - cv2.resize(base, shade.shape[::-1]), np.float32)

    def radiance(self, factors: Floats, local: float) -> Floats:
        """The colours, times (256, 3) factors for each sRGB code and channel, less `local` times the detail's stops."""
        table = np.ones((1, 256, 4), np.float32)
        table[..., :3] = factors
        radiance = self.colours * cv2.LUT(self._shrunk[1], table)
        if local:
            scale = np.exp2(-local * self._detail)
            radiance *= cv2.merge([scale, scale, scale, np.ones_like(scale)])
        return radiance

    @cached_property
    def _exposed(self) -> Floats:
        """(_SAMPLES, _SAMPLES, 4): the fields of `Exposed`."""
        height, width = self.colours.shape[:2]
        size = 2 * math.ceil(math.radians(config.POSE_ERROR) * self.view.lens.fx * width) + 1
        box = np.ones((min(size, height | 1), min(size, width | 1)), np.uint8)
        u, v = centres(_SAMPLES), centres(_SAMPLES)[:, None]
        planes = panorama.brightest(self.colours) + 1e-6, self.colours[..., 3]
        peak, clipped = (nearest(cv2.dilate(plane, box), u, v) for plane in planes)
        low, high = config.WELL_EXPOSED
        noise = config.NOISE_COST * np.log2(low / peak).clip(0, config.NOISIEST)
        shoulder = config.SHOULDER_COST * self.toned * ((peak - high) / (1 - high)).clip(0, 1)
        border = 1 - (margin(u, v) / config.FEATHER).clip(0, 1)
        demand = np.where(peak > high, np.log2(peak) - config.DIMMER, _NO_DEMAND)
        return np.dstack([noise + shoulder + border, (8 * clipped).clip(0, 1), np.log2(peak), demand])

    def exposed(self, u: Floats, v: Floats) -> Exposed:
        return Exposed(*self._exposed.reshape(-1, 4).take(pixel_indices(self._exposed, u, v), 0).T)

    @cached_property
    def highlight(self) -> Floats | None:
        """(1, 3): the vector to its brightest spot, if that stands out."""
        brightness = panorama.brightest(self.colours)
        _, peak, _, (column, row) = cv2.minMaxLoc(brightness)
        if peak < config.STANDS_OUT * (self.mean.max() + config.DARKEST):
            return None
        return self.vectors(centres(brightness.shape[1])[[column]], centres(len(brightness))[[row]])

    def is_bright(self, vectors: Floats, origin: Floats | None) -> bool:
        """Whether it shows any of some points, as `locate` takes them, and is near white there."""
        peaks = self.exposed(*self.locate(vectors, origin)[1:]).peak
        return bool((peaks > math.log2(config.WELL_EXPOSED[1])).any())

    @cached_property
    def black(self) -> bool:
        return is_black(self.view)

    @property
    def toned(self) -> bool:
        """Whether a tone curve may have bent its values. Gain maps and float frames give the light itself."""
        return self.view.gain is None

    @cached_property
    def samples(self) -> tuple[Floats, Floats]:
        """The vectors and the values of an even grid of pixels."""
        return self.vectors(*grid(_SAMPLES)), self.pixels(*grid(_SAMPLES))

    def pixels(self, u: Floats, v: Floats) -> Floats:
        """(3, N) values of single pixels, infinite where clipped."""
        image, gain = self.view.image, self.view.gain
        index = pixel_indices(image, u, v)[None]
        gain = None if gain is None else gain.reshape(-1, gain.shape[2]).take(index, 0)
        radiance, clipped = replace(self.view, image=image.reshape(-1, 3).take(index, 0), gain=gain).linear()
        values = np.ascontiguousarray(radiance[0].T)
        return np.where((clipped > 0) & (values > 0.9 * values.max(0)), np.inf, values)

    @cached_property
    def sketch(self) -> Floats:
        """(SKETCH, SKETCH, 3): log2 luminance; its edges, strong and weak alike; and how surely it is measured.

        A cell is unsure if it is dark, near white, or at an edge, where a small error of pose changes it.
        """
        cells = panorama.shrink(self.colours, SKETCH, SKETCH)
        luminance = cells[..., :3] @ LUMA
        shade = np.log2(luminance + config.DARKEST)
        edges = np.tanh((shade - cv2.GaussianBlur(shade, (0, 0), 1.5)) / config.EDGE)
        spread = np.asarray(cv2.morphologyEx(shade, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)))
        exposed = (luminance > 5 * config.DARKEST) & (cells[..., 3] < 0.01) & ((luminance < 0.7) | (not self.toned))
        return np.dstack([shade, edges, exposed / (1 + spread**2)]).astype(np.float32)

    @cached_property
    def mean(self) -> Floats:
        """Its mean colour, as recorded."""
        return panorama.pixel_mean(self.colours)

    @cached_property
    def featureless(self) -> bool:
        bends = abs(np.asarray(cv2.Laplacian(self.sketch, -1))[1:-1, 1:-1, 0])
        return bool((bends > config.FEATURE).mean() < 0.1)

    @cached_property
    def depth(self) -> Floats | None:
        """Without holes."""
        return None if self.view.depth is None else dense_depth(self.view.depth)

    @cached_property
    def surfels(self) -> tuple[Surfels, Mask]:
        """In the room's axes, and which pixels of the depth they are. The view must have depth."""
        assert self.depth is not None
        return Surfels.of(self.view, self.depth, panorama.shrink(self.colours, *self.depth.shape[::-1]))

    @cached_property
    def surfel_places(self) -> tuple[Floats, Floats]:
        """Each surfel's (u, v)."""
        mask = self.surfels[1]
        rows, columns = np.nonzero(mask)
        return centres(mask.shape[1])[columns], centres(len(mask))[rows]

    def vectors(self, u: Floats, v: Floats) -> Floats:
        """(N, 3), from the camera to what it shows. Without depth, all is far away."""
        rays = self.view.lens.rays(u, v) @ self.view.rotation.T
        return np.asfortranarray(rays * (1e4 if self.depth is None else nearest(self.depth, u, v)[:, None]), np.float32)

    @property
    def origin(self) -> Floats | None:
        """Where those vectors start. Without depth they are mere directions."""
        return None if self.depth is None else self.view.position

    @cached_property
    def cells(self) -> Floats:
        """The vectors to the sketch's cells."""
        return self.vectors(*grid(SKETCH))

    @cached_property
    def outline(self) -> Floats:
        """A few of the points that it shows, out to its borders, in the room's axes."""
        return self.vectors(*(0.5 + 1.12 * (each - 0.5) for each in grid(7))) + self.view.position.astype(np.float32)

    def locate(self, vectors: Floats, origin: Floats | None) -> tuple[Ints, Floats, Floats]:
        """Which of N points this view shows, and at what image positions.

        The points are origin + vectors. With no origin but the camera's, or no depth, they are mere directions.
        """
        if origin is None or self.depth is None or math.dist(origin, self.view.position) < 0.01:
            return in_view(self.view, vectors, None)[:3]
        index, u, v, depth = in_view(self.view, vectors, origin)
        (shown,) = np.nonzero(on_surface(nearest(self.depth, u, v), depth))
        return index[shown], u[shown], v[shown]


def is_black(view: View) -> bool:
    """Whether nothing in it stands out of a sensor's noise. A darker frame of a lamp is not black."""
    return view.gain is None and bool(cv2.blur(view.image, (3, 3)).max() <= config.BLACK)


def on_surface(surface: Floats, depth: Floats) -> Mask:
    """Whether points at some depth are what a camera saw, where it measured a surface."""
    return abs(surface - depth) < 0.08 * surface + 0.03


def grid(size: int) -> tuple[Floats, Floats]:
    """The (u, v) of an image's size² cells."""
    return np.tile(centres(size), size), centres(size).repeat(size)


def bilinear(image: Floats, u: Floats, v: Floats) -> Floats:
    """An (h, w, C) image's values at float32 positions in [0, 1]. They have one axis or two, each under 32,767 long."""
    x, y = np.atleast_2d(u * image.shape[1] - 0.5, v * image.shape[0] - 0.5)
    values = cv2.remap(image, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(values, np.float32).reshape(*u.shape, -1)
