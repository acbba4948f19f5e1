"""The glance network: from the features of every view to the light that they suggest."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.compact.inference import layout
from roomlight.services.compact.networks.attention import zeroed
from roomlight.services.compact.networks.expectation import (
    DARKEST,
    expected_light,
    luminance,
    reference_colour,
    seen_colour,
)
from roomlight.services.compact.networks.intensity import MAX_STOPS
from roomlight.services.compact.networks.views import GRID, ViewsBranch
from roomlight.services.lighting.expected import COMPLETION_HEIGHT
from roomlight.services.maps import panorama
from roomlight.shared.maths import sphere

HEIGHT = panorama.SHADING_HEIGHT
_FEATURES, _CUES, _HIDDEN = 4 * layout.WIDTH, 57, 384
_BESIDE_VIEWS = 0.25  # scales the perceptron's answer, since its wide layers would otherwise learn far the faster


def _mean(values: Tensor, weights: Tensor) -> Tensor:
    """(B, N, C) values and (B, N, K) weights to K means, (B, K, C)."""
    return weights.transpose(1, 2) @ values / (weights.sum(1)[..., None] + 1e-6)


class GlanceNetwork(nn.Module):
    """The sum of two branches: a perceptron on the newest view as a whole, and `ViewsBranch` on every patch."""

    enlarge: Tensor
    solid_angles: Tensor
    quarters: Tensor
    sees_all_views: Tensor  # 1, but 0 in weights that were trained without the views branch

    def __init__(self) -> None:
        super().__init__()
        self.centre = nn.BatchNorm1d(_FEATURES, affine=False, momentum=0.02)
        self.features, self.cues = nn.Linear(_FEATURES, _HIDDEN), nn.Linear(_CUES, _HIDDEN)
        last = zeroed(nn.Linear(_HIDDEN, 6 * 2 * GRID**2))
        self.head = nn.Sequential(nn.GELU(), nn.Dropout(0.2), last)
        # Linear, and blind to the cues: it must carry over to scenes that no panorama teaches.
        self.setting = zeroed(nn.Linear(2 * layout.WIDTH, 1))
        self.views = ViewsBranch()
        self.register_buffer("sees_all_views", torch.ones(1))
        cells = np.eye(2 * GRID**2, dtype=np.float32).reshape(-1, GRID, 2 * GRID)
        enlarge = np.stack([panorama.resize(cell, HEIGHT).ravel() for cell in cells])
        self.register_buffer("enlarge", torch.tensor(enlarge), persistent=False)
        self.register_buffer("solid_angles", torch.tensor(sphere.solid_angles(COMPLETION_HEIGHT)), persistent=False)
        quarters = np.dstack(np.meshgrid(*[np.linspace(-0.75, 0.75, 4, dtype=np.float32)] * 2)).reshape(-1, 2)
        self.register_buffer("quarters", torch.tensor(quarters), persistent=False)

    def forward(self, tokens: Tensor, stitched: Tensor, context: Tensor) -> tuple[Tensor, ...]:
        """From the inputs that `layout` describes, with the panorama COMPLETION_HEIGHT high:

        surfaces and highlights, (B, HYPOTHESES, 3, HEIGHT, 2 * HEIGHT); the log2 gains of clipped pixels at that size;
        the logit of being outdoors, (B,); and `sees_all_views` for each.
        """
        newest, colour = self._newest(tokens, context)
        grey = luminance(seen_colour(stitched, self.solid_angles), 1) + DARKEST
        reading = self.views(tokens, stitched, context, grey)
        reference = colour.log() + self.sees_all_views * (reading.tint + grey.log() - colour.log())
        newest = newest * (1 - (1 - _BESIDE_VIEWS) * self.sees_all_views)
        raw = ((newest[:, None] + reading.maps.flatten(3)) @ self.enlarge).unflatten(3, (HEIGHT, -1))
        level = reading.stops.mean(1, keepdim=True)
        stops = (functional.softplus(3 * level + 1) + 0.3 * (reading.stops - level)).clamp(0, MAX_STOPS)
        outdoors = self._outdoors(tokens)
        return *expected_light(raw, reference.exp()[:, None]), stops, outdoors, self.sees_all_views + 0 * outdoors

    def _newest(self, tokens: Tensor, context: Tensor) -> tuple[Tensor, Tensor]:
        """The first branch's raw maps, (B, 6, cells), and the newest view's reference colour."""
        whole = tokens[..., layout.IS_NEWEST] * tokens[..., layout.IS_WHOLE]
        patches, position = tokens[..., layout.IS_NEWEST] - whole, tokens[..., layout.POSITION]
        poolings = torch.cat([patches, 2.2 * patches * position[..., :1], 1.6 * patches * position[..., 1:]], -1)
        poolings = torch.cat([whole, poolings / patches.sum(1, keepdim=True)], -1)
        features = (poolings.transpose(1, 2) @ tokens[..., layout.FEATURES]).flatten(1)
        if self.training and len(features) > 1:
            self.centre(features)  # This only updates the running statistics: a batch's own are of one kind of room.

        colour = reference_colour(_mean(tokens[..., layout.COLOUR], whole)[:, 0])
        nearness = (0.36 - (position[:, :, None] - self.quarters).abs()).clamp(0, 0.22)
        coarse = _mean(tokens[..., layout.COLOUR], patches * nearness[..., 0] * nearness[..., 1])
        level = colour.log().mean(1, keepdim=True)
        cues = [
            (coarse / colour[:, None] + 0.03).log().flatten(1),
            2 * level + 5,
            (8 * (colour.log() - level)).clamp(-4, 4),
            10 * _mean(tokens[..., layout.CLIPPED_SHARE], whole)[:, 0].sqrt(),
            4 * context[:, layout.FOCAL_LENGTHS].log().clamp(-1.3, 0.7),
            6 * context[:, layout.TILT][:, :1],
            3 * context[:, layout.TILT][:, 1:],
        ]
        return self.head(self.features(0.3 * self._centred(features)) + self.cues(torch.cat(cues, 1))).unflatten(
            1, (6, -1)
        ), colour

    def _outdoors(self, tokens: Tensor) -> Tensor:
        whole = tokens[..., layout.IS_WHOLE]
        kinds = torch.cat([whole, tokens[..., layout.IS_PRESENT] - whole], -1)
        return 0.1 * self.setting(self._centred(_mean(tokens[..., layout.FEATURES], kinds).flatten(1)))[:, 0]

    def _centred(self, features: Tensor) -> Tensor:
        mean, variance = (self.centre.get_buffer(f"running_{each}")[: features.shape[1]] for each in ("mean", "var"))
        return (features - mean) / (variance + 1e-5).sqrt()
