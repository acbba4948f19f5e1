"""Training examples must be what the pipeline gives the networks."""

import numpy as np
import pytest
import torch

from roomlight.services.compact.inference import layout
from roomlight.shared.maths import sphere
from roomlight.training.data.corpus import Source
from roomlight.training.filming import repaint
from roomlight.training.filming.camera import Phones
from roomlight.training.filming.cuts import Cut
from roomlight.training.filming.dice import Dice
from roomlight.training.filming.reels import Reels
from roomlight.training.filming.spheres import directions, look_up, rotations


def dice(seed=0):
    return Dice(np.random.default_rng(seed), torch.device("cpu"))


@pytest.mark.parametrize("seed", range(3))
def test_tone_curves_rise_to_white_and_invert(seed):
    curve = Phones.random(dice(seed), 50).curve
    x = torch.linspace(0.01, 1, 40) * curve.white
    assert (curve(x).diff() > 0).all() and torch.allclose(curve(curve.white), torch.tensor(1.0), atol=1e-4)
    assert torch.allclose(curve.inverse(curve(x)), x, rtol=2e-3)
    assert torch.allclose(curve.weakened(torch.tensor(0.0))(x.clamp(max=1)), x.clamp(max=1), atol=1e-5)


def test_the_axes_are_the_products():
    angles = dice().uniform(-90, 90, 3, 5)
    assert rotations(*angles).numpy() == pytest.approx(
        np.array([sphere.rotation(*a) for a in angles.T.tolist()]), abs=1e-5
    )
    rays = directions(16, torch.device("cpu"))[None]
    assert torch.allclose(look_up(rays, rays), rays, atol=1e-4)


def test_repainting_leaves_the_light_alone():
    radiance = torch.full((40, 3, 32, 64), 0.2)
    radiance[:, :, 2:5, 10:20] = 50
    painted = repaint.repainted(radiance, np.ones(40, bool), dice())
    assert (painted != radiance).flatten(1).any(1).sum() > 5
    assert torch.allclose(repaint.light_from_above(painted), repaint.light_from_above(radiance), rtol=0.25)


@pytest.mark.parametrize("source", ["panoramas", "rooms"])
def test_a_cut_shows_its_own_truth_from_its_newest_view(request, source):
    cut = Cut(Reels([Source(request.getfixturevalue(source))], 3).film(1), dice(), 1)
    stitched, tokens = cut.stitched(32), cut.tokens()
    assert stitched.shape[1:] == (layout.CHANNELS, 32, 64) and tokens.shape[2] == layout.TOKEN_COLUMNS
    assert tokens[:, 0, layout.DIRECTION][:, 0].abs().max() < 1e-4
    seen, truth = stitched[:, layout.COVERAGE] > 0.99, torch.nn.functional.avg_pool2d(cut.truth, 2).clamp(max=1)
    errors = (stitched[:, layout.LDR] / truth).log2().abs()[seen.expand_as(truth)]
    assert len(errors) > 30 and errors.median() < 0.6  # The tone curve is still in.


@pytest.mark.parametrize("views", [1, 9, 10, 32])
def test_every_view_keeps_some_tokens_and_the_newest_all(views):
    kept = layout.kept_tokens(71 * views, 71)
    counts = np.bincount(kept // 71)
    assert len(set(kept)) == len(kept) <= layout.MOST_TOKENS and counts[-1] == 71 and counts.min() > 15
