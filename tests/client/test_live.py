"""`session.update`. Time is that of the frames' timestamps, at 30 Hz."""

import itertools
import threading
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from replay import Oracle, ahead, estimate_of, irradiance, largest_step, perfect, play, still, video
from roomlight.client import Ambient, Camera, Client, Frame, InputError, NextView, UnavailableError, Yuv
from roomlight.client._refine import grid, spots
from roomlight.client._refine.look import Look
from roomlight.client._refine.memory import Memory
from roomlight.client._refine.plate import Plate
from roomlight.services.maps import panorama
from roomlight.shared import wire
from roomlight.shared.capture.pixels import small_srgb, srgb_at
from roomlight.shared.maths import poses, sh, sphere
from roomlight.shared.maths.colour import LUMA, RGB_TO_XYZ, to_bytes
from scenes import WINDOW, cast, frame, light_direction, true_map

AT_WINDOW = tuple(sphere.unit(WINDOW).tolist())
ROOM = true_map()
TRUTH = estimate_of()
PLATE = Plate(TRUTH)


@pytest.fixture
def server():
    return Oracle()


@pytest.fixture
def session(server):
    with Client(transport=server) as client, client.session() as session:
        yield session


@pytest.fixture
def lit(session, server):
    """A session with the true light, whose server has since gone away."""
    session.estimate(still())
    play(session, video(still(), times=3))
    server.online = False
    return session


def test_the_first_update_is_the_estimate(session):
    estimate = session.estimate(still())
    lighting = session.update(still())
    assert lighting.source == "server" and irradiance(lighting) == pytest.approx(irradiance(estimate), rel=0.02)
    assert lighting.lights[0].intensity == pytest.approx(estimate.lights[0].intensity, rel=0.02)


@pytest.mark.parametrize("gain", [0.5, 2, 1 / 16, (0.6, 1, 1.4)])
def test_a_change_of_light_shows_within_200_ms_with_no_server(lit, gain):
    before = play(lit, video(still()))[-1]
    after = play(lit, video(still(gain=np.array(gain)), times=6))[-1]
    assert after.sh[0] == pytest.approx(before.sh[0] * gain, rel=0.05)
    assert after.lights[0].irradiance == pytest.approx(np.multiply(before.lights[0].irradiance, gain), rel=0.05)
    assert panorama.mean(after.environment) == pytest.approx(panorama.mean(before.environment) * gain, rel=0.05)
    assert after.revision == before.revision, "recolouring must not ask the engine to prefilter again"


def test_corrections_never_compound(lit):
    before = play(lit, video(still()))[-1]
    looks = [still(yaw, gain=np.array(gain)) for yaw, gain in ((0, 0.5), (20, (0.4, 1, 0.7)), (-15, 2), (0, 1))]
    after = play(lit, video(*looks * 15, times=4) + video(still(), times=30))[-1]
    assert after.sh == pytest.approx(before.sh, abs=0.01 * float(before.sh.max()))


def test_walking_round_a_patterned_room_is_not_a_change_of_light():
    def walking(angle, gain=1):
        position, turn = np.array([np.sin(angle), 0, np.cos(angle) - 1]), sphere.rotation(-np.degrees(angle), -45)
        rays = still().lens.pixel_rays(36, 48) @ turn.T
        points = position + rays * cast(position, rays)[1][..., None]
        stops = 2 * points[..., :1] + np.sign(np.sin(5 * points)).sum(-1, keepdims=True) / 2
        return Frame(to_bytes(0.1 * gain * np.exp2(stops / 2)), 75, pose=poses.transform(turn, position))

    memory = Memory()
    for angle in np.linspace(0, 1.5, 90):
        memory.see(walking(angle))
        assert memory.gain == pytest.approx([1] * 3, rel=0.1)
    memory.see(walking(1.52, gain=0.5))
    assert memory.gain == pytest.approx([0.5] * 3, rel=0.1)


def test_one_side_of_the_room_can_dim_alone(lit):
    before, dimmed = play(lit, video(still(180, hfov=120), times=9))[-1], still(180, hfov=120)
    dimmed.rgb[:, 58:] //= 2
    after = play(lit, video(dimmed, times=6))[-1]
    left, right = (after.environment[128, column, 1] / before.environment[128, column, 1] for column in (480, 40))
    assert right < 0.65 and left > 0.9


