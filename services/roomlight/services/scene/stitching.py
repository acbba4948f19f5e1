"""All that the views show, and the panorama of it from any probe."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.scene import config, exposure
from roomlight.services.scene.geometry import Surfels, nearest
from roomlight.services.scene.layer import Layer, bilinear
from roomlight.services.scene.stitched import Stitched
from roomlight.shared import parallel
from roomlight.shared.arrays import Floats, Ints, Mask, frozen
from roomlight.shared.capture.ade20k import UNLABELLED
from roomlight.shared.capture.view import View
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import margin
from roomlight.shared.maths.colour import LUMA


class Scene:
    """Views in the last one's exposure. Where they overlap, later views win."""

    def __init__(self, views: Sequence[View]) -> None:
        layers = parallel.each(Layer.of, views)
        self.gains = exposure.gains(layers) if len(views) > 1 else np.ones((1, 3), np.float32)
        self.layers = list(map(Layer.scaled, layers, self.gains)) if len(views) > 1 else layers
        deep = [(layer.view, layer.depth, layer.colours) for layer in self.layers if layer.depth is not None]
        parts = parallel.each(lambda each: _surfels(*each), deep)
        self.surfels = Surfels.joined(parts) if any(len(part.widths) for part in parts) else None
        if self.surfels and len(deep) > 1:
            self.surfels = self.surfels.confirmed([each[:2] for each in deep])

    def stitch(self, probe: Floats | None, height: int = sphere.MAP_HEIGHT) -> Stitched:
        """The panorama from a probe, nearest surface first. With no probe or no depth, rotation alone places views."""
        rays = _rays(height)
        stays = probe is None or all(np.linalg.norm(layer.view.position - probe) < 0.01 for layer in self.layers)
        if stays or probe is None or self.surfels is None:
            return self._paint(rays, None, np.ones(len(rays), bool))
        inverse, behind = (panorama.resize(each, height) for each in self.surfels.trace(probe, min(height, 128)))
        stitched = self._paint(rays / inverse.reshape(-1, 1).clip(min=1e-4), probe, inverse.ravel() == 0)
        if not stitched.seen.any():
            return self.stitch(None, height)
        radiance = panorama.weighted(stitched.radiance, 1 - (1 - config.UNDERSIDE) * behind)
        return _fill_holes(replace(stitched, radiance=radiance, clipped=stitched.clipped * (1 - behind)))

    def _paint(self, vectors: Floats, origin: Floats | None, open_sky: Mask) -> Stitched:
        """Lay the views over each other with soft edges. Views without depth show only where no surface is."""

        def sampled(layer: Layer) -> tuple[Ints, Floats, Floats, Floats]:
            index, u, v = layer.locate(vectors, origin)
            if layer.depth is None and origin is not None:
                shown = open_sky[index]
                index, u, v = index[shown], u[shown], v[shown]
            return index, u, v, bilinear(layer.colours, u, v)

        total, weight = np.zeros((len(vectors), 4), np.float32), np.zeros(len(vectors), np.float32)
        labels = np.full(len(vectors), UNLABELLED, np.uint8)
        for layer, (index, u, v, colours) in zip(self.layers, parallel.each(sampled, self.layers), strict=True):
            below, covered = total.take(index, 0), weight[index]
            # A clipped pixel is a lower bound: it yields to an earlier, darker view that measured more.
            outshone = below[:, :3] @ LUMA > covered * (colours[:, :3] @ LUMA)
            alpha = ((margin(u, v) / config.FEATHER).clip(0, 1) * (1 - colours[:, 3] * outshone)).clip(min=1e-4)
            # As single 16-byte values, pixels are written several times quicker.
            total.view("V16").put(index, (below + alpha.repeat(4).reshape(-1, 4) * (colours - below)).view("V16"))
            weight[index] = covered + alpha * (1 - covered)
            if layer.view.labels is not None:
                labels[index] = nearest(layer.view.labels, u, v)
        height = round((len(vectors) / 2) ** 0.5)
        divisor = weight.reshape(height, -1).clip(min=1e-12)
        *radiance, clipped = (each / divisor for each in cv2.split(total.reshape(height, -1, 4)))
        return Stitched(
            np.asarray(cv2.merge(radiance), np.float32),
            weight.reshape(height, -1) > 0,
            clipped.clip(0, 1),
            labels.reshape(height, -1) if any(layer.view.labels is not None for layer in self.layers) else None,
        )


@cache
def _rays(height: int) -> Floats:
    return frozen(np.asfortranarray(sphere.directions(height).reshape(-1, 3)))


def _surfels(view: View, depth: Floats, colours: Floats) -> Surfels:
    return Surfels.of(view, depth, panorama.shrink(colours, depth.shape[1], depth.shape[0]))


def _fill_holes(stitched: Stitched) -> Stitched:
    """Close the small gaps that reprojection leaves, with the colours round them."""
    size = max(3, config.HOLE * len(stitched.seen) // sphere.MAP_HEIGHT | 1)
    padded = cv2.copyMakeBorder(stitched.seen.astype(np.uint8), 0, 0, size, size, cv2.BORDER_WRAP)
    closed = cv2.morphologyEx(padded, cv2.MORPH_CLOSE, np.ones((size, size), np.uint8))[:, size:-size] > 0
    around, _ = panorama.extend(stitched.radiance, stitched.seen, size)
    radiance = panorama.where(closed & ~stitched.seen, around, stitched.radiance)
    return replace(stitched, radiance=radiance, seen=closed)
