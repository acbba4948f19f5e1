"""The shipped models, from frames to light."""

import json
from dataclasses import replace

import numpy as np
import pytest

from roomlight.client import Ambient, Exposure, Frame, InputError, Tap, TooLargeError
from roomlight.services.maps import panorama
from roomlight.services.scene.stitching import Scene
from roomlight.shared.capture.ade20k import Label
from roomlight.shared.maths import poses, sh, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import LUMA, to_bytes
from scenes import WINDOW, frame, light_direction, shot, true_map

BY_WINDOW, IN_CORNER = (1.2, 0.1, -2.4), (-2.0, -1.0, -2.6)


@pytest.fixture(scope="module")
def result(estimator):
    return estimator.estimate(frame())


def is_finite(estimate):
    json.dumps(estimate.to_json(), allow_nan=False)
    return all(np.isfinite(each.environment).all() and each.environment.min() >= 0 for each in estimate.candidates)


def test_five_different_hdr_candidates_keep_the_seen_pixels(result):
    truth = true_map()
    plain = result.seen & (truth.max(-1) < 1)
    assert len(result.candidates) == 5 and is_finite(result)
    for candidate in result.candidates:
        assert candidate.environment.shape == (256, 512, 3) and candidate.environment[result.seen].max() > 2
        assert np.percentile(abs(candidate.environment / truth - 1)[plain], 95) < 0.02
    assert abs(result.candidates[1].environment - result.environment)[~result.seen].mean() > 0.005


def test_there_is_no_seam(result):
    steps = np.mean([abs(np.diff(np.log(np.roll(c.environment, 8, 1)[:, :16]), axis=1)) for c in result.candidates], 0)
    columns = steps.mean((0, 2))
    assert columns[7] < 1.5 * np.delete(columns, 7).max()


def test_the_seed_decides_the_result(estimator, result):
    assert np.array_equal(estimator.estimate(frame()).environment, result.environment)
    assert not np.allclose(estimator.estimate(frame(), seed=1).environment, result.environment, atol=0.01)


@pytest.mark.parametrize(("yaw", "pitch", "roll"), [(0, 0, 0), (100, 20, 0), (180, 35, 90), (-70, -10, 180)])
def test_a_known_light_survives_to_map_sh_and_lights(estimator, yaw, pitch, roll):
    rotation = sphere.rotation(yaw, pitch, roll)
    lamp = rotation @ sphere.unit(np.array([0.3, 0.15, -1]))
    cosines = sphere.unit(Lens.from_hfov(75, 4 / 3).pixel_rays(192, 256)) @ rotation.T @ lamp
    rgb = to_bytes(np.where(cosines > np.cos(np.radians(12)), 1, 0.01)[..., None] * np.ones(3))
    estimate = estimator.estimate(Frame(rgb, 75, pose=poses.transform(rotation)))
    brightest = sphere.directions(256).reshape(-1, 3)[(estimate.environment @ LUMA).argmax()]
    assert sphere.degrees_between(brightest, lamp) < 12
    assert sphere.degrees_between(light_direction(estimate.sh), lamp) < 10
    assert sphere.degrees_between(np.array(estimate.lights[0].direction), lamp) < 4
    assert estimate.lights[0].confidence > 0.9


@pytest.mark.parametrize("level", [0, 1, 128, 255])
def test_even_frames_give_finite_neutral_light(estimator, level):
    estimate = estimator.estimate(Frame(np.full((48, 64, 3), level, np.uint8)))
    assert is_finite(estimate) and estimate.colour_temperature == pytest.approx(6500, abs=150)
    assert estimate.ambient_intensity < 0.02 if level < 2 else estimate.ambient_intensity > 0.1


@pytest.mark.parametrize("shape", [(1, 1), (12, 300), (300, 100)])
def test_odd_shapes(estimator, shape):
    assert is_finite(estimator.estimate(Frame(np.full(shape, 90, np.uint8), 50), candidates=1))


@pytest.mark.parametrize("stated", [True, False])
@pytest.mark.parametrize("depth", [True, False])
def test_views_at_different_exposures_stitch_without_steps(stated, depth):
    gains = {-100: 0.4, -50: 2.5, 0: 1}
    frames = [frame(yaw, gain=g, depth=depth, fields={"exposure": stated * np.log2(g)}) for yaw, g in gains.items()]
    stitched, truth = Scene([each.view() for each in frames]).stitch(None), true_map()
    assert np.percentile(abs(stitched.radiance / truth - 1)[stitched.seen & (truth.max(-1) < 1)], 95) < 0.04


def test_stated_exposure_relates_views_that_do_not_overlap():
    behind = frame(180, gain=2, fields={"exposure": Exposure(seconds=0.02, iso=100)})
    stitched = Scene([behind.view(), frame(fields={"exposure": Exposure(seconds=0.01, iso=100)}).view()]).stitch(None)
    assert stitched.radiance[128, :20] == pytest.approx(true_map()[128, :20], rel=0.02)


@pytest.mark.parametrize("probe", [BY_WINDOW, IN_CORNER, (0.3, 0.2, 1.0)])
def test_reprojection_shows_what_the_probe_would_see(probe):
    stitched = Scene([frame(yaw, -10, depth=True).view() for yaw in (-30, 30)]).stitch(np.array(probe))
    error = abs(stitched.radiance / true_map(probe).clip(max=1) - 1).max(-1)
    assert stitched.seen.mean() > 0.05 and np.percentile(error[stitched.seen], 90) < 0.05


