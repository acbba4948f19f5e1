"""Merging exposures, forgetting and guidance, in rooms whose true light is known."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

from roomlight.services.maps import panorama
from roomlight.services.scene import config, merging
from roomlight.services.scene.config import SceneConfig
from roomlight.services.scene.geometry import bands_and_turns
from roomlight.services.scene.guidance import advise
from roomlight.services.scene.overlap import Overlap
from roomlight.services.scene.response import PLAIN
from roomlight.services.scene.stitching import Scene
from roomlight.services.scene.survey import Survey
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.sensors import Exposure
from roomlight.shared.capture.view import View
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import LUMA, to_bytes
from scenes import frame, shot, true_map

LENS = Lens.from_hfov(60, 3 / 4)
LAMP = (40, 15)  # yaw and pitch
TURN = range(0, 360, 30)


def towards(yaw, pitch):
    return -sphere.rotation(yaw, pitch)[:, 2]


@cache
def room(seed=0, lamp=200):
    """Mottled walls, and a lamp 5° across."""
    rng = np.random.default_rng(seed)
    stops = sum(panorama.enlarge_smoothly(rng.normal(0, 0.6, (n, 2 * n)).astype("f4"), 256) for n in (4, 16, 32))
    radiance = 0.15 * np.exp2(stops)[..., None] * np.float32([1.1, 1, 0.8])
    if lamp:
        radiance[sphere.degrees_between(sphere.directions(256), towards(*LAMP)) < 2.5] = lamp
    return radiance


def shoulder(white, contrast):
    """A phone's tone curve, which keeps middle grey."""
    b = (1 / 0.18 - 1) / (0.18**-contrast - white**-contrast)
    return lambda x: 1 / (1 + b * (x.clip(1e-7, white) ** -contrast - white**-contrast))


def film(truth, yaw, pitch=0, stops=0, *, tint=1, curve=None, error=0, at=(0, 0, 0), stated=True):
    rays = LENS.pixel_rays(128, 96) @ sphere.rotation(yaw + error, pitch - error).T
    exposed = panorama.look_up(truth, rays) * 2.0**stops * np.asarray(tint)
    image, pose = to_bytes(curve(exposed) if curve else exposed), poses.transform(sphere.rotation(yaw, pitch), at)
    return View(image, LENS, pose, exposure=Exposure(stops * stated))


def turn(truth, yaws=TURN, **options):
    return [film(truth, yaw, stops=np.sin(1 + yaw), **options) for yaw in yaws]


def locally_toned(exposed):
    """A phone that takes a third of the contrast from large areas, and none from their detail."""
    level = cv2.GaussianBlur(np.log2((exposed @ LUMA / 0.18).clip(1e-3, 16)), (0, 0), 10)
    return shoulder(3, 1.1)(exposed * np.exp2(-level / 3)[..., None])


def frames_of(views):
    return [Frame(view.image, 60, pose=view.pose, exposure=view.exposure) for view in views]


def stops_out(scene, truth, probe=None):
    """The mean error of the irradiance that the seen part gives."""
    stitched = scene.stitch(probe, 128)
    seen = panorama.resize(truth, 128) * stitched.seen[..., None]
    own, true = panorama.irradiance(stitched.radiance), panorama.irradiance(seen)
    return abs(np.log2((own + 1e-9) / (true + 1e-9)))[true @ LUMA > 0.1 * (true @ LUMA).mean()].mean()


# Merging


@pytest.mark.parametrize("error", [0, 0.6, -0.6])
@pytest.mark.parametrize("dark_first", [False, True])
def test_darker_frames_measure_a_lamp_though_their_poses_are_off(error, dark_first):
    bright = [film(room(), 20, tint=[1.2, 1, 0.8]), film(room(), 55, stops=1)]
    dark = [film(room(), *LAMP, -4, error=-error), film(room(), *LAMP, -8, error=error)]
    scene = Scene([*(dark + bright if dark_first else bright + dark), film(room(), 10)])
    assert stops_out(scene, room()) < 0.12 and not scene.left_out
    assert scene.stitch(None).clipped[100:115, 305:320].max() < 0.01


