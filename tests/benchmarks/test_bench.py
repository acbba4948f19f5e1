"""`roomlight bench`: its inputs, its arithmetic and its report. No test here depends on a time."""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from roomlight.bench import run, served, targets
from roomlight.bench.checkouts import Checkout, Worker
from roomlight.bench.photos import photo
from roomlight.bench.rig import Rig, interleaved
from roomlight.bench.scene import Camera
from roomlight.bench.tables import Table
from roomlight.cli.bench import SECTIONS
from roomlight.services.files.hdr_files import encode_exr
from roomlight.services.scene.survey import Survey
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import RoomlightError
from scenes import true_map

ROOT = Path(__file__).parents[2]


def tables_in(folder):
    return {table["title"]: table["rows"] for table in json.loads((folder / "bench.json").read_text())["tables"]}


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


def test_contenders_take_turns_and_get_the_median_without_the_warm_up():
    order, readings = [], {"a": iter([99, 1, 2, 7]), "b": iter([99, 5, 4, 3])}

    def read(name):
        order.append(name)
        return next(readings[name])

    assert interleaved(lambda: {name: partial(read, name) for name in readings}, 3) == {"a": 2, "b": 4}
    assert "".join(order) == "abbaabba"


def test_targets_are_met_missed_or_unmeasured():
    rows = {
        targets.REQUESTS: {targets.PHOTO: {"this": 59.0, "old": 150.0}},
        targets.SESSION: {"4": {"this": 100.0, "old": 100.0}, "32": {"this": 125.0, "old": 370.0}},
        targets.LIBRARY: {targets.ONE: {"this": 20.0}, targets.OUTSIDE: {"this": 11.0}},
        targets.THROUGHPUT: {targets.BATCHED: {"this": 299.0}},
    }

    def results(*columns, gpu):
        judged = targets.targets({title: Table(title, each) for title, each in rows.items()}, columns, gpu=gpu)
        return "".join(
            {"met": "+", "**missed**": "-", "unmeasured": "?"}[row["result"]] for row in judged.rows.values()
        )

    assert results("this", "old", gpu=False) == "+-+??-??"
    assert results("this", gpu=True) == "??+??-+-"


def test_a_worker_runs_the_code_of_the_checkout_that_it_is_given(tmp_path, capfd):
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "roomlight"\nversion = "9.9"')
    (package := tmp_path / "client_sdk/roomlight/client").mkdir(parents=True)
    (package / "__init__.py").write_text("raise SystemExit('the other client')")
    with Worker(Checkout.at(tmp_path)) as worker, pytest.raises(RoomlightError, match=r"'9\.9' failed"):
        worker.estimate(Camera().frame(0))
    assert "the other client" in capfd.readouterr().err


def test_a_failed_section_is_reported_and_spoils_no_other(gateway, tmp_path, monkeypatch):
    monkeypatch.setattr(served, "photos", lambda *_: 1 / 0)
    (bench := run.Run(Rig(quick=True), tmp_path, print)).measure(["photos", "users"], gateway.url)
    assert list(bench.failures) == ["photos"] and tables_in(tmp_path)["Users, estimates a second"]["2"]["roomlight"] > 0
    assert (tmp_path / "bench.md").read_text() == bench.markdown() and "`photos` failed" in bench.markdown()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--only", "users,speed"], "no section 'speed'"),
        (["--only", "pans"], "needs HDR panoramas"),
        (["--url", "http://me:secret@127.0.0.1"], "ROOMLIGHT_KEY"),
    ],
)
def test_bad_options_are_named(cli, tmp_path, arguments, cause):
    status, printed = cli("bench", "--out", tmp_path, *arguments)
    assert status == 1 and cause in printed and "secret" not in printed


def test_the_help_lists_the_sections_and_loads_none_of_them():
    assert SECTIONS.split(", ") == [*run.SERVED, *run.LIVE, *run.ALONE]
    script = "import sys, roomlight.cli.app; assert not {'roomlight.bench', 'torch'} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.slow
def test_the_section_for_a_gpu_needs_neither_ray_nor_redis(tmp_path, monkeypatch):
    for name in "ray", "redis":
        (tmp_path / f"{name}.py").write_text("raise ModuleNotFoundError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    command = [sys.executable, "-m", "benchmarks", "--only", "library", "--quick", "--out", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True)
    assert tables_in(tmp_path)[targets.THROUGHPUT][targets.BATCHED]["roomlight"] > 0


@pytest.mark.slow
def test_a_quick_run_measures_every_section_beside_a_checkout(cli, tmp_path):
    (tmp_path / "room.exr").write_bytes(encode_exr(true_map()))
    status, printed = cli("bench", tmp_path, "--only", SECTIONS, "--quick", "--beside", ROOT, "--out", tmp_path)
    assert status == 0, printed
    tables = tables_in(tmp_path)
    for target in targets.TARGETS:
        assert target.gpu or target.table == targets.CLIENTS or all(tables["Targets"][target.label].values())
    assert {"Pans", "Shared rooms", "Memory, MB"} <= tables.keys()