def test_the_nearest_surface_wins():
    rgb, depth, _ = shot()
    rgb[76:116, 108:148], depth[76:116, 108:148] = (0, 200, 0), 1.5
    probe = np.array([0.6, 0, -0.5])
    stitched = Scene([Frame(rgb, 75, depth=depth).view()]).stitch(probe)
    red, green, _ = stitched.radiance.reshape(-1, 3)[sphere.pixel_index(np.array([0, 0, -1.5]) - probe, 256)]
    assert red < 0.01 and green > 0.5


def test_what_other_views_see_through_is_dropped():
    rgb, depth, pose = shot()
    depth[76:116, 108:148] = 1.5
    others = [frame(position=(x, 0, 0), depth=True) for x in (-0.3, 0.3)]
    scene = Scene([each.view() for each in (Frame(rgb, 75, pose=pose, depth=depth), *others)])
    assert scene.surfels.around(np.array([0, 0, -1.5]))[1].min() > 1


def test_light_depends_on_position_and_its_three_forms_agree(estimator):
    near, far = estimator.estimate_many(frame(depth=True), probes=[BY_WINDOW, IN_CORNER])
    assert near.positional and near.ambient_intensity > 1.5 * far.ambient_intensity
    assert sphere.degrees_between(np.array(near.lights[0].direction), WINDOW - BY_WINDOW) < 20
    for candidate in (*near.candidates, *far.candidates):
        assert abs(sh.project(candidate.environment) - candidate.sh).max() < 0.01 * candidate.sh[0].max()
    quick = estimator.estimate_many(frame(depth=True), probes=[BY_WINDOW, IN_CORNER], candidates=0)
    for whole, only in zip((near, far), quick, strict=True):
        assert not only.candidates and abs(np.log2(only.ambient_intensity / whole.ambient_intensity)) < 0.7
        with pytest.raises(InputError, match="SH-only"):
            _ = only.environment


def test_a_probe_keeps_its_place_in_a_picture_whose_tilt_comes_from_pixels(estimator):
    rgb, depth, _ = shot(0, -30)
    unposed, tap = Frame(rgb, 75, depth=depth), Tap(127.5, 95.5)
    tapped, placed = estimator.estimate_many(unposed, probes=[tap, (0, 0, -0.95 * depth[96, 128])], candidates=0)
    assert abs(tapped.camera.pitch) > 2 and placed.position == pytest.approx(tapped.position, abs=0.05)


def test_a_tap_lands_just_in_front_of_the_surface(estimator):
    estimate = estimator.estimate(frame(depth=True, position=(1, 0, 0)), probe=Tap(127.5, 95.5), candidates=0)
    assert estimate.position == pytest.approx((1, 0, -2.85), abs=0.02)


@pytest.mark.parametrize("value", [None, 0, np.nan, np.inf, -1])
@pytest.mark.parametrize("probe", [BY_WINDOW, Tap(5, 5)])
def test_without_valid_depth_a_probe_gets_the_cameras_light(estimator, result, value, probe):
    depth = None if value is None else np.full((48, 64), value, np.float32)
    estimate = estimator.estimate(replace(frame(), depth=depth), probe=probe)
    assert not estimate.positional and np.array_equal(estimate.sh, result.sh)


@pytest.mark.parametrize("probe", [(0, 0, 1.5), (0, 0, 0), (0, 0, -3), (0, 0, -3.5), (9, 4, -9)])
@pytest.mark.parametrize("candidates", [0, 1])
def test_awkward_probes_get_plausible_light(estimator, result, probe, candidates):
    estimate = estimator.estimate(frame(depth=True), probe=probe, candidates=candidates)
    assert is_finite(estimate) and 1 / 8 < estimate.ambient_intensity / result.ambient_intensity < 8


@pytest.mark.parametrize(
    ("probe", "cause"), [((0, 0, 500), "from anything seen"), ((0, np.nan, 0), "NaN"), (Tap(256, 0), "outside")]
)
def test_impossible_probes_are_refused(estimator, probe, cause):
    with pytest.raises(InputError, match=cause):
        estimator.estimate(frame(depth=True), probe=probe)


def test_limits(estimator):
    with pytest.raises(TooLargeError, match="16 probes"):
        estimator.estimate_many(frame(), probes=[None] * 17)
    with pytest.raises(TooLargeError, match="32 frames"):
        estimator.estimate([frame()] * 33)


@pytest.mark.parametrize("candidates", [0, 1])
def test_ambient_readings_inform_the_estimate(estimator, candidates):
    def read(ambient):
        return estimator.estimate(replace(frame(180), ambient=ambient), candidates=candidates)

    plain = read(None)
    assert read(Ambient("radiance", 4 * plain.ambient_intensity)).ambient_intensity > 2.5 * plain.ambient_intensity
    assert (
        read(Ambient("radiance", plain.ambient_intensity, kelvin=2700)).colour_temperature
        < plain.colour_temperature - 700
    )
    assert read(Ambient("arcore", 0, colour=(0, 0, 0))).sh == pytest.approx(plain.sh, abs=1e-4)


def test_a_semantic_map_says_where_the_window_is(estimator):
    def towards_right(columns):
        labels = np.full((32, 64), Label.WALL, np.uint8)
        labels[:10], labels[21:], labels[11:18, columns] = Label.CEILING, Label.FLOOR, Label.WINDOW
        return light_direction(estimator.estimate(frame(180), semantic_map=labels).sh)[0]

    assert towards_right(slice(44, 52)) > 0.2 > -0.2 > towards_right(slice(12, 20))


def test_a_lost_frame_is_left_out(estimator, result):
    lost = frame(90, fields={"tracking": "lost"})
    assert panorama.mean(estimator.estimate([frame(), lost]).environment) == pytest.approx(
        panorama.mean(result.environment)
    )
