import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from roomlight.cli.evaluate import SESSIONS as NAMED_SESSIONS
from roomlight.services.config import Config
from roomlight.shared.estimating import Estimating
from roomlight.shared.maths import sh, sphere
from roomlight.shared.results.lighting import Camera, Candidate, Estimate, NextView
from roomlight.training.evaluation.phone import Phone
from roomlight.training.evaluation.scores import OURS, Measured, margins
from roomlight.training.evaluation.sessions import SESSIONS, camera_errors, score_session
from roomlight.training.rooms.store import load_room, room_path, save_room
from scenes import true_map

ROOT = Path(__file__).parents[2]


def evaluated(cli, out, *arguments):
    status, printed = cli("evaluate", *arguments, "--out", out)
    assert status == 0, printed
    return json.loads((out / "scores.json").read_text()), printed


class Answering(Estimating):
    """Gives the map and the other fields that a function of the frames returns."""

    def __init__(self, answer):
        self.answer = answer

    def run(self, frames, request):
        environment, fields = self.answer(frames)
        candidate = Candidate(sh.project(environment), (), environment)
        return [Estimate(candidate.sh, (), (0, 0, 0), False, (candidate,), **fields)]


def test_scores_equal_those_of_an_independent_scorer():
    scores = Measured(true_map((1, 0.3, -1.5), 128)).against(Measured(true_map(height=128)))
    expected = {
        "angle_diffuse": 0.9156,
        "angle_matte": 1.6364,
        "angle_mirror": 2.0994,
        "detail": 0.9286,
        "direction": 19.2289,
        "si_diffuse": 0.1136,
        "si_matte": 0.2879,
        "si_mirror": 0.4776,
        "stops": 0.8204,
    }
    assert {name: scores[name] for name in expected} == pytest.approx(expected, rel=0.005)


def test_hue_is_the_angle_between_the_colours_of_the_light():
    grey = np.ones((32, 64, 3), np.float32)
    scores = Measured(grey * np.float32([1, 1, 0])).against(Measured(grey), spheres=False)
    assert scores["hue"] == pytest.approx(np.degrees(np.arccos((2 / 3) ** 0.5)), abs=0.01)


@pytest.mark.parametrize("count", [2, 4, 14])
def test_margins_cover_the_true_mean_95_times_in_100(count):
    draws = np.random.default_rng(0).normal(size=(count, 2000))
    found = margins([[{"row": dict(enumerate(place))}] for place in draws])["row"]
    assert (abs(draws.mean(0)) < list(found.values())).mean() == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize("name", ["photo", "place"])
def test_the_truth_in_the_newest_frames_exposure_scores_perfectly(name):
    room, phone = true_map(height=128), Phone(3)
    oracle = Answering(lambda _: (room * phone.gain, {}))
    table = score_session(room, SESSIONS[name], phone, {OURS: oracle}, spheres=False)
    perfect = {"stops": 0, "direction": 0, "hue": 0, "detail": 1, "frames": len(SESSIONS[name].aims)}
    assert table[OURS] == pytest.approx(perfect, abs=0.05) and table["stitched"]["stops"] > 0.1


def test_a_guided_phone_looks_where_it_is_told_and_as_dark_until_nothing_is_asked():
    room, wanted, seen = true_map(height=64), sphere.unit(np.array([1.0, 1, 0])), []

    def guide(frames):
        seen[:] = frames
        return room, {"next_view": NextView(tuple(wanted), -3.0 * (len(frames) - 1)) if len(frames) < 3 else None}

    assert (
        score_session(room, SESSIONS["guided"], Phone(0), {OURS: Answering(guide)}, spheres=False)[OURS]["frames"] == 3
    )
    assert sphere.degrees_between(-seen[2].camera_to_room[:3, 2], wanted) < 7
    assert seen[2].exposure - seen[1].exposure == pytest.approx(-3, abs=0.4)


def test_camera_errors_are_of_what_the_estimate_reports_for_bare_pixels():
    def steep(frame):
        assert frame.pose is None and frame.hfov is None
        return room, {"camera": Camera(hfov=175, pitch=-150, roll=0, sources={})}

    pitch, roll, hfov = camera_errors(room := true_map(height=64), Phone(0), {OURS: Answering(steep)})[OURS].T
    assert ((pitch >= 100) & (pitch <= 165)).all() and (roll <= 10).all() and ((hfov >= 100) & (hfov <= 135)).all()


def test_one_place_gets_scores_beside_baselines_and_no_margins(cli, panoramas, tmp_path):
    report, printed = evaluated(cli, tmp_path, panoramas / "a.exr", "--views", 2, "--robustness")
    assert "si_diffuse" in printed and (tmp_path / "sheet.png").is_file()
    assert report["Photos"].keys() == report["Robustness"].keys() == {"ambient", "stitched", "blend", OURS}
    assert "no margins" in printed and not any("margin" in title for title in report)


def test_sessions_are_scored_without_each_correction_on_the_same_frames(cli, panoramas, tmp_path, monkeypatch):
    assert {"scene.tone_curve", "synthesis.one_sun"} < set(Config.corrections())
    monkeypatch.setattr(Config, "corrections", lambda *_: ["scene.tone_curve", "scene.other_rooms"])
    options = "--session", "place", "--candidates", "--camera", "--phones", 1, "--without", "all"
    report, _ = evaluated(cli, tmp_path, panoramas, *options)
    table, stops = report["Session: place"], [each["stops"] for each in report["Candidates"].values()]
    assert list(table) == ["stitched", OURS, *(f"without {name}" for name in Config.corrections())]
    assert table["without scene.tone_curve"] != table[OURS] == table["without scene.other_rooms"]
    assert report["Session: place, 95% margin"][OURS]["stops"] > 0
    assert min(stops) == stops[2] and OURS in report["Camera, median error"] and "Photos" not in report


@pytest.mark.slow
def test_a_checkout_is_scored_on_the_same_frames(cli, panoramas, tmp_path):
    report, _ = evaluated(cli, tmp_path, panoramas / "a.exr", "--session", "place", "--beside", ROOT)
    _, ours, theirs = report["Session: place"].values()
    assert theirs == pytest.approx(ours, rel=1e-3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--session", "walk"], "bracket"), (["--without", "luck"], "correction"), (["--beside", "/"], "not a checkout")],
)
def test_bad_choices_are_named(cli, panoramas, tmp_path, arguments, cause):
    status, printed = cli("evaluate", panoramas, *arguments, "--out", tmp_path)
    assert status == 1 and cause in printed


def test_the_help_lists_every_session():
    assert NAMED_SESSIONS.split(", ") == list(SESSIONS)


def test_the_shipped_models_beat_their_baselines_in_a_held_out_room(cli, rooms, tmp_path):
    room = load_room(room_path(rooms, 10))
    save_room(
        replace(room, images=room.images[:3], close_up_panoramas=room.close_up_panoramas[:0]), room_path(tmp_path, 0)
    )
    report, _ = evaluated(cli, tmp_path, tmp_path)
    errors = {name: scores["irradiance_l2"] for name, scores in report["Probes"].items()}
    assert errors["roomlight"] < min(errors["position ignored"], errors["points projected"])
    compact, paper = (report["Regressor"][name]["million multiply-accumulates"] for name in ("compact", "pointconv"))
    assert compact < 790 / 4 and paper > 400
