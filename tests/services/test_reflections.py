"""The unseen part of a map looks like a place, and like the photo's place."""

from importlib.resources import files

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roomlight.client import Frame
from roomlight.services.compact.synthesis import continuation, exemplars
from roomlight.services.files.hdr_files import encode_exr
from roomlight.services.lighting.expected import GAMMA
from roomlight.services.local import Estimator
from roomlight.services.models import Models
from roomlight.services.scene.stitching import Scene
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import LUMA, to_bytes
from roomlight.training.data.augment import view_mask
from roomlight.training.evaluation.scores import Measured
from scenes import frame, true_map

ROOM = Frame.decode((files("roomlight.deployments") / "demo/sample.jpg").read_bytes(), pitch=-8)


def meadow():
    """Grass and hills under a sky with clouds."""
    rng, (y, x) = np.random.default_rng(0), np.indices((192, 256))
    clouds = (np.sin(x / 23 + np.sin(y / 7)) * np.sin(y / 11)).clip(0)[..., None]
    sky = np.array([0.15, 0.3, 0.65]) + y[..., None] / 600 + 0.2 * clouds
    grass = np.array([0.07, 0.16, 0.03]) * rng.lognormal(0, 0.4, (192, 256, 1))
    return Frame(to_bytes(np.where((y > 95 + 6 * np.sin(x / 30))[..., None], grass, sky)), 70)


def test_the_unseen_room_is_sharp(estimator):
    estimate = estimator.estimate(ROOM)
    assert min(Measured(each.environment).detail for each in estimate.candidates) > Measured(true_map()).detail


def test_only_indoor_photos_borrow_a_room(estimator):
    assert [estimator.estimate(each, candidates=0).outdoors for each in (ROOM, meadow())] == [False, True]


def test_a_white_sky_over_plain_grass_is_not_featureless(estimator):
    rgb = meadow().rgb.copy()
    rgb[:100] = 255
    above, below = (np.median(half, (0, 1)) for half in np.split(estimator.estimate(Frame(rgb)).environment[:, :64], 2))
    assert above @ LUMA > 2 * below @ LUMA


def test_outdoors_the_landscape_goes_all_the_way_round(estimator):
    behind = estimator.estimate(meadow()).environment[:, :32]
    sky, grass = np.median(behind[95:115], (0, 1)), np.median(behind[140:160], (0, 1))
    assert sky.argmax() == 2 and grass.argmax() == 1 and sky @ LUMA > 2 * grass @ LUMA


@pytest.mark.parametrize("photo", [ROOM, meadow(), frame(170, -40, 10)], ids=["room", "meadow", "floor"])
def test_no_frame_shows_round_the_photo(estimator, photo):
    estimate = estimator.estimate(photo)
    shade = np.minimum(estimate.environment @ LUMA, 1) ** (1 / GAMMA)
    for axis in 0, 1:
        steps, border = abs(np.diff(shade, axis=axis)), np.diff(estimate.seen, axis=axis)
        inside = estimate.seen.take(range(1, shade.shape[axis]), axis)
        assert np.median(steps[border]) < 1.5 * np.median(steps[inside]) + 0.005


@settings(max_examples=10)
@given(st.floats(-180, 180), st.floats(30, 120))
def test_the_mirrored_horizon_has_no_jump(yaw, hfov):
    seen = view_mask(256, Lens.from_hfov(hfov, 4 / 3), sphere.rotation(yaw))
    ramp = np.repeat((sphere.directions(256) @ sphere.rotation(yaw)[:, :1]).astype(np.float32) / 4 + 0.5, 3, -1)
    copy, opacity = continuation.sideways(ramp * seen[..., None], seen, np.inf)
    row = copy[128, :, 0]
    assert opacity[128].min() > 0.5 and abs(row - np.roll(row, 1)).max() < 0.02


def test_a_seen_floor_lends_its_texture():
    rotation = sphere.rotation(pitch=-60)
    rays = Lens.from_hfov(70, 4 / 3).pixel_rays(192, 256) @ rotation.T
    boards = to_bytes((0.25 + 0.06 * np.sin(30 * rays[..., :1] / rays[..., 1:2])) * np.array([1, 0.7, 0.4]))
    stitched = Scene([Frame(boards, 70, pose=poses.transform(rotation)).view()]).stitch(None)
    behind = continuation.ground(stitched.radiance ** (1 / GAMMA), stitched.seen, 2)[50:90, :60]
    assert behind.mean() == pytest.approx(1, abs=0.02) and behind.std() > 0.03


@settings(max_examples=10)
@given(st.integers(0, 31), st.booleans())
def test_an_exemplar_is_chosen_and_turned_to_fit(turn, mirrored):
    places = [true_map((0, 0, 1.5)) ** 0.2, true_map((1.8, 0.5, -2))]
    stored = (exemplars.stored(each, np.zeros((256, 512), np.uint8), np.ones(4), False) for each in places)
    bank = exemplars.Exemplars({f"{n}/{name}": array for n, each in enumerate(stored) for name, array in each.items()})
    wanted = np.roll(places[1][:, :: -1 if mirrored else 1], 16 * turn, 1)
    layouts, unseen = [exemplars.layout(wanted)] * 2, np.ones((32, 64), np.float32)
    best, second = bank.choose(layouts, unseen, np.ones(4), False)
    assert np.corrcoef(np.log(exemplars.opened(best)[0]).ravel(), np.log(wanted).ravel())[0, 1] > 0.99
    assert second.image is not best.image and bank.choose(layouts, unseen, np.ones(4), True) == []


def test_an_operators_panoramas_become_the_exemplars(cli, tmp_path):
    stripes = 0.2 + 0.15 * np.sign(np.sin(np.arange(256) * np.pi / 4 + 0.1))[:, None, None]
    (tmp_path / "shop.exr").write_bytes(encode_exr(np.broadcast_to(stripes, (256, 512, 3))))
    assert cli("train", tmp_path, "--network", "exemplars", "--out", tmp_path / "own")[0] == 0
    behind = Estimator(Models(tmp_path / "own")).estimate(ROOM).environment[32:128, 0] @ LUMA
    assert abs(np.fft.rfft(np.log(behind)))[4:].argmax() + 4 == 96 / 8