def test_a_lamp_in_view_goes_out_within_200_ms_but_not_when_it_only_shifts(lit):
    before = play(lit, video(still()))[-1].lights[0].intensity
    assert play(lit, video(still(position=(0.25, 0, 0)), times=9))[-1].lights[0].intensity > 0.8 * before
    dark = still()
    dark.rgb[dark.rgb == 255] = 110
    after = play(lit, video(still(), times=9) + video(dark, times=6))[-1]
    assert after.lights[0].intensity < 0.2 * before and after.environment[120, 287].max() < 0.2 * 12


def test_a_change_of_exposure_is_not_a_change_of_light(lit):
    before = play(lit, video(still()))[-1]
    for lighting in play(lit, video(still(gain=0.25, exposure=-2), times=9)):
        assert irradiance(lighting) == pytest.approx(irradiance(before), rel=0.02) and lighting.exposure == 0.25


@pytest.mark.parametrize("stated", [True, False])
def test_tilting_from_the_floor_to_the_window_keeps_the_light(session, server, stated):
    session.estimate(still(15, -70))
    server.online, gains = False, np.geomspace(1, 0.3, 60).tolist() + [0.3] * 6
    pitches = np.linspace(-70, 5, 60).tolist() + [5] * 6
    frames = [still(15, pitch, gain=g, exposure=stated * np.log2(g)) for pitch, g in zip(pitches, gains, strict=True)]
    for lighting, gain in zip(play(session, video(*frames)), gains, strict=True):
        assert irradiance(lighting) * lighting.exposure / gain == pytest.approx(irradiance(TRUTH), rel=0.1)


def test_a_still_scene_is_steady_even_as_the_first_estimate_arrives(session, server):
    rng, maps = np.random.default_rng(0), [np.roll(true_map(), shift, 1) for shift in (90, 200, 330)]
    server.answer = lambda _: wire.pack_estimates(
        [estimate_of(*(np.where(ahead()[..., None], true_map(), each) for each in maps), seen=ahead())]
    )
    shots = [still(*rng.normal(0, 0.3, 3), gain=rng.normal(1, 0.01)) for _ in range(240)]
    noisy = [replace(a, rgb=(a.rgb + rng.normal(0, 3, a.rgb.shape)).clip(0, 255).astype(np.uint8)) for a in shots]
    results = play(session, video(*noisy))
    assert largest_step(results) < 0.02 and {each.candidate for each in results} == {0}
    assert [results[0].source, results[-1].source] == ["frames", "server"] and len(server.asked) == 1
    assert len({each.revision for each in results[-60:]}) == 1
    assert panorama.mean(results[20].environment) == pytest.approx(sh.mean_radiance(results[20].sh), rel=0.01)


def test_the_candidate_that_matches_new_pixels_is_faded_in_and_stays(session, server):
    wrong = np.where(ahead()[..., None], true_map(), np.roll(true_map(), 256, 1))
    server.answer = lambda _: wire.pack_estimates([estimate_of(wrong, true_map(), seen=ahead())])
    session.estimate(still())
    server.online = False
    results = play(session, video(*(still(yaw) for yaw in [*range(0, 180, 3), *range(180, 0, -3)])))
    assert [choice for choice, _ in itertools.groupby(each.candidate for each in results)] == [0, 1]
    assert irradiance(results[-1]) == pytest.approx(irradiance(TRUTH), rel=0.05)


@pytest.mark.parametrize(("guessed", "picked"), [(1 / 4, 1), (0.8, 0), (1.25, 0), (4, 2)])
def test_new_walls_tell_how_bright_the_unseen_room_is_and_only_a_clear_surprise_counts(
    session, server, guessed, picked
):
    walls = np.minimum(ROOM, 0.24)
    maps = (np.where(ahead()[..., None], walls, walls * np.float32(guessed * each)) for each in (1, 2, 0.5))
    server.answer = lambda _: wire.pack_estimates([estimate_of(*maps, seen=ahead())])
    session.estimate(still())
    server.online = False
    results = play(session, video(*(still(yaw) for yaw in range(0, -121, -4)), times=2))
    assert [choice for choice, _ in itertools.groupby(each.candidate for each in results)] == sorted({0, picked})


