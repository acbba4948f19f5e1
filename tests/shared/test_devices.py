"""Every device's description of one camera gives the same view."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from roomlight.client import Ambient, Depth, Exposure, Frame, InputError, Yuv, read_recording
from roomlight.services.scene.stitching import Scene
from roomlight.shared.maths import poses, sphere
from scenes import saved, shot

RGB, METRES, POSE = shot(30, -15, 5, (0.4, 0.1, 0.5))
FOCAL = 128 / np.tan(np.radians(37.5))
PLAIN = Frame(RGB, 75, pose=POSE, depth=METRES)
MIRROR = np.diag([1.0, 1, -1, 1])


def stitched(frame):
    return Scene([frame.view()]).stitch(np.array([0.8, -0.5, -1.5]), 64)


def assert_same(frame, tolerance=0.03):
    ours, plain = stitched(frame), stitched(PLAIN)
    assert (ours.seen != plain.seen).sum() < 0.05 * plain.seen.sum()
    both = ours.seen & plain.seen
    assert abs(ours.radiance - plain.radiance)[both].mean() < tolerance * plain.radiance[both].mean()


@pytest.mark.parametrize(
    "fields",
    [
        {"convention": "arkit", "pose": POSE.T.ravel(), "intrinsics": [FOCAL, 0, 0, 0, FOCAL, 0, 128, 96, 1]},
        {
            "convention": "arcore",
            "pose": POSE,
            "intrinsics": (2 * FOCAL, 2 * FOCAL, 256, 192),
            "resolution": (512, 384),
        },
        {
            "convention": "opencv",
            "pose": POSE * [1, -1, -1, 1],
            "intrinsics": [[FOCAL, 0, 128], [0, FOCAL, 96], [0, 0, 1]],
        },
        {"convention": "unity", "pose": (MIRROR @ POSE @ MIRROR).T.ravel(), "hfov": 75},
        {
            "convention": "webxr",
            "pose": POSE.T.ravel(),
            "projection": [FOCAL / 128, 0, 0, 0, 0, FOCAL / 96, 0, 0, 0, 0, -1, -1, 0, 0, -0.2, 0],
        },
    ],
    ids=lambda fields: fields["convention"],
)
def test_conventions(fields):
    assert_same(Frame(RGB, depth=METRES, **fields), 1e-3)


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_an_image_on_its_side(turns):
    size = (96, 128) if turns % 2 else (128, 96)
    rgb, depth = np.rot90(RGB, turns), np.rot90(METRES, turns)
    assert_same(Frame(rgb, intrinsics=(FOCAL, FOCAL, *size), pose=POSE, depth=depth, rotation=90 * turns))


def test_webgl_readback():
    rgba = np.dstack([RGB, np.zeros_like(RGB[..., 0])])[::-1]
    assert_same(Frame(rgba, 75, pose=POSE, depth=METRES, bottom_up=True), 1e-6)


def test_the_anchor_cancels_a_shifted_world():
    anchor = poses.transform(sphere.rotation(70), (5, 1, -3))
    assert_same(Frame(RGB, 75, pose=anchor @ POSE, anchor=anchor, depth=METRES), 1e-3)


@pytest.mark.parametrize(
    "depth",
    [
        (METRES * 1000).astype(np.uint16),
        Depth(METRES * 100, metres_per_unit=0.01),
        Depth(shot(30, -15, 5, (0.4, 0.1, 0.5), hfov=100, size=(90, 160))[1], intrinsics=(67.13, 67.13, 80, 45)),
        Depth(METRES.T, uv_transform=np.eye(4)[[1, 0, 2, 3]]),
    ],
    ids=["millimetres", "units", "intrinsics", "transform"],
)
def test_depth(depth):
    assert_same(Frame(RGB, 75, pose=POSE, depth=depth))


@pytest.mark.parametrize(("image_rows", "depth_size"), [(192, (90, 160)), (144, (120, 160))])
def test_arcores_depth_is_a_centred_crop_of_the_same_sensor(image_rows, depth_size):
    (rgb, whole, _), metres = shot(30, -15, size=(image_rows, 256)), shot(30, -15, size=depth_size)[1]
    depth = Frame(rgb, 75, depth=(metres * 1000).astype(np.uint16), convention="arcore").view().depth
    assert (depth > 0).mean() == pytest.approx(min(1, depth_size[0] * 1.6 / image_rows), abs=0.02)
    assert depth[depth > 0] == pytest.approx(Frame(rgb, 75, depth=whole).view().depth[depth > 0], rel=0.03)


@pytest.mark.parametrize("trusted", [np.uint8(2), np.uint8(200), np.float32(0.9)])
def test_untrusted_depth_is_dropped(trusted):
    confidence = np.full(METRES.shape, trusted)
    confidence[:96] = 0
    depth = Frame(RGB, 75, depth=Depth(METRES, confidence=confidence)).view().depth
    assert not depth[:36].any() and depth[36:].all()


@pytest.mark.parametrize("full_range", [True, False])
@pytest.mark.parametrize("layout", ["nv12", "nv21", "planes"])
def test_yuv(layout, full_range):
    ycc = np.asarray(Image.fromarray(RGB).convert("YCbCr"), np.float32)
    if not full_range:
        ycc = (ycc - [0, 128, 128]) * [219, 224, 224] / 255 + [16, 128, 128]
    luma, chroma = ycc[..., 0], cv2.resize(ycc, (128, 96), interpolation=cv2.INTER_AREA)[..., 1:]
    rows = np.vstack([luma, chroma[..., :: -1 if layout == "nv21" else 1].reshape(96, -1)])
    data = np.pad(rows.round().astype(np.uint8), ((0, 0), (0, 64))).tobytes()
    if layout == "planes":
        u, v, strides = data[320 * 192 :], data[320 * 192 + 1 :], {"uv_row_stride": 320, "uv_pixel_stride": 2}
        pixels = Yuv.planes(data, u, v, 256, 192, row_stride=320, full_range=full_range, **strides)
    else:
        pixels = getattr(Yuv, layout)(data, 256, 192, row_stride=320, full_range=full_range)
    assert abs(Frame(pixels).view().image.astype(float) - RGB).mean() < 1.5


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hfov": 0}, "field of view"),
        ({"hfov": 1.2}, "field of view"),
        ({"hfov": 180}, "field of view"),
        ({"hfov": "75"}, "must be a number, not str"),
        ({"hfov": float("nan")}, "field of view"),
        ({"intrinsics": (1450, 1450, 960, 720)}, "another resolution"),
        ({"pose": POSE.T}, "transposed"),
        ({"pose": POSE * [2, 1, 1, 1]}, "scale or shear"),
        ({"pose": POSE * [-1, 1, 1, 1]}, "reflection"),
        ({"pose": POSE * np.nan}, "NaN"),
        ({"anchor": np.eye(3)}, "anchor"),
        ({"convention": "directx"}, "convention"),
        ({"rotation": 45}, "rotation"),
        ({"depth": METRES * 1000}, "metres_per_unit"),
        ({"depth": METRES.T}, "intrinsics"),
        ({"depth": (METRES * 25).astype(np.uint8)}, "8 bits"),
        ({"roll": 200}, "roll"),
        ({"pose": POSE, "roll": 5}, "not both"),
        ({"labels": np.full((4, 4), 200)}, "ADE20K"),
        ({"ambient": 1000}, "unit"),
        ({"ambient": Ambient("lux", 300)}, "exposure"),
    ],
)
def test_bad_fields_are_named(fields, cause):
    with pytest.raises(InputError, match=cause):
        Frame(RGB, **fields).view()


def test_ambient_units_agree_on_middle_grey():
    exposure = Exposure(seconds=1 / 60, iso=200, f_number=2)
    readings = Ambient("arkit", 1000), Ambient("arcore", 0.466), Ambient("lux", 81.4), Ambient("radiance", 0.18)
    assert [each.reading(exposure).luminance for each in readings] == pytest.approx([0.18] * 4, rel=0.04)


@pytest.mark.parametrize(
    "ambient",
    [
        Ambient("arkit", 1000, kelvin=3000),
        Ambient("arcore", 0.466, colour=(1, 1, 1)),
        Ambient("lux", 81.4, kelvin=3000),
        Ambient("lux", 81.4, colour=(1.5, 1, 0.4)),
        Ambient("radiance", 0.18, kelvin=6500),
    ],
    ids=lambda ambient: ambient.unit,
)
def test_under_a_warm_lamp_that_the_camera_balanced_a_white_card_stays_white(ambient, estimator):
    exposure = Exposure(seconds=1 / 60, iso=200, f_number=2)
    frame = Frame(RGB[..., 1], 75, pitch=0, exposure=exposure)
    plain, read = (estimator.estimate(each, candidates=0).sh[0] for each in (frame, replace(frame, ambient=ambient)))
    assert read / read[1] == pytest.approx(plain / plain[1], rel=0.1)


def test_a_colour_in_the_frames_own_white_balance_counts():
    linear = np.array([1.3, 1, 0.6])
    for ambient in Ambient("arcore", 0.4, colour=linear ** (1 / 2.2)), Ambient("radiance", 0.2, colour=linear):
        tint = ambient.reading(Exposure()).tint
        assert tint / tint[1] == pytest.approx(linear)


def write_recording(folder, count=2, encoding="utf-8"):
    for number in range(count):
        description = {"intrinsics": [FOCAL, 0, 128, 0, FOCAL, 96, 0, 0, 1], "cameraPoseARFrame": POSE.ravel().tolist()}
        (folder / f"frame_{number}.json").write_text(json.dumps(description | {"time": number}), encoding)
        (folder / f"frame_{number}.jpg").write_bytes(saved(RGB, "JPEG", quality=95))
        (folder / f"depth_{number}.png").write_bytes(saved((METRES * 1000).astype(np.uint16)))
        (folder / f"conf_{number}.png").write_bytes(saved(np.full(METRES.shape, 2, np.uint8)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_recordings(tmp_path, encoding):
    write_recording(tmp_path, 11, encoding)
    (tmp_path / "._frame_1.jpg").write_bytes(b"a macOS companion")
    for name in "depth_0.png", "frame_0.json":
        (tmp_path / name).rename(tmp_path / name.upper())
    frames = read_recording(tmp_path, most=3)
    assert [frame.timestamp for frame in frames] == [0, 5, 10]
    assert all(frame.depth for frame in frames)
    assert_same(frames[0])


@pytest.mark.parametrize(
    ("name", "data"),
    [("frame_1.json", b"{}"), ("frame_1.json", b"[1"), ("depth_1.png", b""), ("depth_1.png", saved(RGB[..., 0]))],
    ids=range(4),
)
def test_a_damaged_recording_names_the_file(tmp_path, name, data):
    write_recording(tmp_path)
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=name):
        read_recording(tmp_path)


def test_replay(tmp_path, cli):
    write_recording(tmp_path)
    status, _ = cli("replay", tmp_path, "--out", tmp_path / "out", "--probe", "1.2,0,-2.4", "--tap", "20,180")
    results = {path.parent.name: json.loads(path.read_text()) for path in tmp_path.glob("out/*/lighting.json")}
    assert status == 0 and results.keys() == {"camera", "probe-1", "tap-1"}
    assert results["probe-1"]["position"] == pytest.approx([1.2, 0, -2.4], abs=1e-4)
    assert results["probe-1"]["ambient"]["intensity"] > 1.2 * results["tap-1"]["ambient"]["intensity"]
