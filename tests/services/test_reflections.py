"""The unseen part of a map looks like a place, and like the photo's place."""

from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roomlight.client import Frame
from roomlight.services.compact.synthesis import exemplars, scenery
from roomlight.services.files.hdr_files import encode_exr
from roomlight.services.lighting.expected import GAMMA
from roomlight.services.local import Estimator
from roomlight.services.messages import Glimpse
from roomlight.services.models import Models
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import LUMA, to_bytes
from roomlight.training.evaluation.scores import Measured
from scenes import frame, saved, shot, true_map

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


def test_a_room_is_told_from_a_meadow(estimator):
    assert [estimator.estimate(each, candidates=0).outdoors for each in (ROOM, meadow())] == [False, True]


def test_a_drawn_landscape_is_not_taken_for_a_table_top(estimator):
    assert abs(estimator.estimate(meadow(), candidates=0).camera.pitch) < 10


def test_beside_strong_seen_lamps_the_unseen_ceiling_does_not_glow(estimator):
    frames = [frame(yaw, gain=gain, fields={"exposure": np.log2(gain)}) for yaw, gain in [(20, 1 / 32), (20, 1)]]
    estimate = estimator.estimate([*(frame(yaw) for yaw in range(60, 360, 50)), *frames], candidates=1)
    assert np.median(estimate.environment[:50] @ LUMA) < 2 * np.median(true_map()[:50] @ LUMA)


def test_a_white_sky_over_plain_grass_is_not_featureless(estimator):
    rgb = meadow().rgb.copy()
    rgb[:100] = 255
    behind = estimator.estimate(Frame(rgb), setting="outdoors").environment[:, :64]
    above, below = (np.median(half, (0, 1)) for half in np.split(behind, 2))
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


def test_no_subject_is_repeated_round_the_horizon(estimator):
    rgb = meadow().rgb.copy()
    rgb[60:110, 170:200] = 200, 20, 20
    estimate = estimator.estimate(Frame(rgb, 70, pitch=0), candidates=1, setting="outdoors")
    red, green, _ = np.moveaxis(estimate.environment, -1, 0)
    assert (red > 3 * green)[estimate.seen].any() and not (red > 3 * green)[:, abs(np.arange(512) - 256) > 70].any()


def test_a_seen_sun_is_the_only_one_and_leaves_no_dark_disc(estimator):
    rgb, (y, x) = meadow().rgb.copy(), np.indices((192, 256))
    rgb[np.hypot(x - 150, y - 40) < 12] = 255
    sun = sphere.unit(Lens.from_hfov(70, 4 / 3).rays(np.array(150 / 256), np.array(40 / 192)))
    estimate = estimator.estimate(Frame(rgb, 70, pitch=0, roll=0), candidates=2, setting="outdoors")
    for candidate in estimate.candidates:
        assert sphere.degrees_between(np.array(candidate.lights[0].direction), sun) < 3
        sky = (candidate.environment @ LUMA)[85:115, abs(np.arange(512) - 256) > 80]
        assert candidate.environment[~estimate.seen].max() < 10 and sky.min() > 0.25 * np.median(sky)


def test_a_seen_floor_lends_its_texture(estimator):
    rotation = sphere.rotation(pitch=-60)
    rays = Lens.from_hfov(70, 4 / 3).pixel_rays(192, 256) @ rotation.T

    def grain_behind(depth):
        boards = to_bytes((0.25 + depth * np.sin(50 * rays[..., :1] / rays[..., 1:2])) * np.array([1, 0.7, 0.4]))
        estimate = estimator.estimate(Frame(boards, 70, pose=poses.transform(rotation)), candidates=1)
        return abs(np.diff(np.log(estimate.environment[190:220, :40] @ LUMA))).mean()

    assert grain_behind(0.06) > 0.03 > 3 * grain_behind(0)


def test_a_room_differs_between_photos_but_not_between_copies_of_one():
    def walls(image):
        return scenery.room(Glimpse.of(Frame.decode(image).view()), 0)[0].ravel()

    same, copy, other = (
        walls(saved(*each, quality=q))
        for *each, q in [(shot()[0], "JPEG", 95), (shot()[0], "JPEG", 85), (shot(20)[0], "JPEG", 95)]
    )
    assert np.corrcoef(same, copy)[0, 1] > 0.7 > 0.35 > np.corrcoef(same, other)[0, 1]


@settings(max_examples=10)
@given(st.integers(0, 31), st.booleans())
def test_an_exemplar_is_chosen_and_turned_to_fit(turn, mirrored):
    places = [true_map((0, 0, 1.5)) ** 0.2, true_map((1.8, 0.5, -2)).clip(max=0.5)]
    stored = (exemplars.stored(each, np.ones(4), False) for each in places)
    bank = exemplars.Exemplars({f"{n}/{name}": array for n, each in enumerate(stored) for name, array in each.items()})
    wanted, unseen = np.roll(places[1][:, :: -1 if mirrored else 1], 16 * turn, 1), np.ones((32, 64), np.float32)
    best, second = (bank.draft(wanted, unseen, np.ones(4), False, seed) @ LUMA for seed in (0, 1))
    assert np.corrcoef(best.ravel(), np.log(wanted @ LUMA).ravel())[0, 1] > 0.95 and not np.allclose(best, second)
    assert bank.draft(wanted, unseen, np.ones(4), True, 0) is None


def stripes_behind(weights):
    behind = Estimator(Models(weights)).estimate(ROOM, candidates=1).environment[32:128, :64] @ LUMA
    return abs(np.fft.rfft(np.log(np.median(behind, 1))))[4:].argmax() + 4


def test_exemplars_that_release_0_2_wrote_are_used():
    assert stripes_behind(Path(__file__).parent / "data/weights-0.2.0-exemplars") == 96 / 8


@pytest.mark.slow
def test_an_operators_panoramas_become_the_exemplars(cli, tmp_path):
    stripes = 0.2 + 0.15 * np.sign(np.sin(np.arange(256) * np.pi / 4 + 0.1))[:, None, None]
    (tmp_path / "shop.exr").write_bytes(encode_exr(np.broadcast_to(stripes, (256, 512, 3))))
    assert cli("train", tmp_path, "--network", "exemplars", "--out", tmp_path / "own")[0] == 0
    assert stripes_behind(tmp_path / "own") == 96 / 8