@pytest.mark.parametrize("devices", [None, "aabcd"])
def test_unstated_darker_frames_measure_a_lamp_in_a_session_or_from_other_devices(devices):
    truth = room(lamp=40)
    views = [film(truth, yaw, 10, stops, stated=False) for yaw, stops in ((20, 1), (55, 0), (45, -3), (35, -6), (5, 0))]
    assert stops_out(Scene(views, devices), truth) < 0.1 < 0.5 < stops_out(Scene(views[:2]), truth)


def test_a_measured_lamp_reaches_the_map_the_sh_and_the_lights(estimator):
    frames = frames_of([*turn(room(), TURN[1:]), film(room(), *LAMP, -8), film(room(), 0)])
    full, quick = (estimator.estimate(frames, candidates=count) for count in (1, 0))
    lamp = panorama.mean(room() - room(lamp=0)) @ LUMA
    assert panorama.mean(full.environment * (full.environment > 20)) @ LUMA == pytest.approx(lamp, rel=0.1)
    assert quick.ambient_intensity == pytest.approx(full.ambient_intensity, rel=0.05)
    assert sphere.degrees_between(np.array(full.lights[0].direction), towards(*LAMP)) < 3
    assert full.lights[0].intensity == pytest.approx(4 * np.pi * lamp, rel=0.2)


@pytest.mark.parametrize("height", [16, 48, 64])
def test_a_small_map_keeps_a_lamps_power(height):
    small = Scene([film(room(), *LAMP, -8), film(room(), *LAMP)]).stitch(None, height)
    assert panorama.mean(small.radiance) == pytest.approx(panorama.mean(room() * (room() > 20)), rel=0.15)


def test_what_every_view_clips_is_the_darkest_ones_bound():
    stitched = Scene([film(room(), *LAMP, -4), film(room(), *LAMP)]).stitch(None)
    lamp = stitched.clipped > 0.99
    assert lamp.sum() > 20 and stitched.radiance[lamp] == pytest.approx(16, rel=0.05)


@pytest.mark.parametrize(("white", "contrast"), [(1.5, 1), (3, 1.2), (6, 1.35)])
@pytest.mark.parametrize(("stated", "most"), [(True, 0.06), (False, 0.3)])
def test_a_tone_curve_is_undone(white, contrast, stated, most):
    options = {"curve": shoulder(white, contrast), "stated": stated}
    scene = Scene([*turn(room(lamp=0), TURN[1:], **options), film(room(lamp=0), 0, **options)])
    assert stops_out(scene, room(lamp=0)) < most


def test_local_tone_mapping_does_not_make_too_much_of_a_lamp(monkeypatch):
    truth, options = room(lamp=60), {"curve": locally_toned}
    views = [*turn(truth, TURN[1:], **options), film(truth, *LAMP, -8, **options), film(truth, 0, **options)]
    error = stops_out(Scene(views), truth)
    monkeypatch.setattr(config, "LOCAL_SHARE", 0)
    assert error < 0.4 * stops_out(Scene(views), truth)


def test_undoing_a_compression_of_brightness_does_not_deepen_colours():
    def compressed(exposed):
        return shoulder(3, 1.3)(exposed * (exposed @ LUMA / 0.18)[..., None] ** -0.3)

    truth = room(lamp=0) * np.float32([1.2, 0.9, 0.5])
    stitched = Scene([*turn(truth, TURN[1:], curve=compressed), film(truth, 0, curve=compressed)]).stitch(None)
    found, wanted = (each[stitched.seen].mean(0) for each in (stitched.radiance, truth))
    assert sphere.degrees_between(found, wanted) < 2


def test_quick_angles_are_a_panoramas():
    vectors = np.random.default_rng(0).normal(size=(5000, 3)).astype(np.float32)
    (bands, turns), (rows, columns) = bands_and_turns(vectors, 64), sphere.coordinates(vectors, 64)
    assert abs(bands + 0.5 - rows).max() < 0.51 and abs(128 * turns - columns).max() < 0.01


