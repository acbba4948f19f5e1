"""The golden vectors in Python; and the TypeScript client's own tests, in Node and Chromium, against a real gateway."""

import json

import av
import numpy as np
import pytest

import golden
from replay import candidate, spot_map
from roomlight.client import Client, ExportOptions
from roomlight.services.exports import export
from roomlight.services.maps import panorama
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import to_bytes
from scenes import saved, true_map
from serving import KEY, hosted

VECTORS = json.loads(golden.PATH.read_text())


@pytest.mark.parametrize("name", VECTORS["cases"])
def test_python_passes_the_golden_vectors(name):
    case = VECTORS["cases"][name]
    for result, expected in zip(golden.run_case(case, VECTORS["reply"]), case["expected"], strict=True):
        assert result.pop("exact") == expected["exact"]
        for field, values in result.items():
            assert values == pytest.approx(expected[field], abs=0.01 * np.abs(expected[field]).max(initial=0)), field


def test_typescript_passes_the_golden_vectors(node):
    node("golden")


@pytest.fixture(scope="module")
def captures(tmp_path_factory):
    """A panorama of blotches, a video of a 60° turn in it, and photos of that turn, with a file that is none."""
    folder, blotches = tmp_path_factory.mktemp("captures"), np.random.default_rng(0).random((120, 240, 3), np.float32)
    rays, world = Lens.from_hfov(70, 4 / 3).pixel_rays(240, 320), panorama.resize(blotches**2, 512)
    turn = [to_bytes(panorama.look_up(world, rays @ sphere.rotation(yaw).T)) for yaw in range(0, 61, 10)]
    with av.open(folder / "turn.mp4", "w") as file:
        track = file.add_stream("mpeg4", 5, width=320, height=240, bit_rate=4_000_000)
        for frame in *map(av.VideoFrame.from_ndarray, turn), None:
            file.mux(track.encode(frame))
    for name, image in {"sphere": to_bytes(true_map()), "left": turn[0], "middle": turn[3], "right": turn[6]}.items():
        (folder / f"{name}.png").write_bytes(saved(image))
    (folder / "notes.txt").write_text("notes")
    return folder


def test_python_sends_a_panorama_a_video_or_photos_in_one_call(gateway, captures):
    photos = [captures / name for name in ("left.png", "notes.txt", "middle.png", "right.png")]
    with Client(gateway.url) as client:
        whole = client.estimate_photo(str(captures / "sphere.png"), candidates=1)
        filmed = client.estimate_photo((captures / "turn.mp4").read_bytes(), hfov=70, candidates=1)
        several = client.estimate_photo(photos, hfov=70, candidates=1)
    assert [360 * each.seen[128].mean() for each in (whole, filmed, several)] == pytest.approx([360, 130, 130], abs=8)
    assert [cause.partition(":")[0] for cause in several.left_out] == ["notes.txt"]


def test_the_typescript_client_against_a_server(node, gateway, make_app, captures):
    with hosted(make_app(api_keys=KEY)) as keyed:
        node("client", ROOMLIGHT_URL=gateway.url, ROOMLIGHT_KEYED_URL=keyed, ROOMLIGHT_KEY=KEY, CAPTURES=str(captures))


@pytest.mark.slow
def test_exports_in_the_engines(node, chromium, tmp_path):
    spot = candidate(spot_map(degrees=3))
    for engine in "three", "babylon":
        for name, options in {
            "hdr": ExportOptions(engine),
            "exr": ExportOptions(engine, format="exr"),
            "half": ExportOptions(engine, format="half"),
            "cube": ExportOptions(engine, "cube", "half"),
            "separate": ExportOptions(engine, lights="separate"),
        }.items():
            (folder := tmp_path / engine / name).mkdir(parents=True)
            for file, data in export(spot, options).items():
                (folder / file).write_bytes(data)
    (tmp_path / "spot.f32").write_bytes(spot.environment.tobytes())
    (tmp_path / "spot.json").write_text(json.dumps(spot.to_json()))
    node("engines", CHROMIUM=chromium, EXPORTS=str(tmp_path))
