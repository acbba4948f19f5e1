import hashlib
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from roomlight.services.files.hdr_files import encode_exr, encode_hdr, read_radiance
from roomlight.shared.capture.frame import Frame
from scenes import saved, shot, true_map

PHOTO, OTHER = (saved(shot(yaw)[0], "JPEG") for yaw in (0, 3))


@pytest.fixture(autouse=True)
def _models_loaded_once(monkeypatch, estimator):
    monkeypatch.setattr("roomlight.services.local.Estimator", lambda models: estimator)


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    return [folder / name for name in files]


def test_bad_photos_are_named_and_spoil_no_others(cli, tmp_path):
    photos = write(tmp_path, {"cut.jpg": PHOTO[:900], "[red]grün 1.jpg": PHOTO, "notes.txt": b"hello"})
    status, printed = cli(
        "estimate", *photos, tmp_path / "absent.jpg", tmp_path / ("n" * 300), "--out", tmp_path / "out"
    )
    assert status == 1 and "Traceback" not in printed
    for cause in "cut.jpg: the image is truncated", "notes.txt: the file is not an image", "absent.jpg: cannot read":
        assert cause in " ".join(printed.split())
    (folder,) = (tmp_path / "out").iterdir()
    lighting = json.loads((folder / "lighting.json").read_text())
    assert folder.name == "[red]grün 1" and np.shape(lighting["sh"]) == (9, 3)
    assert lighting["lights"][0].keys() == {"direction", "colour", "intensity", "angular_size", "confidence"}
    assert read_radiance(folder / "environment.hdr").shape == (256, 512, 3)
    with Image.open(folder / "preview.png") as preview:
        assert preview.width > 800


def test_photos_of_one_name_do_not_overwrite_each_other(cli, tmp_path):
    photos = write(tmp_path, dict.fromkeys(["a/room.jpg", "b/Room.jpg", "b/room-2.jpg", "a/...jpg"], PHOTO))
    assert cli("estimate", *photos, "--out", tmp_path / "out")[0] == 0
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"room", "Room-3", "room-2", "photo"}


def test_an_unforeseen_fault_in_one_photo_spoils_no_others(cli, tmp_path, monkeypatch):
    decode = Frame.decode_all
    monkeypatch.setattr(Frame, "decode_all", lambda data, **fields: decode(data, **fields) if data else 1 / 0)
    status, printed = cli("estimate", *write(tmp_path, {"odd.jpg": b"", "room.jpg": PHOTO}), "--out", tmp_path / "out")
    assert status == 1 and "odd.jpg: unexpected ZeroDivisionError" in printed
    assert (tmp_path / "out/room/environment.hdr").is_file()


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def as_0_2_0_wrote_it(document):
    fields = json.loads(document.read_text())
    del fields["source"]
    document.write_text(json.dumps(fields))


@pytest.mark.parametrize("old", [False, True], ids=["this version's", "0.2.0's"])
def test_a_later_run_replaces_only_the_same_photos_results(cli, tmp_path, old):
    first, second = write(tmp_path, {"a/room.jpg": PHOTO, "b/room.jpg": OTHER})
    out = tmp_path / "out"
    cli("estimate", first, "--out", out)
    if old:
        as_0_2_0_wrote_it(out / "room/lighting.json")
    before = contents(out / "room")
    status, printed = cli("estimate", second, "--out", out)
    assert status == 0 and "room-2" in printed and contents(out / "room") == before
    assert cli("estimate", second, first, "--out", out, "--pitch", -30)[0] == 0
    assert {path.name for path in out.iterdir()} == {"room", "room-2"}
    again = contents(out / "room")
    assert again["environment.hdr"] != before["environment.hdr"]
    assert json.loads(again["lighting.json"])["source"]["sha256"] == hashlib.sha256(PHOTO).hexdigest()


def test_overwrite_replaces_anothers_results_but_never_an_input(cli, tmp_path):
    photos = write(tmp_path, {"preview/preview.png": PHOTO, "room.jpg": OTHER, "room/environment.hdr": b"theirs"})
    assert cli("estimate", *photos[:2], "--out", tmp_path, "--overwrite")[0] == 0
    assert photos[0].read_bytes() == PHOTO and (tmp_path / "preview-2/lighting.json").is_file()
    assert read_radiance(photos[2]).shape == (256, 512, 3)