def test_a_candidate_that_matches_new_pixels_but_guesses_wildly_elsewhere_is_not_picked(session, server):
    safe, wild = np.where(ahead()[..., None], ROOM, 0.8 * ROOM), ROOM.copy()
    wild[:24] = 10
    server.answer = lambda _: wire.pack_estimates([estimate_of(safe, wild, seen=ahead())])
    session.estimate(still())
    server.online = False
    assert {each.candidate for each in play(session, video(*map(still, range(0, 180, 3))))} == {0}


@pytest.mark.parametrize("gain", [1, 1 / 16])
@pytest.mark.parametrize("ambient", [None, Ambient("arcore", 0, colour=(0, 0, 0))])
def test_offline_the_first_frame_is_lit_within_a_stop(session, server, gain, ambient):
    server.online = False
    (lighting,) = play(session, [still(150, gain=gain, fields={"ambient": ambient})])
    assert abs(np.log2(lighting.ambient_intensity / (gain * TRUTH.ambient_intensity))) < 1
    assert lighting.environment.shape == (256, 512, 3) and lighting.environment.min() > 0
    assert 0 < lighting.lights[0].confidence < 0.5 and np.linalg.norm(lighting.lights[0].direction) == 1
    assert isinstance(session.error, UnavailableError)


def test_in_a_dim_room_a_virtual_grey_card_matches_a_real_one_within_half_a_stop(lit):
    dim = play(lit, video(*(still(gain=gain) for gain in np.geomspace(1, 1 / 40, 30)), times=2))[-1]
    real = panorama.irradiance(true_map() / 40) @ LUMA
    assert abs(np.log2(irradiance(dim) / real)).max() < 0.5


def test_black_and_white_frames_give_finite_neutral_light(session, server):
    server.online = False
    black, white = (Frame(np.full((48, 64, 3), value, np.uint8)) for value in (0, 255))
    results = play(session, video(black, white, black, white, times=8))
    assert results[0].ambient_intensity > 0.1, "a camera that is starting must not black the furniture out"
    for each in results:
        assert np.isfinite(each.sh).all() and each.sh[0] == pytest.approx([each.sh[0, 0]] * 3, rel=1e-3)


def test_lost_tracking_holds_the_light_and_sends_nothing(lit, server):
    before, attempts = play(lit, video(still()))[-1], server.attempts
    after = play(lit, video(still(140, gain=0.2, fields={"tracking": "lost"}), times=90))[-1]
    assert after.sh == pytest.approx(before.sh, abs=1e-3) and server.attempts == attempts


def lab(rgb):
    x, y, z = np.cbrt(rgb @ RGB_TO_XYZ.T / RGB_TO_XYZ.sum(1)).T
    return np.stack([116 * y, 500 * (x - y), 200 * (y - z)], -1)


def test_a_cap_on_tint_keeps_product_colours(server):
    swatches = np.array([[0.9, 0.9, 0.9], [0.18, 0.18, 0.18], [0.6, 0.05, 0.05], [0.1, 0.5, 0.1], [0.05, 0.1, 0.7]])
    shifts = {}
    for cap in None, 0.02:
        with Client(transport=server) as client, client.session(max_tint=cap) as session:
            session.estimate(still())
            lighting = play(session, video(still(gain=np.array([1.3, 0.9, 0.4])), times=9))[-1]
        light = sh.irradiance(sh.project(lighting.environment), panorama.NORMALS)
        shown = swatches[:, None] * light / (light @ LUMA)[:, None]
        shifts[cap] = np.linalg.norm(lab(shown.reshape(-1, 3)) - lab(swatches).repeat(len(light), 0), axis=1).max()
    assert shifts[0.02] < 3 < 20 < shifts[None]


@pytest.mark.parametrize("turns", range(4))
def test_phone_orientations_and_a_turned_anchor_agree(server, turns):
    server.online, anchor = False, poses.transform(sphere.rotation(70), (4, 0, 1))
    upright = still(10, hfov=100)
    hfov = np.degrees(2 * np.arctan(0.5 / upright.lens.fy)) if turns % 2 else 100
    turned = Frame(np.rot90(upright.rgb, turns), hfov, pose=anchor @ upright.pose, anchor=anchor, rotation=90 * turns)
    with Client(transport=server) as client:
        a, b = (client.session().update(each).sh for each in (upright, turned))
    assert sphere.degrees_between(light_direction(a), light_direction(b)) < 2 and a == pytest.approx(b, abs=0.01)


