"""The glance network's main branch: a grid of directions that attends to the patches of every view."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from roomlight.services.compact.inference import layout
from roomlight.services.compact.networks.attention import DirectedBlock, perceptron, zeroed
from roomlight.services.compact.networks.expectation import luminance
from roomlight.services.lighting.expected import COMPLETION_HEIGHT, GAMMA
from roomlight.services.runtime.tensors import mixed_precision
from roomlight.shared.maths import sphere

GRID = 8  # rows of directions
_FOLD = COMPLETION_HEIGHT // GRID
_WIDTH, _LAYERS = 96, 2


@dataclass(frozen=True)
class Reading:
    maps: Tensor  # (B, HYPOTHESES, 6, GRID, 2 * GRID), raw
    stops: Tensor  # (B, 3, 2 * GRID, 4 * GRID), raw
    tint: Tensor  # (B, 3): the log of the light's colour


def _described(colours: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    """Colours relative to a grey, as log luminance and log chromaticity."""
    level = (luminance(colours, axis) + 0.02).log()
    return level / 2, (colours + 0.02).log() - level


def _blank(inputs: int, outputs: int) -> nn.Linear:
    return zeroed(nn.Linear(inputs, outputs))


def _kernels() -> Tensor:
    """(pixels, 2 · cells) weights, for each cell: of the pixels near it, and of those at about its elevation."""
    pixels, cells = (torch.tensor(sphere.directions(height)).reshape(-1, 3) for height in (2 * GRID, GRID))
    logs = torch.stack([6 * (pixels @ cells.T - 1), -5 * (pixels[:, 1:2] - cells[:, 1]) ** 2], -1)
    weights = logs.exp().flatten(1) * torch.tensor(sphere.solid_angles(2 * GRID)).reshape(-1, 1)
    return weights / weights.sum(0)


class ViewsBranch(nn.Module):
    """Colours come in relative to a grey, so that a red table is not taken for red light.

    The light's colour is a vote among the patches' colours and white, as in FC4 (Hu et al. 2017).
    """

    directions: Tensor
    kernels: Tensor

    def __init__(self) -> None:
        super().__init__()
        width, cells = _WIDTH, 2 * GRID**2
        self.register_buffer("directions", torch.tensor(sphere.directions(GRID).reshape(1, -1, 3)), persistent=False)
        self.register_buffer("kernels", _kernels(), persistent=False)
        self.features, self.cues = nn.Linear(layout.WIDTH, width), perceptron(17, width, width)
        self.token = nn.Sequential(nn.LayerNorm(width), perceptron(width, width, width))
        self.whole = perceptron(width + layout.CONTEXT_COLUMNS + 3, width, width)
        self.votes, self.white = nn.Sequential(nn.GELU(), _blank(width, 2)), _blank(width, 1)
        self.stitched = nn.Conv2d(8 + 6, width, _FOLD, _FOLD)
        self.place, self.tinted = perceptron(3, width, width), nn.Linear(3, width)
        self.looks, self.talks = (nn.ModuleList(DirectedBlock(width) for _ in range(_LAYERS)) for _ in range(2))
        self.carried, self.copying = nn.Linear(2 * 5, width), _blank(width, 2 * 2)
        nn.init.constant_(self.copying.bias, 0.25)
        self.norm = nn.LayerNorm(width)
        self.expected, self.stops = _blank(width, 6), _blank(width, 3 * 4)
        self.guesses = _blank(width, 6 * (layout.HYPOTHESES - 1))
        # Each guess starts out at a level of its own, and brighter on one side. Otherwise all would learn the same.
        sides = 0.5 * torch.tensor(sphere.fibonacci(layout.HYPOTHESES - 1))[torch.arange(layout.HYPOTHESES - 1) * 3 % 7]
        strengths = torch.tensor([0.3] * 3 + [1.0] * 3)
        levels = 0.3 * torch.tensor([1, -1, 0.5, -0.5, 1.5, -1.5, 0])
        self.habits = nn.Parameter((self.directions[0] @ sides.T + levels).reshape(cells, -1, 1) * strengths)

    def forward(self, tokens: Tensor, stitched: Tensor, context: Tensor, grey: Tensor) -> Reading:
        """`grey` is (B, 1): the mean luminance of what was seen."""
        present = tokens[..., layout.IS_PRESENT]
        x, tints = self._embedded(tokens, grey)
        focal, others = context[:, layout.FOCAL_LENGTHS].log(), context[:, layout.TILT.start :].tanh()
        share = present.sum(1).log() / 2 - 2.5
        exposure = grey.log() + 1.8
        pooled = (x * present).sum(1) / present.sum(1)
        whole = self.whole(torch.cat([pooled, focal, others, share, exposure, exposure.abs()], 1))[:, None]

        ballots = torch.cat(
            [(2 * self.votes(x + whole) + 60 * (present - 1)).flatten(1), 5 + self.white(whole)[:, 0]], 1
        )
        tint = (ballots.softmax(1)[:, None, :-1] @ tints)[:, 0]

        directions = self.directions.expand(x.shape[0], -1, -1)
        grid = self._cells(stitched, grey) + self.place(2 * self.directions) + whole + self.tinted(2 * tint)[:, None]
        levels, colours, shares = self._carried(stitched, grey)
        grid = grid + self.carried(torch.cat([levels / 2, 2 * colours, shares], -1).flatten(2))
        for look, talk in zip(self.looks, self.talks, strict=True):
            grid = look(grid, directions, x, tokens[..., layout.DIRECTION], 1 - present)
            grid = talk(grid, directions, grid, directions, 0 * directions[..., :1])
        grid = self.norm(grid)

        def as_maps(values: Tensor) -> Tensor:
            return values.movedim(1, -1).unflatten(-1, (GRID, 2 * GRID))

        # Walls and floors tend to go on as they were seen, and the network says how far they do.
        of_level, of_colour = self.copying(grid).unflatten(2, (2, 2)).split(1, -1)
        copied = (of_level * levels + of_colour * (colours - tint[:, None, None])).sum(2)
        expected = (self.expected(grid) + functional.pad(2 / GAMMA * copied, (0, 3)))[:, :, None]
        guesses = expected.detach() + self.guesses(grid).unflatten(2, (-1, 6)) + self.habits
        stops = functional.pixel_shuffle(as_maps(self.stops(grid)), 2)
        return Reading(as_maps(torch.cat([expected, guesses], 2)), stops, tint)

    def _embedded(self, tokens: Tensor, grey: Tensor) -> tuple[Tensor, Tensor]:
        """The tokens, (B, N, width), and the two log colours that each can vote for, (B, 2N, 3)."""
        gain = tokens[..., layout.GAIN]
        (level, tint), (white_level, white_tint) = (
            _described(tokens[..., columns] * gain / grey[:, None], -1) for columns in (layout.COLOUR, layout.WHITEST)
        )
        cues = [level, 2 * tint, white_level, 2 * white_tint, 2 * tokens[..., layout.DIRECTION]]
        cues += [2 * tokens[..., layout.CLIPPED_SHARE].sqrt(), (luminance(gain, -1) + 0.01).log() / 2]
        cues += [tokens[..., columns] for columns in (layout.POSITION, layout.IS_WHOLE, layout.IS_NEWEST)]
        with mixed_precision(self):
            x = 0.5 * self.features(tokens[..., layout.FEATURES]) + self.cues(torch.cat(cues, -1))
            x = x + self.token(x)
        return x.float(), torch.cat([tint, white_tint], -1).reshape(x.shape[0], -1, 3)

    def _carried(self, stitched: Tensor, grey: Tensor) -> tuple[Tensor, ...]:
        """Under each kernel, (B, cells, 2, ...): the seen surfaces' log level and log colour, and how much was seen."""
        level, tint = _described(stitched[:, layout.LDR] / grey[..., None, None], 1)
        weights = stitched[:, layout.COVERAGE]
        planes = functional.avg_pool2d(torch.cat([2 * level * weights, tint * weights, weights], 1), _FOLD // 2)
        sums = (planes.flatten(2) @ self.kernels).transpose(1, 2).unflatten(1, (-1, 2))
        levels, colours, shares = sums.split([1, 3, 1], -1)
        return levels / (shares + 1e-4), colours / (shares + 1e-4), 2 * shares**0.25

    def _cells(self, stitched: Tensor, grey: Tensor) -> Tensor:
        coverage, grey = stitched[:, layout.COVERAGE], grey[..., None, None]
        level, tint = _described(stitched[:, layout.LDR] / grey, 1)
        bright = [(luminance(stitched[:, each]) / grey + 1).log() for each in (layout.RADIANCE, layout.BOUND)]
        shares = [stitched[:, each].sqrt() for each in (layout.CLIPPED, layout.SEMANTICS)]
        planes = [2 * level * coverage.sqrt(), 2 * tint * coverage.sqrt(), coverage, *bright, *shares]
        return self.stitched(torch.cat(planes, 1)).flatten(2).transpose(1, 2)
