import json
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
from PIL import Image

from roomlight.services.compact.weight_files import NAMES
from roomlight.services.files.hdr_files import read_radiance
from scenes import saved, shot

PHOTO = saved(shot()[0], "JPEG")


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    return [folder / name for name in files]


def test_bad_photos_are_named_and_spoil_no_others(cli, tmp_path):
    photos = write(tmp_path, {"cut.jpg": PHOTO[:900], "[red]grün 1.jpg": PHOTO, "notes.txt": b"hello"})
    status, printed = cli("estimate", *photos, tmp_path / "absent.jpg", "--out", tmp_path / "out")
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
    assert {path.stem for path in shipped.glob("*.safetensors")} == set(NAMES) and (shipped / "README.md").is_file()
    assert sum(path.stat().st_size for path in shipped.iterdir()) <= 35e6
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