def test_the_server_is_asked_only_for_new_coverage_position_or_light(session, server):
    def asks(*frames, **options):
        before = len(server.asked)
        play(session, video(*frames, times=75 // len(frames)), **options)
        return len(server.asked) - before

    patchy, hand = still(90), still(90)
    patchy.rgb[:, :40] //= 3
    hand.rgb[:, 50:] //= 4
    assert asks(still()) == 1
    assert asks(still(12), still(-12), still(gain=0.5)) == 0
    assert asks(still(90)) == 1
    assert asks(*[still(90)] * 9, hand) == 0
    assert asks(patchy) == 1
    assert asks(still(90, position=(0, 0, 1.2))) >= 1
    assert asks(still(90, position=(0, 0, 1.2)), probe=(1, 0, 0)) == 1
    assert server.asked[-1].probes[0].position == (1, 0, 0)
    assert asks(still(90, position=(0, 0, 1.2)), probe=(1.1, 0, 0)) == 0


def test_a_fast_pan_loses_no_coverage_and_under_two_percent_of_frames_ask(session, server):
    play(session, video(*(still(yaw) for yaw in range(0, 1800, 6))))
    assert len(server.asked) < 0.02 * 300 and sum(len(each.frames) for each in server.asked) >= 8


def test_failures_back_off_and_the_frames_are_sent_when_the_server_returns(session, server):
    server.online = False
    play(session, [replace(still(), timestamp=second) for second in range(120)])
    assert 5 <= server.attempts <= 7
    server.online = True
    assert play(session, [replace(still(), timestamp=second) for second in range(120, 200)])[-1].source == "server"
    assert session.error is None and [len(each.frames) for each in server.asked] == [1]


def test_update_never_waits_keeps_no_buffer_and_drops_a_stale_reply(session, server):
    release, reached = threading.Event(), threading.Event()

    def slow(_):
        reached.set()
        assert release.wait(30)
        return perfect(8)

    server.answer, queued = slow, still(180)
    session.update(still())
    assert reached.wait(30) and session.update(queued).source == "frames" and not session.wait(0)
    queued.rgb[:] = 0
    server.answer = lambda _: perfect()
    session.estimate(still())
    release.set()
    assert session.wait(30)
    assert irradiance(play(session, video(still(), times=30))[-1]) == pytest.approx(irradiance(TRUTH), rel=0.02)
    play(session, video(still(), times=40))
    assert np.array_equal(server.asked[2].frames[0].frame().rgb, still(180).rgb)


def test_after_a_refusal_a_fresh_frame_is_tried(session, server):
    def refuse(_):
        raise InputError("refused")

    server.answer = refuse
    play(session, video(still()))
    assert isinstance(session.error, InputError)
    server.answer = lambda _: perfect()
    assert play(session, video(still(), times=90))[-1].source == "server"


@pytest.mark.parametrize("convention", ["arkit", "arcore", "webxr", "unity"])
def test_on_every_platform_a_seen_window_is_sharp_in_the_map_and_is_a_light(gateway, convention):
    shown = replace(frame(), convention=convention)
    with Client(gateway.url) as client, client.session() as session:
        session.estimate(shown, candidates=1)
        lighting = session.update(shown)
    bright, window = (each[96:160, 224:304].min(-1) > 0.6 for each in (lighting.environment, true_map()))
    assert (bright & window).sum() > 0.85 * (bright | window).sum()
    nearest = min(lighting.lights, key=lambda light: sphere.degrees_between(np.array(light.direction), WINDOW))
    assert sphere.degrees_between(np.array(nearest.direction), WINDOW) < 10 and nearest.confidence > 0.5


def relit(radiance):
    """With the window at 10,000 times white, and walls that a tone curve holds well below their radiance."""
    return np.where(radiance > 10, 1e4, radiance * np.float32(4))


def filmed(yaw=22, ev=0.0, stated=True):
    """Through a curve with more contrast than sRGB's, and a shoulder."""
    turn = sphere.rotation(yaw)
    x = 0.18 * (relit(cast(np.zeros(3), still().lens.pixel_rays(72, 96) @ turn.T)[0]) * 2**ev / 0.18) ** 1.25
    return Frame(to_bytes(1.02 * x / (1 + x)), 75, pose=poses.transform(turn), exposure=ev * stated)


def answer(environment, **fields):
    body = wire.pack_estimates([replace(estimate_of(environment.astype(np.float32)), **fields)])
    return lambda _: body


def sent(server):
    return [frame.exposure.ev for message in server.asked for frame in message.frames]


def test_guidance_reaches_the_lighting_and_the_frame_that_it_asks_for_is_sent_once(session, server):
    advice = NextView(AT_WINDOW, 0)
    server.answer = answer(ROOM, next_view=advice, measured_share=0.4)
    first, *_, served = play(session, video(still(-5), times=3))
    assert (first.next_view, first.measured_share) == (None, None)
    assert (served.next_view, served.measured_share) == (advice, 0.4) and served.to_json()["next_view"]["ev"] == 0
    play(session, video(still(15), still(25), times=90))
    assert len(sent(server)) == 2, "too little of it is new, but the server asked for it"


@pytest.mark.parametrize("ev", [-3, -7, -16])
def test_a_stated_darker_frame_is_sent_and_the_light_stays(session, server, ev):
    server.answer = answer(relit(ROOM))
    estimate = session.estimate(filmed())
    server.answer = answer(relit(ROOM) * 2.0**ev)
    for each in play(session, video(filmed(), filmed(ev=ev), filmed(), times=40)):
        assert irradiance(each) == pytest.approx(irradiance(estimate), rel=0.03)
    assert sent(server) == [0, ev]


def test_an_exposure_that_ramps_down_gives_a_bracket(session, server):
    server.answer = answer(ROOM, next_view=NextView(AT_WINDOW, -7))
    estimate = session.estimate(filmed())
    server.online = False
    darkest = play(session, video(*(filmed(ev=-step / 2) for step in range(15))))[-1]
    assert irradiance(darkest) == pytest.approx(irradiance(estimate), rel=0.05)
    server.online = True
    play(session, video(filmed(ev=-7), times=80))
    assert len(sent(server)) <= 5 and min(sent(server)) == -7


def test_an_unstated_darker_frame_is_sent_at_once_and_costs_no_coverage(session, server):
    server.answer = answer(ROOM, next_view=NextView(AT_WINDOW, -4))
    session.estimate([filmed(90), filmed()])
    server.online = False
    play(session, video(filmed(), filmed(ev=-4, stated=False), filmed(), filmed(90), times=30))
    server.online = True
    play(session, [replace(filmed(90), timestamp=1e6 + second) for second in range(70)])
    assert [len(each.frames) for each in server.asked] == [2, 1]
    assert server.asked[1].frames[0].frame().rgb.mean() < filmed().rgb.mean() / 2


@pytest.mark.parametrize("asked_ev", [-3, 0])
def test_an_unstated_darker_frame_moves_the_exposure_if_it_was_asked_for_and_else_the_light(session, server, asked_ev):
    server.answer = answer(ROOM, next_view=NextView(AT_WINDOW, asked_ev))
    estimate = session.estimate(still(22))
    server.online = False
    results = play(session, video(still(22), still(22, gain=1 / 8), still(22), times=15))
    light = np.array([each.ambient_intensity for each in results]) / estimate.ambient_intensity
    assert light[29] * results[29].exposure == pytest.approx(1 / 8, rel=0.05) and results[-1].exposure == 1
    assert [light.min(), light.max()] == pytest.approx([1 if asked_ev else 1 / 8, 1], rel=0.05)


def test_a_measured_lamp_keeps_its_strength_through_a_tone_curve_and_a_dark_newest_frame(session, server):
    server.answer = answer(ROOM)
    session.estimate(filmed())
    server.answer, truth = answer(relit(ROOM) / 2**14), estimate_of(relit(ROOM))
    lighting = play(session, video(filmed(), filmed(ev=-14), filmed(), times=15))[-1]
    assert irradiance(lighting) == pytest.approx(irradiance(truth), rel=0.02)
    assert lighting.lights[0].intensity == pytest.approx(truth.lights[0].intensity, rel=0.02)
    assert lighting.environment[120, 287] == pytest.approx([1e4] * 3, rel=0.1)
    assert lighting.environment[128, 270] == pytest.approx(relit(ROOM)[128, 270], rel=0.1)


@pytest.mark.parametrize("answered_ev", [0, -6])
def test_the_light_holds_if_the_server_leaves_a_dark_frame_out_or_judges_it_otherwise(session, server, answered_ev):
    session.estimate(still())
    server.answer = lambda _: perfect(2.0**answered_ev)
    lighting = play(session, video(still(), still(gain=2**-8, exposure=-8), still(), times=15))[-1]
    assert sent(server) == [0, -8] and irradiance(lighting) == pytest.approx(irradiance(TRUTH), rel=0.03)


def test_an_exposure_that_makes_up_for_more_light_is_no_measurement(lit):
    before, after = (play(lit, video(still(exposure=ev), times=9))[-1] for ev in (0, -2))
    assert irradiance(after) == pytest.approx(4 * irradiance(before), rel=0.05)


def test_a_window_that_comes_into_view_lights_the_scene_before_the_server_knows(session, server):
    unlit = np.minimum(ROOM, 0.2)
    server.answer = answer(unlit, seen=ahead()[:, np.arange(512) - 256])
    session.estimate(still(180))
    server.online = False
    lighting = play(session, video(*(still(yaw) for yaw in range(180, 20, -10))) + video(still(22), times=45))[-1]
    error, unrefined = (
        abs(np.log2(irradiance(each) / irradiance(estimate_of()))) for each in (lighting, estimate_of(unlit))
    )
    assert error.max() < 0.5 * unrefined.max() and lighting.environment[120, 287].min() > 3


@pytest.mark.parametrize("waits", [True, False])
def test_a_camera_found_from_pixels_keeps_the_refinement_in_step(session, server, waits):
    photo = Frame(still(0, -14, 9).rgb)
    found = Camera(75, -14, 9, dict.fromkeys(("hfov", "pitch", "roll"), "pixels"))
    server.answer = answer(ROOM, camera=found)
    if waits:
        session.estimate(photo)
    steady = play(session, video(photo, times=150))[-1]
    assert irradiance(steady) == pytest.approx(irradiance(estimate_of()), rel=0.02)
    (message,) = server.asked
    assert (message.frames[0].hfov, message.frames[0].pitch, message.frames[0].metadata) == (None, None, None)
    dark = Frame(np.where(photo.rgb == 255, 110, photo.rgb).astype(np.uint8))
    assert play(session, video(dark, times=9))[-1].environment[120, 287].max() < 4, "the window is where the map has it"


def test_bad_arguments_are_named(session):
    with pytest.raises(InputError, match="one Frame"):
        session.update(still().rgb)
    with pytest.raises(InputError, match="probe"):
        session.update(still(), probe=(1, 2))
    with pytest.raises(InputError, match="NaN"):
        session.update(Frame(np.full((8, 8, 3), np.nan)))
    with Client() as client, pytest.raises(InputError, match="max_tint"):
        client.session(max_tint=-1)


@given(st.integers(0, 2**32))
def test_the_tables_give_the_sh_of_the_full_map(seed):
    rng = np.random.default_rng(seed)
    scale, local = (np.exp2(rng.uniform(-1, 1, shape)).astype(np.float32) for shape in (3, (3, 2 * grid.CELLS)))
    look = Look.of(PLATE.options[0], scale, local, (rng.random(spots.COUNT) < 0.01) * np.float32(6))
    assert look.sh == pytest.approx(sh.project(look.environment(np.eye(3))), abs=0.01 * float(look.sh.max()))


@given(st.integers(0, 2**32), st.sampled_from(["rgba", "strided", "grey", "uint16", "float", "nv12", "video range"]))
def test_reading_spots_agrees_with_converting_the_whole_image(seed, layout):
    rng = np.random.default_rng(seed)
    rgba = rng.integers(256, size=(6, 8, 4), dtype=np.uint8)
    yuv = bytes(rng.integers(40, 200, 48, np.uint8)) + bytes(rng.integers(90, 160, 2, np.uint8)) * 12
    pixels = {
        "rgba": rgba,
        "strided": rgba[..., 2::-1],
        "grey": rgba[..., 0].copy(),
        "uint16": rgba * np.uint16(257),
        "float": rgba / 255,
        "nv12": Yuv.nv12(yuv, 8, 6),
        "video range": Yuv.nv12(yuv, 8, 6, full_range=False),
    }[layout]
    rows, columns = rng.integers(6, size=9), rng.integers(8, size=9)
    assert abs(srgb_at(pixels, rows, columns).astype(int) - small_srgb(pixels)[rows, columns]).max() <= 3
