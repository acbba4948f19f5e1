"""`roomlight bench`: its inputs, its arithmetic and its report. No test here depends on a time."""

import json
import subprocess
import sys
from dataclasses import replace
from functools import partial

import httpx
import numpy as np
import pytest

from roomlight.bench import run
from roomlight.bench.photos import photo
from roomlight.bench.rig import QUICK, Rig
from roomlight.bench.scene import Camera
from roomlight.bench.targets import TARGETS, targets
from roomlight.bench.timing import interleaved
from roomlight.cli.bench import SECTIONS
from roomlight.services.models import Models
from roomlight.services.runtime.stages import stage
from roomlight.services.scene.survey import Survey
from roomlight.shared.capture.frame import Frame


def test_no_two_frames_share_pixels_depth_or_pose_yet_all_show_one_room():
    cameras = Camera(1, room=0), Camera(2, room=0)
    frames = [camera.frame(view) for camera in cameras for view in (0, 0, 1)]
    for field in "rgb", "depth", "pose":
        assert len({getattr(frame, field).tobytes() for frame in frames}) == len(frames)
    assert len(Survey([frame.view() for frame in frames], "aaabbb").kept) == len(frames)
    assert 0.01 < (frames[0].rgb == 255).all(-1).mean() < 0.2


def test_a_photo_is_as_heavy_as_a_phones_and_is_new_each_time():
    camera = Camera(0)
    assert 2.6e6 < len(photo(camera, 4032)) < 3.6e6
    first, second = (Frame.decode(photo(camera, 640, "HEIC")) for _ in range(2))
    assert first.size == (640, 480) and not np.array_equal(first.rgb, second.rgb)


def test_contenders_take_turns_and_get_the_median_without_the_warm_up_or_their_preparation():
    now, order, costs = [0.0], [], {"a": iter([9, 1, 2, 7]), "b": iter([9, 5, 4, 3])}

    def call(name):
        order.append(name)
        now[0] += next(costs[name])
        with stage("own"):
            return name == "b" and httpx.Response(200, headers={"Server-Timing": "fuse;dur=1.5, total;dur=2"})

    def contenders():
        now[0] += 100
        return {name: partial(call, name) for name in costs}

    times = interleaved(contenders, 3, clock=lambda: now[0])
    assert "".join(order) == "ababbaab" and (times["a"].ms, times["b"].ms) == (2000, 4000)
    assert list(times["a"].stages) == ["own"] and times["b"].stages == {"fuse": 1.5, "total": 2}


def test_targets_are_met_missed_or_unmeasured():
    figures = {"paper": 970e3, "controlnet": 400e3, "photo": 400, "in process": 300, "library": 20, "memory": 2.5}

    def results(gpu):
        rows = targets(figures, gpu=gpu).rows
        return {(each.figure, each.over): rows[each.label]["result"] for each in TARGETS}

    cpu, gpu = results(False), results(True)
    assert cpu["paper", "photo"] == cpu["memory", None] == "met" and cpu["photo", "in process"] == "**missed**"
    assert cpu["library", None] == cpu["paper", "controlnet"] == cpu["12 MP", "photo"] == "unmeasured"
    assert gpu["library", None] == gpu["paper", "controlnet"] == "met" and gpu["paper", "photo"] == "unmeasured"


def test_a_failed_section_is_reported_and_spoils_no_other(gateway, tmp_path, monkeypatch):
    monkeypatch.setitem(run.SERVED, "photos", lambda rig: 1 / 0)
    rig = Rig(replace(QUICK, users=(2,), least_requests=2), Models())
    (bench := run.Run(rig, tmp_path, print)).measure(["photos", "users"], gateway.url)
    report = json.loads((tmp_path / "bench.json").read_text())
    assert list(report["failures"]) == ["photos"] and report["machine"]["cores"]
    assert [table["title"] for table in report["tables"]] == ["Targets", "Users"]
    assert report["tables"][1]["rows"]["2"]["estimates"] == 2
    assert (tmp_path / "bench.md").read_text() == bench.markdown() and "`photos` failed" in bench.markdown()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--only", "users,speed"], "no section 'speed'"), (["--url", "http://me:secret@127.0.0.1"], "ROOMLIGHT_KEY")],
)
def test_bad_options_are_named(cli, tmp_path, arguments, cause):
    status, printed = cli("bench", "--out", tmp_path, *arguments)
    assert status == 1 and cause in printed and "secret" not in printed


def test_the_help_lists_the_sections_and_loads_none_of_them():
    assert SECTIONS.split(", ") == list(run.SERVED | run.ALONE)
    script = "import sys, roomlight.cli.app; assert not {'roomlight.bench', 'torch'} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.slow
def test_a_quick_run_on_its_own_server_measures_every_target_that_it_can(cli, tmp_path):
    status, printed = cli("bench", "--quick", "--out", tmp_path)
    assert status == 0, printed
    report = json.loads((tmp_path / "bench.json").read_text())
    tables = {table["title"]: table["rows"] for table in report["tables"]}
    assert all(tables["Targets"][each.label]["measured"] for each in TARGETS if each.gpu is None)
    assert "paper" not in report["figures"]  # Its models were miniatures.
    assert {"gateway", "completion", "proxy", "Redis"} <= tables["The server's memory, MB"]["when ready"].keys()
    assert {"segmentation", "completion", "regression"} <= tables["Stages in process, ms"].keys()
