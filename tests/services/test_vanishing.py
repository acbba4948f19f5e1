"""Lines sharpen a guess at the camera, and leave it alone where there are none."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roomlight.services import vanishing
from roomlight.services.maps import panorama
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens


def tiled_room(hfov, pitch, roll, yaw):
    """A view from inside a box whose faces have tiles of random greys."""
    rays = Lens.from_hfov(hfov, 4 / 3).pixel_rays(360, 480) @ sphere.rotation(yaw, pitch, roll).T
    points = rays / abs(rays / (3, 1.5, 3)).max(-1, keepdims=True)
    greys = np.random.default_rng(0).uniform(30, 230, (12, 12, 12)).astype(np.float32)
    image = greys[*np.moveaxis((points / 0.7 + 6.1).astype(int), -1, 0)]
    return panorama.shrink(image, 160, 120).astype(np.uint8)[..., None].repeat(3, 2)


@settings(max_examples=15)
@given(st.floats(60, 80), st.floats(-40, -10), st.floats(-8, 8), st.floats(25, 65))
def test_a_rough_guess_becomes_a_fine_one(hfov, pitch, roll, yaw):
    found = vanishing.refined(tiled_room(hfov, pitch, roll, yaw), (hfov + 6, pitch - 3, roll + 2), [True] * 3)
    assert (abs(np.subtract(found, (hfov, pitch, roll))) < (4, 1.5, 0.8)).all()


def test_what_was_stated_does_not_move():
    hfov, pitch, roll = vanishing.refined(tiled_room(70, -20, 3, 40), (72, -23, 1), [False, True, False])
    assert (hfov, roll) == pytest.approx((72, 1)) and abs(pitch + 20) < 2


@pytest.mark.parametrize("shape", [(120, 160), (1, 160), (2, 2)])
def test_without_lines_the_guess_stands(shape):
    assert vanishing.refined(np.full((*shape, 3), 99, np.uint8), (60, -90, 4), [True] * 3) == pytest.approx(
        (60, -90, 4)
    )