@pytest.mark.parametrize("stated", [True, False])
def test_linear_frames_and_single_ones_stay_plain_srgb(stated):
    for seed in range(4):
        views = [film(room(seed), yaw, stops=np.sin(yaw), error=np.cos(yaw), stated=stated) for yaw in TURN]
        assert Scene(views).plates[0].response is PLAIN
    assert Scene([film(room(), 0, curve=shoulder(4, 1.2))]).plates[0].response is PLAIN


def test_two_stated_exposures_can_show_a_curve_that_their_levels_do_not():
    def flattened(exposed):
        return 0.18 * (exposed / 0.18) ** 0.75

    views = [film(room(lamp=0), yaw, stops=stops, curve=flattened) for yaw, stops in ((50, -4), (0, -1))]
    assert Scene(views).plates[0].response.power == pytest.approx(1 / 0.75, rel=0.1)


def test_each_device_has_its_own_curve():
    truth = room(lamp=0)
    views = [*turn(truth, TURN[1:7], curve=shoulder(4, 1.3)), *turn(truth, TURN[7:]), film(truth, 0)]
    scene = Scene(views, "a" * 6 + "b" * 6)
    assert scene.plates[0].response is not PLAIN and scene.plates[-1].response is PLAIN
    assert stops_out(scene, truth) < 0.08


def test_overlaps_overrule_an_iso_that_changed_unsaid():
    views = turn(room())
    wrong = [replace(view, exposure=Exposure(view.exposure.ev + 0.7 * (index > 5))) for index, view in enumerate(views)]
    assert Scene(wrong).gains == pytest.approx(Scene(views).gains, rel=0.05)


def test_a_float_frames_highlights_beat_a_newer_clipped_one():
    rays = LENS.pixel_rays(128, 96) @ sphere.rotation(*LAMP).T
    linear = Frame(panorama.look_up(room(), rays) / 2, 60, pose=poses.transform(sphere.rotation(*LAMP)), linear=True)
    assert stops_out(Scene([linear.view(), film(room(), 30)]), room()) < 0.06


def test_the_newest_view_says_whether_a_lamp_is_on():
    on, off = film(room(), *LAMP), film(room(lamp=0), *LAMP, -1)
    assert Scene([off, on]).stitch(None).clipped.max() > 0.99
    assert Scene([on, film(room(), *LAMP, -8), off]).stitch(None).radiance.max() < 2


def test_a_probe_with_depth_gets_the_measured_window():
    probe, views = np.array([0.8, -0.3, -1.5]), [frame(20, gain=gain, depth=True).view() for gain in (1 / 16, 1)]
    scene = Scene(views)
    assert stops_out(scene, true_map(probe), probe) < 0.15
    assert scene.surfels.colours[:, :3].max() == pytest.approx(12, rel=0.1) and scene.surfels.colours[:, 3].max() < 0.5
    assert len(scene.surfels.widths) < 1.2 * len(Scene(views[1:]).surfels.widths)


def test_the_result_follows_a_last_dark_frames_exposure_and_is_otherwise_the_same(estimator):
    def light(*views):
        return estimator.estimate(frames_of(views), candidates=1)

    bright, dark = film(room(), 20), film(room(), *LAMP, -8)
    usual, darkened = light(dark, bright), light(bright, dark)
    assert 256 * darkened.ambient_intensity == pytest.approx(usual.ambient_intensity, rel=0.05)
    assert 256 * darkened.environment.mean() == pytest.approx(usual.environment.mean(), rel=0.05)
    assert 256 * darkened.lights[0].intensity == pytest.approx(usual.lights[0].intensity, rel=0.05)


