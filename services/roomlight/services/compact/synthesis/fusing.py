"""From a draft and K hypotheses to K HDR maps, with their SH and lights.

    map = (surfaces · detail + emitters) · (1 - opacity) + front

`front` is the seen pixels, and a rim that carries them a short way outwards. It and the detail belong to the probe.
Surfaces and emitters are of low rank, so a candidate's full-size work is two matrix products and four passes.
"""

import math

import torch
from torch import Tensor
from torch.nn import functional

from roomlight.services.compact.synthesis import emitters, lights
from roomlight.services.compact.synthesis.tabled import TINY, Tabled, pooled, smooth_step
from roomlight.services.maps.panorama import SHADING_HEIGHT

_FIT_STEPS = (1, 2, 2, 2, 2, 2, 2, 2, 2, 1)


def _doubled(images: Tensor) -> Tensor:
    return functional.interpolate(images, scale_factor=2.0, mode="bilinear")


def _composed(walls: Tensor, rows: Tensor, columns: Tensor, detail: Tensor, showing: Tensor, front: Tensor) -> Tensor:
    lamps = rows.transpose(2, 3)[:, :, None] @ columns
    return walls * detail[:, None] + lamps * showing[:, None] + front[:, None]


class Fusing(Tabled):
    def forward(
        self,
        radiance: Tensor,  # (B, 3, H, 2H), zero where unseen
        seen: Tensor,  # (B, 1, H, 2H)
        clipped: Tensor,  # the same
        draft: Tensor,  # (B, 3, H, 2H)
        gain: Tensor,  # (B, 3, H / 8, H / 4): what a clipped pixel adds, as a multiple of itself
        surfaces: Tensor,  # (B, K, 3, H / 8, H / 4)
        highlights: Tensor,  # the same
        certainty: Tensor,  # (B, K, H / 4, H / 2)
        kind: Tensor,  # (B, 3): whether it is outdoors, whether emitters may be drawn, and a lamp's most radiance
        wanted_maps: Tensor,  # (B, N); only its size counts. The first N candidates get full-size maps.
    ) -> tuple[Tensor, Tensor, Tensor]:
        measured = radiance + radiance * clipped * self.filtered("enlarge", gain)
        half, coverage = pooled(measured, 2), pooled(seen, 2)
        carried, opacity = self._carried(half, coverage, surfaces[:, 0])
        rim, unseen = carried * opacity, 1 - seen
        front = measured + _doubled(rim) * unseen
        showing, gaps = _doubled(1 - opacity) * unseen, pooled((1 - opacity) * (1 - coverage), 4)[:, None]
        missing = 1 - pooled(coverage, 4)[:, None]
        target = self._irradiance(pooled(half, 4)[:, None] + missing * (surfaces + highlights))

        # Anchoring: the draft loses its low frequencies, so that the surfaces keep theirs.
        detail = draft.exp()
        soft = pooled(detail, 8)[:, None]
        anchors = 1 / self.filtered("local", soft)

        outdoors, wanted, brightest = kind[:, :, None, None, None].unbind(1)
        flux = pooled(missing * highlights, 2).flatten(3) * self["areas"]
        power = self["luma"][None] @ flux
        usual = self["luma"][None] @ pooled(surfaces, 2).flatten(3) @ self["areas"][:, None] / (4 * math.pi)
        directions, shares = emitters.gathered(self, power, outdoors, wanted)
        power = shares @ power.transpose(2, 3)
        directions, rows, columns = emitters.placed(self, directions, power, usual, outdoors, brightest)
        # An emitter that the photo hides leaves its light spread over the surfaces, with all that none has taken.
        weighted = rows * self["row_areas"]
        shown = (weighted @ showing * columns).sum(3, keepdim=True) + TINY
        shares = shares * smooth_step(3 * shown / (weighted.sum(3) * columns.sum(3))[..., None])
        taken = shares.sum(2).reshape(*shares.shape[:2], 1, SHADING_HEIGHT, -1)
        surfaces = surfaces + highlights * (1 - self.filtered("double", taken))

        # Beyond the rim the seen colours still tint the surfaces, under the draft's detail.
        nearness = smooth_step(self.filtered("far", 1 - missing) / 0.6)
        surfaces, tinted = surfaces * (1 - nearness) * anchors, pooled(carried, 4)[:, None] * nearness * anchors
        fixed = self._irradiance(pooled(half + rim * (1 - coverage), 4)[:, None] + tinted * soft * gaps)
        factors, strengths = self._fitted(
            target, fixed, surfaces * soft * gaps, directions, flux @ shares.transpose(2, 3)
        )
        walls = surfaces * self.filtered("double", factors) + tinted
        columns = (columns / shown)[:, :, None] * strengths[..., None]

        # The SH and lights come from the same sum at a quarter of the size.
        count, layers = wanted_maps.shape[1], (detail * showing, showing, front)
        maps = _composed(self.filtered("smooth", walls[:, :count]), rows[:, :count], columns[:, :count], *layers)
        rows, columns = (each.unflatten(-1, (-1, 4)).mean(-1) for each in (rows, columns))
        small = _composed(self.filtered("small", walls), rows, columns, *(pooled(each, 4) for each in layers))
        return maps, *lights.shading(self, small, certainty)

    def _carried(self, measured: Tensor, coverage: Tensor, surfaces: Tensor) -> tuple[Tensor, Tensor]:
        """The seen colours carried outwards, and their opacity, so that no frame shows round a photo."""
        colours = torch.minimum(measured, coverage)  # A lamp's light goes no farther than the lamp.
        colours = self.filtered("streak", colours) / (self.filtered("streak", coverage) + TINY)
        opacity = smooth_step(self.filtered("near", pooled(coverage, 2)) / 0.35)
        usual = functional.interpolate(surfaces, scale_factor=4.0)
        return torch.minimum(colours, 2 * usual / (1.001 - opacity)), opacity

    def _irradiance(self, maps: Tensor) -> Tensor:
        """(B, K, 3, H / 8, H / 4) to (B, K, 3, normals)."""
        return pooled(maps, 2).flatten(3) @ self["cosines"]

    def _fitted(
        self, target: Tensor, fixed: Tensor, surfaces: Tensor, directions: Tensor, strengths: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Smooth factors for the surfaces, and the emitters' strengths, that give the target.

        It is Richardson-Lucy deconvolution with squared steps between the first and the last.
        """
        small = pooled(surfaces, 2)
        light, facing = small.flatten(3), (directions @ self["normals"].T).clamp(min=0)
        back, emitters_back = (x.transpose(-1, -2) / x.sum(-1)[..., None, :] for x in (self["cosines"], facing))
        factors, most = torch.ones_like(light), emitters.tuning(self).most_fit
        for step in _FIT_STEPS:
            ratio = (target + TINY) / (fixed + (light * factors) @ self["cosines"] + strengths @ facing + TINY)
            factors = torch.maximum(factors * (ratio @ back) ** step, 1 / most).minimum(most)
            strengths = strengths * (ratio @ emitters_back) ** step
        return factors.reshape(small.shape), strengths