@pytest.mark.parametrize("old", [False, True], ids=["this version's", "0.2.0's"])
def test_an_export_replaces_only_the_same_inputs_export(cli, tmp_path, old):
    day, night = write(tmp_path, {"day.hdr": encode_hdr(true_map(height=32)), "night.exr": encode_exr(true_map() / 9)})
    out = tmp_path / "web"
    cli("export", day, "--out", out, "--engine", "unity", "--format", "hdr", "--lights", "separate")
    if old:
        as_0_2_0_wrote_it(out / "export.json")
    before = contents(out)
    status, printed = cli("export", night, "--out", out, "--format", "exr")
    assert status == 1 and "--overwrite" in printed and contents(out) == before
    assert cli("export", day, "--out", out, "--engine", "three")[0] == 0 and contents(out) != before
    assert cli("export", night, "--out", out, "--overwrite")[0] == 0


def test_an_export_leaves_an_estimate_alone_and_follows_a_new_one(cli, tmp_path):
    (photo,) = write(tmp_path, {"room.jpg": PHOTO})
    cli("estimate", photo, "--out", tmp_path, "--exr")
    room, before = tmp_path / "room", contents(tmp_path / "room")
    unity = "--engine", "unity", "--format", "hdr", "--overwrite"
    assert cli("export", room / "environment.exr", "--out", room, *unity)[0] == 1 and contents(room) == before
    assert cli("export", room, "--out", tmp_path / "web")[0] == 0
    cli("estimate", photo, "--out", tmp_path, "--pitch", -30)
    assert cli("export", room, "--out", tmp_path / "web", "--max-tint", 0)[0] == 0
    assert np.ptp(read_radiance(tmp_path / "web/environment.hdr"), axis=2).max() < 1e-3


def test_replay_says_that_probes_had_no_depth_and_keeps_another_recordings_results(cli, tmp_path):
    fields = json.dumps({"cameraPoseARFrame": np.eye(4).ravel().tolist(), "intrinsics": [170, 170, 128, 96]}).encode()
    for name, photo in ("a", PHOTO), ("b", OTHER):
        write(tmp_path / name, {"frame_0.jpg": photo, "frame_0.json": fields})
    out = tmp_path / "out"
    assert "warning" not in cli("replay", tmp_path / "a", "--out", out)[1]
    status, printed = cli("replay", tmp_path / "a", "--out", out, "--probe", "0,0,-1")
    assert status == 0 and "no usable depth, so probe-1 has the camera's light" in printed
    before = contents(out)
    assert cli("replay", tmp_path / "b", "--out", out)[0] == 1 and contents(out) == before


def test_the_options_reach_the_estimate_and_the_report(cli, tmp_path):
    (photo,) = write(tmp_path, {"room.jpg": PHOTO})
    options = "--hfov", 75, "--pitch", -20, "--roll", 7, "--setting", "outdoors", "--max-tint", 0, "--surfaces"
    _, printed = cli("estimate", photo, "--out", tmp_path, *options)
    lighting = json.loads((tmp_path / "room/lighting.json").read_text())
    assert "pitch -20° (given), roll 7° (given)" in printed and "outdoors" in printed
    assert lighting["surfaces"] and np.ptp(lighting["ambient"]["colour"]) < 1e-4


def test_pitch_moves_the_photo_in_the_map(cli, tmp_path):
    (photo,) = write(tmp_path, {"red.png": saved(np.full((48, 64, 3), (200, 0, 0), np.uint8))})
    assert cli("estimate", photo, "--pitch", -60, "--hfov", 30, "--out", tmp_path)[0] == 0
    assert abs(read_radiance(tmp_path / "red/environment.hdr")[213, 256] - [0.578, 0, 0]).max() < 0.01


def test_a_wheel_runs_outside_the_checkout_without_ray_and_its_client_without_torch(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parents[2], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    shipped = tmp_path / "roomlight/services/compact"
    weights = {path.name for path in (Path(__file__).parents[2] / "services").rglob("*.safetensors")}
    assert {path.name for path in shipped.rglob("*.safetensors")} == weights and (shipped / "README.md").is_file()
    assert sum(path.stat().st_size for path in shipped.rglob("*.safetensors")) <= 45e6
    assert (tmp_path / "roomlight/deployments/demo/sample.jpg").is_file()
    write(tmp_path, {"room.jpg": PHOTO})
    script = """if True:
        import socket, sys
        sys.modules["ray"] = socket.socket.connect = None
        import roomlight.client
        assert not {"torch", "cv2"} & sys.modules.keys()
        from roomlight import cli
        assert cli.__file__.startswith(__import__("os").getcwd())
        cli.main()
    """
    subprocess.run([sys.executable, "-c", script, "estimate", "room.jpg", "--out", "out"], cwd=tmp_path, check=True)
    assert (tmp_path / "out/room/environment.hdr").is_file()