def test_a_scene_grows_by_one_views_work_to_the_same_answer(monkeypatch):
    views = [frame(25 * i, -10, position=(i / 20, 0, 0), gain=1 + i % 3, depth=True).view() for i in range(9)]
    scene = None
    for end in range(1, 9):
        scene = Scene(views[max(0, end - 6) : end], earlier=scene)
    made, init = [], Overlap.__init__
    monkeypatch.setattr(Overlap, "__init__", lambda self, *pair: made.append(pair) or init(self, *pair))
    grown = Scene(views[3:], earlier=scene)
    assert made and all(newer.view is views[-1] for _, newer in made) and grown.layers[:-1] == scene.layers[1:]
    probe = np.array([0.3, -0.5, -1])
    assert np.array_equal(grown.stitch(probe, 64).radiance, Scene(views[3:]).stitch(probe, 64).radiance)


def test_a_full_session_compares_few_pairs_and_samples_each_pixel_about_once(monkeypatch):
    views = [film(room(), 47 * i, 40 * np.sin(i), np.cos(i)) for i in range(33)]
    scene, made, init, sampled, bilinear = Scene(views[:32]), [], Overlap.__init__, [], merging.bilinear
    monkeypatch.setattr(Overlap, "__init__", lambda self, *pair: made.append(pair) or init(self, *pair))
    monkeypatch.setattr(merging, "bilinear", lambda image, u, v: sampled.append(u.size) or bilinear(image, u, v))
    seen = Scene(views[1:], earlier=scene).stitch(None).seen
    assert len(made) <= 2 * config.LINKS and sum(sampled) < 1.7 * seen.sum()


def test_a_surface_that_later_views_see_through_is_dropped():
    rgb, depth, pose = shot()
    depth[60:130, 110:150] = 1
    views = [Frame(rgb, 75, pose=pose, depth=depth).view(), *(frame(yaw, depth=True).view() for yaw in (5, -5))]
    with_votes, without = (Scene(views, config=SceneConfig(passers_by=on)).surfels for on in (True, False))
    assert with_votes.around(np.zeros(3))[1].min() > 2 > without.around(np.zeros(3))[1].min()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(8))
def test_any_views_give_a_finite_panorama_and_advice(seed):
    rng = np.random.default_rng(seed)

    def odd_view():
        height, width = [(1, 1), (2, 40), (40, 3), (48, 64), (64, 48)][rng.integers(5)]
        pixels = rng.choice([0.02, 1, 50]) * rng.random((height, width, 3), "f4") ** rng.choice([0, 1, 9])
        linear, position = bool(rng.random() < 0.3), rng.normal(0, rng.choice([0, 0.1, 3]), 3)
        return Frame(
            pixels if linear else to_bytes(pixels),
            intrinsics=(*[rng.choice([0.3, 1, 2]) * max(width, height)] * 2, width / 2, height / 2),
            pose=poses.transform(sphere.rotation(*rng.normal(0, 25, 3)), position),
            depth=rng.uniform(1, rng.choice([1.01, 9]), (height, width)) if rng.random() < 0.4 else None,
            exposure=float(rng.choice([0, 0, 1, -30, 30])),
            linear=linear,
        ).view()

    survey = Survey([odd_view() for _ in range(8)], list(rng.choice(["a", "b"], 8)) if seed % 2 else None)
    stitched = survey.stitch(survey.locate(survey.newest.position + 0.1), None, 32)
    assert np.isfinite(stitched.radiance).all() and stitched.radiance.min() >= 0 and np.isfinite(survey.gains).all()
    assert len(survey.kept) + len(survey.left_out) == 8
    assert 0 <= advise(survey, stitched, 0 * stitched.radiance, 0 * stitched.radiance).measured_share <= 1


# Forgetting


def relit(truth):
    return truth * np.exp2(2.5 * np.tanh(2 * np.sin(2 * np.linspace(0, 2 * np.pi, 512, dtype="f4"))) / 2)[:, None]


def causes(scene):
    return {each.partition(": ")[2] for each in scene.left_out}


@pytest.mark.parametrize("count", [1, 4])
def test_a_walk_into_another_room_leaves_the_first_behind(count):
    new = turn(room(1), TURN[:count], at=(4, 0, 0))
    scene = Scene(turn(room()) + new)
    assert causes(scene) == {"it was taken in another room"}
    assert np.array_equal(scene.stitch(None, 64).radiance, Scene(new).stitch(None, 64).radiance)


def test_a_wall_between_cameras_parts_two_rooms():
    first = [frame(yaw, depth=True, position=(1.5, 0, 0)).view() for yaw in (0, 90)]
    second = [frame(yaw, depth=True, position=(-1.5, 0, 0)).view() for yaw in (-90, 0)]
    next_door = [replace(view, pose=poses.transform(np.eye(3), (5.2, 0, 0)) @ view.pose) for view in second]
    assert Scene(first + next_door).kept == [2, 3] and Scene(first + second).kept == [0, 1, 2, 3]


def test_a_hall_that_looks_the_same_from_far_off_is_one_room():
    assert not Scene(turn(room()) + turn(room(), TURN[:3], at=(6, 0, 0))).left_out


@pytest.mark.parametrize("depth", [False, True])
def test_turning_and_stepping_round_a_table_lose_no_frame(depth):
    steps = [(yaw, -30, -1.7 * towards(yaw, 0)) for yaw in range(0, 181, 30)]
    poses = [(yaw, 0, steps[0][2]) for yaw in (90, 180, 270)] + steps
    assert not Scene([frame(yaw, pitch, position=at, depth=depth).view() for yaw, pitch, at in poses]).left_out


@pytest.mark.parametrize("devices", [None, "aaaabbbbcccc" + "aaa", "aaaabbbbcccc" + "ddd"])
def test_frames_from_before_the_light_changed_are_forgotten(devices):
    scene = Scene(turn(room()) + turn(relit(room()), (0, 45, 90)), devices)
    assert scene.kept == [12, 13, 14] and causes(scene) == {"the light has changed since"}


def test_stated_exposures_show_an_even_dimming():
    dimmed = [film(room() / 4, yaw, stops=2 + yaw / 200) for yaw in (10, 40)]
    assert Scene(turn(room()) + dimmed).kept == [12, 13]


@pytest.mark.parametrize(("senders", "kept"), [("aaaa", range(12, 16)), ("ddee", range(12, 16)), ("dddd", range(12))])
def test_a_room_that_looks_quite_different_needs_a_known_device_or_two(senders, kept):
    assert Scene(turn(room()) + turn(room(1), TURN[:4]), "aaaabbbbcccc" + senders).kept == list(kept)


def test_a_passer_by_costs_no_earlier_frame():
    views = turn(room()) + turn(room(1), (0, 10)) + turn(room(), (5,))
    assert Scene(views).kept[:12] == list(range(12))


@pytest.mark.parametrize(
    ("colour", "pitch", "cause"),
    [
        ((2, 2, 2), 0, "it is black"),
        ((2, 2, 2), 80, "it is black"),
        ((20, 18, 18), 80, "the lens was covered"),
        ((130, 30, 20), 80, "the lens was covered"),
        ((90, 90, 90), 0, "the lens was covered"),
    ],
)
def test_a_covered_lens_changes_nothing(colour, pitch, cause):
    good = turn(room(), TURN[:5])
    noise = np.random.default_rng(0).normal(0, 2, (3, 128, 96, 3))
    images = (cv2.convertScaleAbs(each + colour) for each in noise)
    scene = Scene(good + [replace(film(room(), 40 * i, pitch), image=image) for i, image in enumerate(images)])
    assert scene.left_out == tuple(f"frame {index}: {cause}" for index in (5, 6, 7))
    assert np.array_equal(scene.stitch(None, 64).radiance, Scene(good).stitch(None, 64).radiance)


@pytest.mark.parametrize("switch", ["other_rooms", "changed_light", "covered_lens"])
def test_after_a_change_the_estimate_is_a_fresh_sessions_and_without_the_rule_it_is_not(estimator, switch):
    old, covered = turn(room(), TURN[::2]), replace(film(room(), 30), image=np.full((128, 96, 3), 3, np.uint8))
    before, fresh, after = {
        "other_rooms": (old, turn(room(1, lamp=0), TURN[4:6], at=(4, 0, 0)), []),
        "changed_light": (old, turn(relit(room()), (0, 45, 90)), []),
        "covered_lens": ([], old, [covered]),
    }[switch]
    views = before + fresh + after
    own, wanted = (estimator.estimate(frames_of(each), candidates=1).environment for each in (views, fresh))
    assert panorama.irradiance(own) == pytest.approx(panorama.irradiance(wanted), rel=0.05)
    assert len(Scene(views, config=SceneConfig(**{switch: False})).kept) > len(fresh)


def test_a_darker_frame_that_does_not_say_so_is_still_a_measurement():
    assert not Scene([film(room(), 30, stated=False), film(room(), *LAMP, -7, stated=False)]).left_out


def test_a_black_part_of_the_room_is_kept_and_so_is_a_last_frame():
    truth = room() * (sphere.directions(256)[..., 1:2] < 0.3)
    assert not Scene([film(truth, 0, 65), film(truth, 0, 10)]).left_out
    assert Scene([film(truth, 0, 80), film(truth, 0, 85)]).kept == [1]


# Guidance


def guided(truth, *, darkens=True, frames=31):
    """A user who does as told, with a model that expects the unseen to be as the seen, and twice what clips."""
    views, survey, asked = [film(truth, 100, -20, -1)], None, []
    while len(views) <= frames:
        survey = Survey(views, earlier=survey)
        stitched = survey.stitch(survey.locate(None), None, 64)
        unseen = ~stitched.seen[..., None] * np.median(stitched.radiance[stitched.seen], 0)
        advice = advise(survey, stitched, stitched.radiance * stitched.clipped[..., None], unseen)
        asked.append(advice)
        if advice.next_view is None:
            break
        (x, y, z), ev = advice.next_view.direction, advice.next_view.ev
        views.append(film(truth, np.degrees(np.arctan2(x, -z)), np.degrees(np.arcsin(y)), darkens * ev - 1))
    return views, asked


def test_guidance_finds_and_measures_a_lamp_and_then_stops():
    truth = room(lamp=300).clip(max=300) / 2
    views, asked = guided(truth)
    shares = [advice.measured_share for advice in asked]
    assert asked[-1].next_view is None and shares[0] < 0.2 and shares[-1] > 0.95
    assert all(-8 <= advice.next_view.ev <= 0 for advice in asked[:-1])
    stitched = Scene([*views, film(truth, 0)]).stitch(None, 128)
    assert panorama.mean(stitched.radiance) == pytest.approx(panorama.mean(truth), rel=0.08)


def test_guidance_gives_up_on_a_light_that_clips_at_any_exposure():
    views, asked = guided(room(lamp=1e6) / 4)
    assert asked[-1].next_view is None and sum(view.exposure.ev < -3 for view in views) <= config.TRIES


def test_a_camera_that_cannot_darken_is_shown_the_rest_of_the_room():
    views, asked = guided(room() / 2, darkens=False)
    assert asked[-1].next_view is None and Scene(views).stitch(None, 32).seen.mean() > 0.8


def test_an_estimate_says_where_to_look_in_its_own_axes(estimator):
    frames = [Frame(view.image, 60, pose=view.pose) for view in (film(room() / 4, yaw) for yaw in range(0, 271, 30))]
    estimate = estimator.estimate(frames, candidates=1)
    direction = np.array(estimate.next_view.direction)
    unseen = not estimate.seen.ravel()[sphere.pixel_index(direction, 256)]
    assert np.linalg.norm(direction) == pytest.approx(1) and 0 < estimate.measured_share < 1
    assert sphere.degrees_between(direction, towards(*LAMP)) < 40 if estimate.next_view.ev else unseen
